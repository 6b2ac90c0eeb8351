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

const badMemory = "this reads or writes memory outside its array";
const byZero = "this divides by zero";
const divisionOverflow = "this division overflows";

const plainFormats: Record<string, string> = {
  abort: "the program called abort",
  addition: "this addition overflows",
  conversion: "this number does not fit in the integer type that it is given to",
  division: divisionOverflow,
  end: "this uses the end of a container as if it were an element",
  free: "this frees memory that is not in use",
  freed: "this uses memory that was freed, for example when a vector grew",
  multiplication: "this multiplication overflows",
  null: "this uses a null pointer, or an element of an empty container",
  outside: badMemory,
  return: "this function ends without returning a value",
  subtraction: "this subtraction overflows",
  zero: byZero,
};

const outsideArray = "index %s is outside an array of %s";

const indexFormats: Record<string, string> = {
  array: outsideArray,
  bitset: "index %s is outside a bitset of %s",
  deque: "index %s is outside a deque of %s",
  string: "index %s is outside a string of %s",
  vector: "index %s is outside a vector of %s",
};

export function describe({ kind, text, first, second }: Report, source: string): Message {
  switch (kind) {
    case "index":
      return say(indexFormats[text] ?? outsideArray, first, second);
    case "array": {
      const size = /^'[^[]*\[(\d+)\]/.exec(text)?.[1];
      return size ? say(outsideArray, first, size) : say("index %s is outside its array", first);
    }
    case "global":
      return isRowOfNumbers(text, source)
        ? say(outsideArray, first, second)
        : say("this goes past the end of %s", text);
    case "shift":
      return say("a number of %s bits cannot be shifted by %s", first, second);
    case "assert":
      return say("the assertion %s failed", text);
    case "throw":
      return say("the program threw the exception %s", exceptionName(text));
    case "library":
      return describeMisuse(text);
    default:
      return say(plainFormats[kind] ?? "the program crashed");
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
  const traps: [RegExp, string][] = [
    [/by zero/i, "the program divided by zero"],
    [/unrepresentable|overflow/i, "a division in the program overflowed"],
    [/out of bounds/i, "the program used memory that is not its own"],
  ];
  const format = traps.find(([pattern]) => pattern.test(error.message))?.[1];
  return { end: "crash", message: say(format ?? "the program crashed") };
}
