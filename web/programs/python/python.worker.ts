import { serve } from "../runner/serve.ts";
import { Interpreter } from "./interpreter.ts";
import type { Reply, Request } from "./protocol.ts";

function main(): void {
  let interpreter: Interpreter | undefined;

  serve<Request, Reply | null>(async (request) => {
    if (request.do === "start") {
      interpreter = await Interpreter.start(request.files);
      return { reply: null };
    }
    if (!interpreter) {
      throw new Error("Python has not been started");
    }
    const reply =
      request.do === "prepare" ? interpreter.prepare(request.source) : interpreter.run(request.input, request.limits);
    return { reply, transfer: [reply.output.buffer] };
  });
}

main();
