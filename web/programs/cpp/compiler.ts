// Turns a source into a WebAssembly program.

import type { Build, BuildRequest } from "../contract.ts";
import { isUserFile, parseErrors, refuseCompile, refuseFragment, refuseLink } from "./errors.ts";
import { cFlags, cppFlags, precompiledPath, usePrecompiled } from "./flags.js";
import { extract, type Files, type Result, runTool } from "./llvm.js";
import { type Draft, repair } from "./repair.ts";
import { cppPrelude, narrowLongNotes, portable } from "./source.ts";

export type Compiled = Omit<Build, "program"> & { binary: Uint8Array<ArrayBuffer> | null };

export interface Place {
  line: number;
  column: number;
}

const megabyte = 1 << 20;
const stackSize = 256 * megabyte; // as on Codeforces
const shadowSize = 256 * megabyte; // an eighth of the 2 GB that a checked build can reach
const mostRepairs = 4;

const fastFlags = ["-O2", "-vectorize-loops"];

// The handlers are in support/undefined.c and support/address.c.
const survivable = "signed-integer-overflow,shift-exponent,float-cast-overflow";
const checkedFlags = [
  "-O1",
  "-fno-delete-null-pointer-checks",
  "-debug-info-kind=line-tables-only",
  "-dwarf-version=4",
  `-fsanitize=address,array-bounds,integer-divide-by-zero,return,${survivable}`,
  `-fsanitize-recover=array-bounds,integer-divide-by-zero,${survivable}`,
  "-fsanitize-address-use-after-return=never",
  ...["-mllvm", "-asan-instrumentation-with-call-threshold=0", "-mllvm", "-asan-mapping-offset=0"],
];

const allocators = ["malloc", "calloc", "realloc", "aligned_alloc", "posix_memalign", "free"];

export class Compiler {
  private readonly llvm: WebAssembly.Module;
  private readonly files: Files;

  constructor(llvm: WebAssembly.Module, sysroot: Uint8Array, precompiled: Uint8Array) {
    this.llvm = llvm;
    this.files = extract(sysroot).set(precompiledPath, precompiled);
  }

  async build(request: BuildRequest): Promise<Compiled> {
    const source = portable(request.source);
    const prelude = request.language === "c" ? "#include <podium.h>\n" : cppPrelude(source, request.checked);
    let draft: Draft = { source, prelude, notes: narrowLongNotes(source) };
    let object = await this.compile(draft, request);
    for (let repairs = 0; !object.ok; repairs++) {
      const errors = parseErrors(object.log, draft.source);
      const repaired = request.language === "cpp" && repairs < mostRepairs ? repair(draft, errors) : null;
      if (!repaired) {
        return { ...refuseCompile(errors, draft.source), log: object.log, binary: null };
      }
      draft = repaired;
      object = await this.compile(draft, request);
    }

    const fragment = refuseFragment(source);
    if (fragment) {
      return { ...fragment, log: "", binary: null };
    }
    const linked = await this.run(linkCommand(request), { "main.o": object.output });
    if (!linked.ok) {
      return { ...refuseLink(linked.log, source), log: linked.log, binary: null };
    }
    return { status: "built", diagnostics: draft.notes, log: object.log, binary: linked.output };
  }

  /** Returns the innermost place in the user's file on a checked build's stack of byte offsets. */
  async locate(binary: Uint8Array, stack: number[]): Promise<Place> {
    const addresses = stack.map((offset) => String(offset - codeStart(binary)));
    const command = ["symbolizer", "--obj=/main.wasm", "--functions=none", ...addresses];
    const { output } = await this.run(command, { "main.wasm": binary });
    const places = new TextDecoder().decode(output).matchAll(/^(.*):([1-9]\d*):(\d+)$/gm);
    const [, , line = 0, column = 0] = [...places].find(([, path = ""]) => isUserFile(path)) ?? [];
    return { line: Number(line), column: Number(column) };
  }

  private compile(draft: Draft, { language, checked }: BuildRequest): Promise<Result> {
    const name = `main.${language}`;
    const command = [
      ...(language === "c" ? cFlags : [...cppFlags, ...usePrecompiled]),
      ...(checked ? checkedFlags : fastFlags),
      ...["-ferror-limit", "200", "-fmacro-backtrace-limit=0", "-ftemplate-backtrace-limit=0"],
      ...["-include", "/prelude.h", "-emit-obj", name],
    ];
    const encoder = new TextEncoder();
    return this.run([...command, "-o", "-"], {
      [name]: encoder.encode(draft.source),
      "prelude.h": encoder.encode(draft.prelude),
    });
  }

  /** A tool that runs out of stack or memory has failed like any other. */
  private async run(command: string[], more: Record<string, Uint8Array>): Promise<Result> {
    try {
      return await runTool(this.llvm, command, new Map([...this.files, ...Object.entries(more)]));
    } catch (error) {
      return { ok: false, output: new Uint8Array(), log: String(error) };
    }
  }
}

/** The stack comes first in memory, so that it cannot grow into the data. */
function linkCommand({ language, checked }: BuildRequest): string[] {
  const objects = [
    "system",
    ...(language === "cpp" ? ["streams", "library"] : []),
    ...(checked ? ["undefined", "address"] : []),
  ];
  const emulated = ["signal", "process-clocks", "mman", "getpid"].map((name) => `wasi-emulated-${name}`);
  const libraries = ["c-printscan-long-double", ...(language === "cpp" ? ["c++", "c++abi"] : []), "c", ...emulated];
  return [
    ...[
      "wasm-ld",
      "-m",
      "wasm32",
      "-o",
      "-",
      "--allow-multiple-definition",
      "--export=__heap_base",
      "--export=__stack_high",
    ],
    ...["--stack-first", "-z", `stack-size=${stackSize + (checked ? shadowSize : 0)}`],
    ...(checked ? allocators.map((name) => `--wrap=${name}`) : ["--strip-all"]),
    ...["-L/usr/lib/wasm32-wasip1", "/usr/lib/wasm32-wasip1/crt1-command.o", "/main.o"],
    ...objects.map((name) => `/podium/support/${name}.o`),
    ...libraries.map((name) => `-l${name}`),
    "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
  ];
}

/** Returns where the code section's contents begin: debugging information counts from there. */
function codeStart(binary: Uint8Array): number {
  const codeSection = 10;
  let offset = 8; // after the magic number and the version
  while (offset < binary.length) {
    const section = binary[offset++];
    let size = 0;
    for (let scale = 1, more = true; more; scale *= 128) {
      const byte = binary[offset++] ?? 0;
      size += (byte % 128) * scale;
      more = byte >= 128;
    }
    if (section === codeSection) {
      break;
    }
    offset += size;
  }
  return offset;
}
