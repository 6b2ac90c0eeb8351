// Reads the compiler's and the linker's words, and finds their place in the user's source.

import type { Diagnostic, Message } from "../contract.ts";
import { at, say } from "./message.ts";
import { codeOf } from "./source.ts";

export interface Remark {
  text: string;
  line: number; // 0 if it is not in the user's file
  column: number; // in UTF-16 units
}

export interface CompileError extends Remark {
  notes: Remark[];
}

export function parseErrors(log: string, source: string): CompileError[] {
  const lines = source.split("\n");
  const errors: CompileError[] = [];
  for (const match of log.matchAll(/^(\S+?):(\d+):(\d+): (?:fatal )?(error|note): (.*)$/gm)) {
    const [, file = "", line, column, kind, text = ""] = match;
    const remark = { text, line: 0, column: 0 };
    if (isUserFile(file)) {
      remark.line = Number(line);
      remark.column = unitColumn(lines[remark.line - 1] ?? "", Number(column));
    }
    if (kind === "error") {
      errors.push({ ...remark, notes: [] });
    } else {
      errors.at(-1)?.notes.push(remark);
    }
  }
  return errors;
}

export function isUserFile(path: string): boolean {
  return /^\.?\/?main\.(c|cpp)$/.test(path);
}

/** Clang counts a column in bytes. */
function unitColumn(line: string, byteColumn: number): number {
  const before = new TextEncoder().encode(line).subarray(0, byteColumn - 1);
  return new TextDecoder().decode(before).length + 1;
}

export interface Refusal {
  status: "invalid" | "unsupported";
  diagnostics: Diagnostic[];
}

const shownErrors = 20;

/** Tells a mistake from what only the page lacks. Later errors may follow from the first, so it decides. */
export function refuseCompile(errors: CompileError[], source: string): Refusal {
  const [first] = errors;
  if (!first) {
    return unsupported(at(0, 0, say("the page's compiler could not finish this program")));
  }
  const lack = lackOfPage(first, source);
  if (lack) {
    return unsupported(place(first, lack));
  }
  const diagnostics = errors.slice(0, shownErrors).map((error) => place(error, say("%s", error.text)));
  return { status: "invalid", diagnostics };
}

/** The linker does not miss main: the C library refers to it weakly. */
export function refuseFragment(source: string): Refusal | null {
  if (/\bmain\b/.test(codeOf(source))) {
    return null;
  }
  return { status: "invalid", diagnostics: [at(0, 0, say("the program has no main function"))] };
}

export function refuseLink(log: string, source: string): Refusal {
  const name = /undefined symbol: (.*)/.exec(log)?.[1];
  if (name === undefined) {
    return unsupported(at(0, 0, say("the page's compiler could not finish this program")));
  }
  const word = /(\w+)(?:\(|$)/.exec(name)?.[1] ?? "";
  const lines = codeOf(source).split("\n");
  const line = lines.findIndex((text) => text.split(/\W+/).includes(word)) + 1;
  if (line === 0 || missingNames.test(word)) {
    return unsupported(at(line, 0, say("the page's compiler does not have %s", name)));
  }
  return { status: "invalid", diagnostics: [at(line, 0, say("%s is used, but never defined", name))] };
}

function unsupported(diagnostic: Diagnostic): Refusal {
  return { status: "unsupported", diagnostics: [diagnostic] };
}

/** An error inside a library header belongs to the user's line that led to it. */
function place(error: CompileError, message: Message): Diagnostic {
  const { line, column } = [error, ...error.notes].find((remark) => remark.line > 0) ?? error;
  return at(line, column, message);
}

// Names that GCC has on a judge: its own, those of the processor and the system, and those of C++23.
const missingNames = new RegExp(
  `^(__\\w+|_mm\\w+|_[A-Z]\\w+|c?rope|trie\\w*|\\w+_heap_tag|\\w+_policy|\\w+_trigger|\\w+_range_hashing|\\w+_probe_fn|tr[12]|
  [gs]etrlimit|rlimit|RLIM\\w+|fork|pthread_\\w+|_?(sig)?(set|long)jmp|_?getche?|
  print|println|zip|enumerate|adjacent|pairwise|chunk|slide|stride|cartesian_product|fold_left|
  flat_map|flat_set|expected|byteswap|to_underlying|unreachable)$`.replace(/\s/g, ""),
);

// Clang refuses these, and GCC takes them.
const gccOnly = [
  /variable-sized object may not be initialized|variably modified type|variable length array in structure/,
  /in asm\b|invalid instruction|unknown register name|not supported on this target/,
  /C\+\+2[36bc]|explicit object parameters/,
  /array is too large|Setjmp\/longjmp/,
];

function lackOfPage(error: CompileError, source: string): Message | null {
  const header = /^'(.*)' file not found/.exec(error.text)?.[1];
  if (header !== undefined) {
    const known = /^(ext|bits|tr[12]|sys|atcoder|boost|debug|parallel)\/|intrin\.h$/.test(header);
    const misspelt = /^bits\/s/.test(header) && !header.startsWith("bits/stl_");
    return known && !misspelt ? say("the page's compiler does not have %s", header) : null;
  }

  const unknown = /^(?:use of undeclared identifier|unknown type name|no (?:member|template|type) named) '(\w+)'(.*)/;
  const [, name, owner = ""] = unknown.exec(error.text) ?? [];
  const ofLibrary = owner.includes("__gnu_") && !owner.includes("did you mean");
  // A plain name such as print is more likely the user's own, unless std:: stands before it.
  const ownName =
    /^[a-z]+$/.test(name ?? "") && !owner.includes("namespace") && !/rope|trie|rlimit|getch/.test(name ?? "");
  if (name !== undefined && (ofLibrary || (missingNames.test(name) && !ownName))) {
    return say("the page's compiler does not have %s", name);
  }

  const words = [error, ...error.notes].map((remark) => remark.text).join("\n");
  // On a judge size_t may be the same type as unsigned long long.
  const narrowSize = /deduced conflicting types.*'(unsigned long|size_type|size_t|long|difference_type)'/.test(words);
  const wideOther = /deduced conflicting types.*'(unsigned long long|u?int64_t)'/.test(words);
  const constantCall = /non-constexpr function '(a?(sin|cos|tan)|sqrt|cbrt|log\d*|exp|pow|f?abs|round)[fl]?\b/.test(
    words,
  );
  const deliberate = /^\s*#\s*error\b/.test(source.split("\n")[error.line - 1] ?? "");
  if (
    !deliberate &&
    ((narrowSize && wideOther) || constantCall || gccOnly.some((pattern) => pattern.test(error.text)))
  ) {
    return say("a judge's compiler may take this, but the page's says: %s", error.text);
  }
  return null;
}
