// Builds and runs Python programs, all in one worker.

import type { Build, BuildRequest, Run, RunRequest } from "../contract.ts";
import type { Sandboxed, Services, Toolchain } from "../runner/toolchain.ts";
import { type Reply, type Request, report } from "./protocol.ts";
import { diagnosticOf, runOf } from "./verdicts.ts";

/**
 * The worker halts a program at its time limit, except inside one long step such as 9**9**9.
 * After this many ms more, the worker is ended instead.
 */
const grace = 1000;

type Worker = Sandboxed<Request, Reply>;

export function pythonToolchain(services: Services): Toolchain {
  return new Python(services);
}

class Python implements Toolchain {
  readonly #services: Services;
  #worker: Worker | null = null;
  #prepared: BuildRequest | null = null; // what the worker is ready to run
  #queue: Promise<unknown> = Promise.resolve();

  constructor(services: Services) {
    this.#services = services;
  }

  start(): Promise<void> {
    return this.#inTurn(async () => {});
  }

  build(request: BuildRequest): Promise<Build> {
    return this.#inTurn(async (worker): Promise<Build> => {
      const reply = await this.#prepare(worker, request);
      const log = reply.stderr;
      if (reply.report.kind === "none") {
        const run = (input: RunRequest) => this.#inTurn((current) => this.#run(current, request, input));
        return { status: "built", diagnostics: [], log, program: { run, release() {} } };
      }
      const diagnostic = diagnosticOf(reply.report);
      const status = reply.report.kind === "syntax" ? "invalid" : "unsupported";
      return { status, diagnostics: diagnostic ? [diagnostic] : [], log, program: null };
    });
  }

  /** Gives a job the worker to itself, after starting one if there is none. */
  #inTurn<T>(job: (worker: Worker) => Promise<T>): Promise<T> {
    const done = this.#queue.then(async () => {
      if (!this.#worker || this.#worker.ended) {
        this.#prepared = null;
        this.#worker = await this.#spawn();
      }
      return job(this.#worker);
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  async #spawn(): Promise<Worker> {
    const services = this.#services;
    const [wasm, library] = await Promise.all([services.file("python.wasm"), services.file("library.zip")]);
    const worker = await services.spawn<Request, Reply>("python");
    try {
      await worker.call({ do: "start", files: { wasm, library } }, [wasm.buffer, library.buffer]);
    } catch (error) {
      worker.end();
      throw error;
    }
    return worker;
  }

  async #prepare(worker: Worker, build: BuildRequest): Promise<Reply> {
    this.#prepared = null;
    const reply = await worker.call({ do: "prepare", source: build.source });
    this.#prepared = build;
    return reply;
  }

  async #run(worker: Worker, build: BuildRequest, { input, timeLimit, outputLimit }: RunRequest): Promise<Run> {
    if (this.#prepared !== build) {
      await this.#prepare(worker, build);
    }
    const limits = { time: timeLimit, output: outputLimit, memory: build.memoryLimit };
    let timer: ReturnType<typeof setTimeout> | undefined;
    const overdue = new Promise<Reply>((resolve) => {
      timer = setTimeout(() => {
        resolve({ report: report("time"), output: new Uint8Array(0), stderr: "", time: timeLimit, memory: 0 });
        worker.end();
      }, timeLimit + grace);
    });
    try {
      return runOf(await Promise.race([overdue, worker.call({ do: "run", input, limits })]));
    } finally {
      clearTimeout(timer);
    }
  }
}
