// C and C++. The compiler has one worker and each program another, so a time-out costs no recompile.

import type { Build, BuildRequest, Diagnostic, Program, Run, RunRequest } from "../contract.ts";
import type { Sandboxed, Services, Toolchain } from "../runner/toolchain.ts";
import type { Compiled, Place } from "./compiler.ts";
import type { CompilerReply, CompilerRequest } from "./compiler.worker.ts";
import type { Execution, Finding } from "./execute.ts";
import { at } from "./message.ts";
import type { ProgramRequest } from "./program.worker.ts";

type CompilerWorker = Sandboxed<CompilerRequest, CompilerReply>;
type ProgramWorker = Sandboxed<ProgramRequest, Execution | null>;
type Locate = (stack: number[]) => Promise<Place>;

/** Milliseconds past the time limit, for the messages and the new memory, before a worker is ended. */
const grace = 250;

/** The gaps around a checked build's blocks must not count against the program. */
const checkedMemoryFactor = 3;

export function cppToolchain(services: Services): Toolchain {
  let starting: Promise<CompilerWorker> | undefined;

  async function compiler(): Promise<CompilerWorker> {
    const earlier = starting;
    const worker = await earlier?.catch(() => undefined);
    if (worker && !worker.ended) {
      return worker;
    }
    if (!starting || starting === earlier) {
      starting = startCompiler(services);
    }
    return starting;
  }

  async function build(request: BuildRequest): Promise<Build> {
    const worker = await compiler();
    const { binary, ...result } = (await worker.call({ kind: "build", build: request })) as Compiled;
    if (!binary) {
      return { ...result, program: null };
    }
    const locate: Locate = async (stack) => (await (await compiler()).call({ kind: "locate", binary, stack })) as Place;
    return { ...result, program: newProgram(services, request, binary, locate) };
  }

  async function start(): Promise<void> {
    await compiler();
  }

  return { start, build };
}

async function startCompiler(services: Services): Promise<CompilerWorker> {
  const [llvm, sysroot, precompiled] = await Promise.all([
    services.file("llvm.wasm"),
    services.file("sysroot"),
    services.file("stdc++.pch"),
  ]);
  const worker: CompilerWorker = await services.spawn("compiler");
  return prepare(worker, { kind: "start", llvm, sysroot, precompiled }, [
    llvm.buffer,
    sysroot.buffer,
    precompiled.buffer,
  ]);
}

/** Sends a worker its first request, and ends the worker if that fails. */
async function prepare<Request, Reply>(
  worker: Sandboxed<Request, Reply>,
  request: Request,
  transfer: Transferable[] = [],
) {
  try {
    await worker.call(request, transfer);
  } catch (error) {
    worker.end();
    throw error;
  }
  return worker;
}

function newProgram(services: Services, build: BuildRequest, binary: Uint8Array<ArrayBuffer>, locate: Locate): Program {
  const memoryLimit = build.memoryLimit * (build.checked ? checkedMemoryFactor : 1);
  const places = new Map<string, Place>(); // shrinking meets the same stack again and again
  let worker: ProgramWorker | undefined;

  async function diagnose(finding: Finding | null): Promise<Diagnostic | null> {
    if (!finding) {
      return null;
    }
    const { message, line, stack } = finding;
    if (line > 0 || !build.checked || stack.length === 0) {
      return at(line, 0, message);
    }
    const place = places.get(stack.join()) ?? (await locate(stack));
    places.set(stack.join(), place);
    return { ...place, message };
  }

  async function run(request: RunRequest): Promise<Run> {
    if (!worker || worker.ended) {
      worker = await services.spawn("program");
      await prepare(worker, { kind: "load", binary, source: build.source, memoryLimit });
    }
    const execution = await runInTime(worker, request);
    if (!execution) {
      return {
        end: "time",
        fault: null,
        warning: null,
        output: new Uint8Array(),
        stderr: "",
        time: request.timeLimit,
        memory: 0,
      };
    }
    const late = execution.end === "exit" && execution.time > request.timeLimit;
    const fault = await diagnose(execution.fault);
    const warning = await diagnose(execution.warning);
    return { ...execution, end: late ? "time" : execution.end, fault, warning };
  }

  return { run, release: () => worker?.end() };
}

/** Returns null, and ends the worker, if the run takes too long. */
async function runInTime(worker: ProgramWorker, run: RunRequest): Promise<Execution | null> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<null>((resolve) => {
    timer = setTimeout(() => {
      resolve(null);
      worker.end();
    }, run.timeLimit + grace);
  });
  try {
    return await Promise.race([timeout, worker.call({ kind: "run", run })]);
  } finally {
    clearTimeout(timer);
  }
}
