// Runs one program many times, each time from the same snapshot of the interpreter.

import { boot, type Watcher } from "./boot.ts";
import type { Disk } from "./disk.ts";
import type { Module } from "./emscripten.ts";
import { type Files, Halt, type Limits, type Reply, type Report, report } from "./protocol.ts";
import { Snapshot } from "./snapshot.ts";

const noInput = new Uint8Array(0);
const ticksPerLook = 200; // reading the clock costs more than a tick does

/** Halts a run at its deadline, or when its memory would pass an address. */
class Guard implements Watcher {
  deadline = Infinity;
  lastAddress = Infinity;
  #ticks = 0;

  tick(): void {
    this.#ticks = (this.#ticks + 1) % ticksPerLook;
    if (this.#ticks === 0 && performance.now() > this.deadline) {
      throw new Halt("time");
    }
  }

  grow(size: number): void {
    if (size > this.lastAddress) {
      throw new Halt("memory");
    }
  }
}

export class Interpreter {
  readonly #module: Module;
  readonly #disk: Disk;
  readonly #guard: Guard;
  readonly #harness: number;
  readonly #empty: Snapshot;
  #prepared: Snapshot;
  #source = "";

  static async start(files: Files): Promise<Interpreter> {
    const guard = new Guard();
    const { module, disk } = await boot(files, guard);
    return new Interpreter(module, disk, guard);
  }

  private constructor(module: Module, disk: Disk, guard: Guard) {
    this.#module = module;
    this.#disk = disk;
    this.#guard = guard;
    disk.format("", noInput, Infinity);
    this.#harness = this.#checked(module._PyImport_ImportModule(module.stringToNewUTF8("_podium")));
    this.#empty = new Snapshot(module);
    this.#prepared = this.#empty;
  }

  /** Compiles a program for the runs that follow. */
  prepare(source: string): Reply {
    this.#source = source;
    this.#guard.deadline = Infinity;
    this.#guard.lastAddress = Infinity;
    this.#empty.restore();
    this.#disk.format(source, noInput, Infinity);
    const reply = this.#measure(() => this.#call("prepare"));
    this.#prepared = reply.report.kind === "none" ? new Snapshot(this.#module) : this.#empty;
    return reply;
  }

  run(input: Uint8Array, limits: Limits): Reply {
    const reply = this.#attempt("run", input, limits);
    if (reply.report.kind !== "stack") {
      return reply;
    }
    return this.#attempt("run_deep", input, { ...limits, time: limits.time - reply.time });
  }

  #attempt(entry: string, input: Uint8Array, limits: Limits): Reply {
    this.#prepared.restore();
    this.#disk.format(this.#source, input, limits.output);
    this.#guard.lastAddress = this.#prepared.end + limits.memory;
    this.#guard.deadline = performance.now() + limits.time;
    const reply = this.#measure(() => {
      const outcome = this.#call(entry);
      this.#close();
      return outcome;
    });

    // The guard misses a long step inside C, and memory that an earlier run has made room for.
    if (reply.memory > limits.memory) {
      reply.report = report("memory");
    } else if (reply.time > limits.time && reply.report.kind === "none") {
      reply.report = report("time");
    }
    return reply;
  }

  /** The program has ended, so only a limit counts here: freeing a long linked list may overflow the stack. */
  #close(): void {
    try {
      this.#call("close");
    } catch (error) {
      if (error instanceof Halt) {
        throw error;
      }
    }
  }

  /** Calls a function of the harness. Nothing is freed, since a snapshot is restored before the next run. */
  #call(name: string): Report {
    const module = this.#module;
    const callable = this.#checked(module._PyObject_GetAttrString(this.#harness, module.stringToNewUTF8(name)));
    const json = this.#checked(module._PyObject_CallNoArgs(callable));
    return JSON.parse(module.UTF8ToString(module._PyUnicode_AsUTF8(json))) as Report;
  }

  #measure(work: () => Report): Reply {
    const module = this.#module;
    const heapEnd = module._sbrk(0);
    const started = performance.now();
    let outcome: Report;
    try {
      outcome = work();
    } catch (error) {
      outcome = reportOf(error);
    }
    return {
      report: outcome,
      time: performance.now() - started,
      memory: (module._sbrk(0) >>> 0) - heapEnd, // the heap never shrinks, so this is the peak
      output: this.#disk.output(),
      stderr: this.#disk.stderr(),
    };
  }

  /** Throws if a function of Python's C interface has failed. */
  #checked(object: number): number {
    if (object === 0) {
      this.#module._PyErr_Print();
      throw new Error(this.#disk.stderr());
    }
    return object;
  }
}

function reportOf(error: unknown): Report {
  if (error instanceof Halt) {
    return error.report;
  }
  // The first is what Chromium and Safari say, and the second is what Firefox says.
  const text = String(error);
  if (text.includes("Maximum call stack") || text.includes("too much recursion")) {
    return report("stack");
  }
  return report("broken", text.slice(-300));
}
