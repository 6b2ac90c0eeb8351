import type { RunRequest } from "../contract.ts";
import { serve } from "../runner/serve.ts";
import { type Executable, type Execution, execute } from "./execute.ts";

export type ProgramRequest =
  | { kind: "load"; binary: Uint8Array<ArrayBuffer>; source: string; memoryLimit: number }
  | { kind: "run"; run: RunRequest };

// The user's own frame may lie under many of the library's.
Object.assign(Error, { stackTraceLimit: 60 });

let executable: Executable | undefined;

serve<ProgramRequest, Execution | null>(async (request) => {
  if (request.kind === "load") {
    const { binary, source, memoryLimit } = request;
    executable = { module: await WebAssembly.compile(binary), source, memoryLimit };
    return { reply: null };
  }
  if (!executable) {
    throw new Error("no program was loaded");
  }
  const reply = execute(executable, request.run);
  return { reply, transfer: [reply.output.buffer as ArrayBuffer] };
});
