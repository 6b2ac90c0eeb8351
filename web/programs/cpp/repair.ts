// Mends the C++ that Clang refuses and GCC takes. Every repair answers one error, and keeps the line numbers.

import type { Diagnostic } from "../contract.ts";
import type { CompileError, Remark } from "./errors.ts";
import { at, say } from "./message.ts";
import { codeOf } from "./source.ts";

export interface Draft {
  source: string;
  prelude: string;
  notes: Diagnostic[];
}

interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Returns a draft that may compile, or null if no error has a repair. */
export function repair(draft: Draft, errors: CompileError[]): Draft | null {
  const code = codeOf(draft.source);
  const edits = new Map<number, Edit>();
  const notes = [...draft.notes];
  let { prelude } = draft;

  function noteClash(name: string, error: Remark): void {
    const message = say("the standard library also has the name %s, so some judges may refuse it", name);
    if (!notes.some((note) => note.message.format === message.format)) {
      notes.push(at(error.line, error.column, message));
    }
  }

  for (const error of errors) {
    const taken = takenName(code, error);
    if (taken && !prelude.includes(`#define ${taken} `)) {
      prelude += `#define ${taken} ${taken}_\n`;
      noteClash(taken, error);
    }
    const ambiguous = /^reference to '(\w+)' is ambiguous/.exec(error.text)?.[1];
    const qualified = ambiguous ? qualify(code, error, ambiguous) : undefined;
    if (ambiguous && qualified) {
      noteClash(ambiguous, error);
    }
    const found = [qualified, typeMain(code, error), fillArray(draft.source, code, error), ...foldCalls(code, error)];
    for (const edit of [...found.filter((edit) => edit !== undefined), ...restoreAggregates(code, error)]) {
      edits.set(edit.start, edit);
    }
  }

  let { source } = draft;
  for (const { start, end, text } of [...edits.values()].sort((a, b) => b.start - a.start)) {
    source = source.slice(0, start) + text + source.slice(end);
  }
  return source === draft.source && prelude === draft.prelude ? null : { source, prelude, notes };
}

function offsetOf(code: string, remark: Remark): number {
  const above = code.split("\n").slice(0, remark.line - 1);
  return above.reduce((offset, line) => offset + line.length + 1, remark.column - 1);
}

/** Finds where a name is written: at the error, or in a macro that was expanded there. */
function spelling(code: string, remarks: Remark[], name: string): number | undefined {
  const offsets = remarks.filter((remark) => remark.line > 0).map((remark) => offsetOf(code, remark));
  return offsets.find((offset) => /^\w*/.exec(code.slice(offset, offset + name.length + 1))?.[0] === name);
}

/** A global such as `int time` or `int index` clashes with a header that the program may not have included. */
function takenName(code: string, error: CompileError): string | undefined {
  const named = /^redefinition of '(\w+)' as different kind of symbol/.exec(error.text)?.[1];
  const alias = /^type(def| alias) redefinition/.test(error.text) && error.line > 0;
  const name = alias ? /^\w+/.exec(code.slice(offsetOf(code, error)))?.[0] : named;
  const previous = error.notes.find((note) => note.text.startsWith("previous"));
  return error.line > 0 && previous?.line === 0 ? name : undefined;
}

/** The program's own global wins over a name of std, such as size, data or count. */
function qualify(code: string, error: CompileError, name: string): Edit | undefined {
  const expansions = error.notes.filter((note) => note.text.startsWith("expanded from"));
  const start = spelling(code, [error, ...expansions], name);
  const own = error.notes.some((note) => note.line > 0 && note.text.endsWith(`lookup is '${name}'`));
  if (start === undefined || !own || code.slice(0, start).endsWith("::")) {
    return undefined;
  }
  return { start, end: start, text: " ::" };
}

function typeMain(code: string, error: CompileError): Edit | undefined {
  const start = error.text.startsWith("a type specifier is required") ? spelling(code, [error], "main") : undefined;
  return start === undefined ? undefined : { start, end: start, text: "signed " };
}

/** Until C++20, a struct whose only constructor is `P() = default` could be filled as in P{1, 2}. */
function restoreAggregates(code: string, error: CompileError): Edit[] {
  if (!/^no (matching|viable)/.test(error.text)) {
    return [];
  }
  const defaulted = [...code.matchAll(/\b(\w+) ?\(\) *= *default *;/g)];
  const alone = defaulted.filter(([, name]) => !new RegExp(`\\b${name}\\s*\\([^)][^;{]*\\)\\s*[:{]`).test(code));
  const constructors = alone.filter(({ index }) => /[;{}:]\s*$/.test(code.slice(0, index)));
  return constructors.map(({ index, 0: text }) => ({ start: index, end: index + text.length, text: "" }));
}

/** `int a[n] = {1, 2}` becomes `int a[n]`, and one more declarator that clears it and sets the values. */
function fillArray(source: string, code: string, error: CompileError): Edit | undefined {
  if (!error.text.startsWith("variable-sized object may not be initialized") || error.line === 0) {
    return undefined;
  }
  const offset = offsetOf(code, error);
  const arrays = /(\w+)\s*((?:\[(?:[^[\]]|\[[^[\]]*\])*\]\s*)+)(=?\s*\{((?:[^{};]|\{[^{};]*\})*)\})/g;
  const array = [...code.matchAll(arrays)].find((match) => match.index + match[0].length > offset);
  if (!array || array.index > offset) {
    return undefined;
  }
  const [whole, name = "", bounds = "", initializer = "", inside = ""] = array;
  const end = array.index + whole.length;
  const values = source.slice(end - 1 - inside.length, end - 1).trim();
  const zeros = /^([\s{},]|0[lL]*|false)*$/.test(values);
  if (!zeros && /[{(]/.test(inside) && inside.includes(",")) {
    return undefined;
  }

  const row = name + "[0]".repeat(bounds.split(/\]\s*\[/).length - 1);
  const listed = zeros
    ? []
    : values
        .replace(/[{}\n]|,$/g, " ")
        .trim()
        .split(",");
  const steps = [`__podium::clear(${row}, sizeof ${name})`, ...listed.map((value, i) => `${row}[${i}] = ${value}`)];
  const breaks = initializer.replace(/[^\n]/g, "");
  return {
    start: end - initializer.length,
    end,
    text: `, *__podium_${name} = (${steps.join(", ")}, nullptr)${breaks}`,
  };
}

/** Where a constant is missing, sends the calls that may define it, such as sqrt(N), to constant_math.h. */
function foldCalls(code: string, error: CompileError): Edit[] {
  if (!/variable length array|constant expression|constant size/.test(error.text)) {
    return [];
  }
  const edits: Edit[] = [];
  let offset = 0;
  for (const [index, line] of code.split("\n").entries()) {
    const defines = index + 1 === error.line || /^\s*((static\s+)?const(expr)?\s[^(]*=|#\s*define\s+\w+\s)/.test(line);
    const calls = defines
      ? line.matchAll(/(?<![\w:.])(?:std::)?(?=(log|log2|log10|pow|sqrt|floor|ceil|acos|atan)\s*\()/g)
      : [];
    for (const call of calls) {
      const start = offset + call.index;
      edits.push({ start, end: start + call[0].length, text: "__podium::" });
    }
    offset += line.length + 1;
  }
  return edits;
}
