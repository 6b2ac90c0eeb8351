// Runs a built program once, in a new instance with new memory.

import type { Message, Run, RunRequest } from "../contract.ts";
import { describe, type Ending, endOfReport, endOfTrap, noMemory, type Report } from "./faults.ts";
import { say } from "./message.ts";
import { Exit, Flood, notSupported, System } from "./system.ts";

export interface Executable {
  module: WebAssembly.Module;
  source: string;
  memoryLimit: number; // for the globals and the heap
}

/** What went wrong, and where: the stack holds offsets in the binary, the innermost first. */
export interface Finding {
  message: Message;
  line: number; // 0 unless the program itself knows it
  stack: number[];
}

export type Execution = Omit<Run, "fault" | "warning"> & { fault: Finding | null; warning: Finding | null };

class Failure extends Error {
  readonly report: Report;

  constructor(report: Report) {
    super("the program failed");
    this.report = report;
  }
}

class TooMuchMemory extends Error {}

interface Exports {
  memory: WebAssembly.Memory;
  _start(): void;
  __stack_high: WebAssembly.Global; // where the globals begin
  __heap_base: WebAssembly.Global;
}

export function execute({ module, source, memoryLimit }: Executable, request: RunRequest): Execution {
  const system = new System(request.input, request.outputLimit);
  let exports: Exports | undefined;
  let memory = 0;
  let warning: Finding | null = null;

  function reserve(end: number): void {
    memory = end - (Number(exports?.__stack_high.value) >>> 0);
    if (memory > memoryLimit) {
      throw new TooMuchMemory();
    }
  }

  function read(kind: number, text: number, first: bigint, second: bigint): Report {
    return { kind: system.text(kind), text: system.text(text), first, second };
  }

  const podium = {
    reserve,
    fail(...details: Parameters<typeof read>) {
      throw new Failure(read(...details));
    },
    warn(...details: Parameters<typeof read>) {
      warning = { message: describe(read(...details), source), line: 0, stack: stackOf(new Error()) };
    },
  };
  const calls = new Proxy(system.calls(), { get: (known, name: string) => known[name] ?? (() => notSupported) });

  let ending: Ending = { end: "exit", message: null };
  let fault: Finding | null = null;
  let started = performance.now();
  try {
    exports = new WebAssembly.Instance(module, { podium, wasi_snapshot_preview1: calls }).exports as unknown as Exports;
    system.memory = exports.memory;
    reserve(Number(exports.__heap_base.value) >>> 0);
    started = performance.now();
    exports._start();
  } catch (error) {
    ending = exports ? endOf(error, source) : noMemory();
    const line = error instanceof Failure && error.report.kind === "assert" ? Number(error.report.first) : 0;
    fault = ending.message && { message: ending.message, line, stack: error instanceof Exit ? [] : stackOf(error) };
  }
  const time = performance.now() - started;
  return { end: ending.end, fault, warning, output: system.output(), stderr: system.stderr(), time, memory };
}

function endOf(error: unknown, source: string): Ending {
  if (error instanceof Exit) {
    const code = error.code & 0xff; // all that a system keeps of it
    return code === 0
      ? { end: "exit", message: null }
      : { end: "crash", message: say("the program ended with exit code %s", code) };
  }
  if (error instanceof Flood) {
    return { end: "flood", message: null };
  }
  if (error instanceof TooMuchMemory) {
    return { end: "memory", message: null };
  }
  const ending = error instanceof Failure ? endOfReport(error.report, source) : endOfTrap(error);
  if (!ending) {
    throw error;
  }
  return ending;
}

/** Chromium and Firefox both write a frame as wasm-function[7]:0x1a2b. */
function stackOf(error: unknown): number[] {
  const trace = error instanceof Error ? (error.stack ?? "") : "";
  return [...trace.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].map((frame) => Number(frame[1]));
}
