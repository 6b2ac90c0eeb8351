// What the runner gives to a language, and what it expects back.

import type { Build, BuildRequest } from "../contract.ts";

/** A worker in the sandbox. It reaches no network, storage or page. */
export interface Sandboxed<Request, Reply> {
  /** Sends one request to the worker's `serve` handler. Rejects if the worker throws or is ended. */
  call(request: Request, transfer?: Transferable[]): Promise<Reply>;
  end(): void;
  readonly ended: boolean;
}

export interface Services {
  /** Returns, unpacked, a file that the language's pack.js made. The caller may transfer it. */
  file(name: string): Promise<Uint8Array<ArrayBuffer>>;
  /** Starts the bundle of the language's NAME.worker.ts. Runner.stop ends those with a call under way. */
  spawn<Request, Reply>(name: string): Promise<Sandboxed<Request, Reply>>;
}

export interface Toolchain {
  /** Gets ready to build, or does nothing if it is. It must recover from a worker that was ended. */
  start(): Promise<void>;
  build(request: BuildRequest): Promise<Build>;
}
