// Turns what a program reports about itself, and the traps that end it, into sentences.

import type { Message, Run } from "../contract.ts";
import { say } from "./message.ts";
import { catchesExceptions, codeOf } from "./source.ts";

/** The arguments of __podium_fail and __podium_warn. */
export interface Report {
  kind: string;
  text: string;
  first: bigint;
  second: bigint;
}

export interface Ending {
  end: Run["end"];
  message: Message | null;
}

const crashed = say("the program crashed");

const plainFaults: Record<string, Message> = {
  abort: say("the program called abort"),
  addition: say("this addition overflows"),
  conversion: say("this number does not fit in the integer type that it is given to"),
  division: say("this division overflows"),
  end: say("this uses the end of a container as if it were an element"),
  free: say("this frees memory that is not in use"),
  freed: say("this uses memory that was freed, for example when a vector grew"),
  multiplication: say("this multiplication overflows"),
  null: say("this uses a null pointer, or an element of an empty container"),
  outside: say("this reads or writes memory outside its array"),
  return: say("this function ends without returning a value"),
  subtraction: say("this subtraction overflows"),
  zero: say("this divides by zero"),
};

function outside(container: string, index: bigint, size: bigint | string): Message {
  switch (container) {
    case "bitset":
      return say("index %s is outside a bitset of %s", index, size);
    case "deque":
      return say("index %s is outside a deque of %s", index, size);
    case "string":
      return say("index %s is outside a string of %s", index, size);
    case "vector":
      return say("index %s is outside a vector of %s", index, size);
    default:
      return say("index %s is outside an array of %s", index, size);
  }
}

export function describe({ kind, text, first, second }: Report, source: string): Message {
  switch (kind) {
    case "index":
      return outside(text, first, second);
    case "array": {
      const size = /^'[^[]*\[(\d+)\]/.exec(text)?.[1];
      return size ? outside("array", first, size) : say("index %s is outside its array", first);
    }
    case "global":
      return isRowOfNumbers(text, source) ? outside("array", first, second) : say("this goes past the end of %s", text);
    case "shift":
      return say("a number of %s bits cannot be shifted by %s", first, second);
    case "assert":
      return say("the assertion %s failed", text);
    case "throw":
      return say("the program threw the exception %s", exceptionName(text));
    case "library":
      return describeMisuse(text);
    default:
      return plainFaults[kind] ?? crashed;
  }
}

/** The address check knows only bytes, which give the index if the array has one dimension of plain numbers. */
function isRowOfNumbers(name: string, source: string): boolean {
  const declaration = `\\b(int|long|ll|short|char|bool|double)\\s[^;(){}<>]*?\\b${name}\\s*\\[[^\\]]*\\]\\s*[,;={]`;
  return /^\w+$/.test(name) && new RegExp(declaration).test(codeOf(source));
}

/** The text is a name from the linker, such as St12out_of_range, or a sentence that begins with the name. */
function exceptionName(text: string): string {
  const builtIn: Record<string, string> = { i: "int", x: "long long", PKc: "const char*" };
  return builtIn[text] ?? /^(?:St)?\d*(\w*)/.exec(text)?.[1] ?? text;
}

function describeMisuse(text: string): Message {
  if (text.includes("empty")) {
    return say("this takes an element from an empty container");
  }
  if (text.includes("non-dereferenceable")) {
    return say("this erases the end of a container, which is not an element");
  }
  return say("the standard library was used wrongly: %s", text);
}

export function endOfReport(report: Report, source: string): Ending {
  if (report.kind === "no memory") {
    return noMemory();
  }
  if (report.kind === "throw" && catchesExceptions(source)) {
    return { end: "unsupported", message: say("the program threw an exception, and the page cannot catch exceptions") };
  }
  return { end: "crash", message: describe(report, source) };
}

export function noMemory(): Ending {
  return { end: "unsupported", message: say("the browser has too little memory for this program") };
}

/** Returns null for an error that the program did not cause. */
export function endOfTrap(error: unknown): Ending | null {
  if (error instanceof Error && /call stack|too much recursion/i.test(error.message)) {
    return { end: "unsupported", message: say("the recursion is deeper than this browser allows, or it never ends") };
  }
  if (!(error instanceof WebAssembly.RuntimeError)) {
    return null;
  }
  const traps: [RegExp, Message][] = [
    [/by zero/i, say("the program divided by zero")],
    [/unrepresentable|overflow/i, say("a division in the program overflowed")],
    [/out of bounds/i, say("the program used memory that is not its own")],
  ];
  const message = traps.find(([pattern]) => pattern.test(error.message))?.[1];
  return { end: "crash", message: message ?? crashed };
}
