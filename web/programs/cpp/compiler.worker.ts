import type { BuildRequest } from "../contract.ts";
import { serve } from "../runner/serve.ts";
import { type Compiled, Compiler, type Place } from "./compiler.ts";

export type CompilerRequest =
  | { kind: "start"; llvm: Uint8Array<ArrayBuffer>; sysroot: Uint8Array; precompiled: Uint8Array }
  | { kind: "build"; build: BuildRequest }
  | { kind: "locate"; binary: Uint8Array; stack: number[] };

export type CompilerReply = Compiled | Place | null;

let compiler: Compiler | undefined;

serve<CompilerRequest, CompilerReply>(async (request) => {
  if (request.kind === "start") {
    compiler = new Compiler(await WebAssembly.compile(request.llvm), request.sysroot, request.precompiled);
    return { reply: null };
  }
  if (!compiler) {
    throw new Error("the compiler was not started");
  }
  if (request.kind === "build") {
    return { reply: await compiler.build(request.build) };
  }
  return { reply: await compiler.locate(request.binary, request.stack) };
});
