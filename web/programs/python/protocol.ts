// What the toolchain and its worker say to each other.

import type { RunRequest } from "../contract.ts";

export interface Files {
  wasm: Uint8Array<ArrayBuffer>;
  library: Uint8Array<ArrayBuffer>;
}

export interface Limits {
  time: number; // ms
  output: number; // bytes
  memory: number; // bytes
}

/** A run needs the same source to be prepared first, in the same worker. */
export type Request =
  | { do: "start"; files: Files }
  | { do: "prepare"; source: string }
  | { do: "run"; input: RunRequest["input"]; limits: Limits };

export type Kind =
  | "none"
  | "syntax"
  | "exception"
  | "thread" // an exception that ended a thread, but not the program
  | "status" // an exit status other than 0
  | "time"
  | "flood"
  | "memory"
  | "module" // one that the page lacks
  | "stack" // the browser's or the interpreter's
  | "bits" // a C type has 32 of them here
  | "system" // processes, sockets or real threads
  | "broken"; // the interpreter itself failed

export interface Report {
  kind: Kind;
  line: number;
  column: number;
  detail: string;
}

export interface Reply {
  report: Report;
  output: Uint8Array<ArrayBuffer>;
  stderr: string;
  time: number;
  memory: number;
}

export function report(kind: Kind, detail = ""): Report {
  return { kind, line: 0, column: 0, detail };
}

/** Thrown through the interpreter, to end a run at once. Python code cannot catch it. */
export class Halt extends Error {
  readonly report: Report;

  constructor(kind: Kind, detail = "") {
    super(kind);
    this.report = report(kind, detail);
  }
}
