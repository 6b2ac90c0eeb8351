// One language's files, workers and toolchain.

import type { Build, BuildRequest } from "../contract.ts";
import type { Downloads, Listing, Progress } from "./downloads.ts";
import { Sandbox } from "./sandbox.ts";
import type { Sandboxed, Services, Toolchain } from "./toolchain.ts";

export class Runtime implements Services {
  readonly #listing: Listing;
  readonly #downloads: Downloads;
  readonly #frameScript: string;
  readonly #toolchain: Toolchain;
  #workers: Sandbox<never, unknown>[] = [];
  #work = new AbortController(); // for all that began since the last stop
  #fetched = false;

  constructor(
    listing: Listing,
    downloads: Downloads,
    frameScript: string,
    toolchain: (services: Services) => Toolchain,
  ) {
    this.#listing = listing;
    this.#downloads = downloads;
    this.#frameScript = frameScript;
    this.#toolchain = toolchain(this);
  }

  async load(progress: Progress): Promise<void> {
    const { signal } = this.#work;
    if (!this.#fetched) {
      await this.#downloads.fetchAll(this.#listing, progress, signal);
      this.#fetched = true;
    }
    signal.throwIfAborted();
    await this.#toolchain.start();
    signal.throwIfAborted();
  }

  async build(request: BuildRequest): Promise<Build> {
    await this.load(() => {});
    return this.#toolchain.build(request);
  }

  stop(): void {
    this.#work.abort(new Error("the work was stopped"));
    this.#work = new AbortController();
    for (const worker of this.#workers) {
      if (worker.busy) {
        worker.end();
      }
    }
  }

  async file(name: string): Promise<Uint8Array<ArrayBuffer>> {
    const file = this.#listing[name];
    if (!file) {
      throw new Error(`the runtime has no file ${name}`);
    }
    return this.#downloads.read(file, this.#work.signal);
  }

  async spawn<Request, Reply>(name: string): Promise<Sandboxed<Request, Reply>> {
    const script = await this.file(`${name}.worker.js`);
    const worker = new Sandbox<Request, Reply>(this.#frameScript, script);
    this.#workers = [...this.#workers.filter((other) => !other.ended), worker];
    return worker;
  }
}
