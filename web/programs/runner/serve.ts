// A worker's end of the line to the page.

/** What a worker sends for each request, in the order of the requests. */
export type Answer<Reply> = { reply: Reply } | { error: string };

export type Handler<Request, Reply> = (request: Request) => Promise<{ reply: Reply; transfer?: Transferable[] }>;

/** Answers the page's calls, one at a time. A worker calls it once, before its first await. */
export function serve<Request, Reply>(handle: Handler<Request, Reply>): void {
  async function answer(port: MessagePort, request: Request): Promise<void> {
    try {
      const { reply, transfer = [] } = await handle(request);
      port.postMessage({ reply } satisfies Answer<Reply>, transfer);
    } catch (error) {
      port.postMessage({ error: String(error) } satisfies Answer<Reply>);
    }
  }

  function connect(event: MessageEvent): void {
    const [port] = event.ports;
    if (!port) {
      throw new Error("the frame gave the worker no port");
    }
    let answered = Promise.resolve();
    port.onmessage = ({ data }: MessageEvent<Request>) => {
      answered = answered.then(() => answer(port, data));
    };
  }

  addEventListener("message", connect, { once: true });
}
