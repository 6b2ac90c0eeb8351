// The place where compilers and users' programs run.
//
// A worker that is loaded from an address gets no policy from the page, and shares its storage.
// So each worker is started from a blob by a sandboxed frame of its own, whose origin is empty and
// whose policy allows no request. Removing the frame ends the worker and frees its memory.

import type { Answer } from "./serve.ts";
import type { Sandboxed } from "./toolchain.ts";

const policy = "default-src 'none'; script-src 'unsafe-inline' blob: 'wasm-unsafe-eval'; worker-src blob:";

interface Call<Reply> {
  resolve(reply: Reply): void;
  reject(error: Error): void;
}

export class Sandbox<Request, Reply> implements Sandboxed<Request, Reply> {
  readonly #frame = document.createElement("iframe");
  readonly #calls = new MessageChannel();
  readonly #failures = new MessageChannel();
  readonly #waiting: Call<Reply>[] = [];
  #endedBy: Error | null = null;

  /** Calls can be made at once: they wait in the channel until the worker has started. */
  constructor(frameScript: string, workerScript: Uint8Array) {
    this.#calls.port1.onmessage = ({ data }: MessageEvent<Answer<Reply>>) => this.#settle(data);
    this.#calls.port1.onmessageerror = () => this.#fail(new Error("the worker's reply cannot be read"));
    this.#failures.port1.onmessage = ({ data }: MessageEvent<string>) => this.#fail(new Error(data));

    const frame = this.#frame;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}"><script>${frameScript}</script>`;
    const ports = [this.#calls.port2, this.#failures.port2];
    frame.addEventListener("load", () => frame.contentWindow?.postMessage(workerScript, "*", ports), { once: true });
    // The body belongs to the Go side, which would remove a child that it does not know.
    document.head.append(frame);
  }

  get ended(): boolean {
    return this.#endedBy !== null;
  }

  get busy(): boolean {
    return this.#waiting.length > 0;
  }

  call(request: Request, transfer: Transferable[] = []): Promise<Reply> {
    if (this.#endedBy) {
      return Promise.reject(this.#endedBy);
    }
    return new Promise((resolve, reject) => {
      this.#calls.port1.postMessage(request, transfer);
      this.#waiting.push({ resolve, reject });
    });
  }

  end(): void {
    this.#fail(new Error("the worker was ended"));
  }

  #settle(answer: Answer<Reply>): void {
    const call = this.#waiting.shift();
    if ("error" in answer) {
      call?.reject(new Error(answer.error));
    } else {
      call?.resolve(answer.reply);
    }
  }

  #fail(error: Error): void {
    this.#endedBy ??= error;
    this.#frame.remove();
    this.#calls.port1.close();
    this.#failures.port1.close();
    for (const call of this.#waiting.splice(0)) {
      call.reject(error);
    }
  }
}
