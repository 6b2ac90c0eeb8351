// Makes the files that the page downloads for C and C++. The same sources give the same bytes.

import { readFile } from "node:fs/promises";
import { cFlags, cppFlags, precompiledPath, usePrecompiled } from "./flags.js";
import { archive, runTool } from "./llvm.js";
import { patchHeaders } from "./patches.js";

/** @typedef {import("./llvm.js").Files} Files */

const headers = [
  "include/podium.h",
  "include/checks.h",
  "include/bits/stdc++.h",
  "include/bits/gnu.h",
  "include/bits/constant_math.h",
  "include/ext/pb_ds/assoc_container.hpp",
];

const support = [
  "support/system.c",
  "support/undefined.c",
  "support/address.c",
  "support/library.cpp",
  "support/streams.cpp",
];

/** The files of this folder that the result depends on. */
export const inputs = ["pack.js", "patches.js", "flags.js", "llvm.js", ...headers, ...support];

// Templates include these, mostly without using them. What the page has of them is always there.
const emptyHeaders = `
  bits/extc++.h bits/stdtr1c++.h ext/algorithm ext/numeric ext/rope ext/pb_ds/tree_policy.hpp
  ext/pb_ds/hash_policy.hpp ext/pb_ds/trie_policy.hpp ext/pb_ds/priority_queue.hpp ext/pb_ds/exception.hpp
  ext/pb_ds/list_update_policy.hpp ext/pb_ds/tag_and_trait.hpp ext/pb_ds/detail/standard_policies.hpp
  immintrin.h x86intrin.h emmintrin.h xmmintrin.h smmintrin.h nmmintrin.h intrin.h conio.h windows.h
`;

// Clang's own headers are mostly for other processors.
const wanted = [
  /^include\/(c\+\+\/v1\/(?!__cxx03)|wasm32-wasip1\/|std|__std|__float|float|limits|inttypes|iso646|tgmath)/,
  /^lib\/.*\/(crt1-command\.o|lib(c|c\+\+|c\+\+abi|c-printscan-long-double|wasi-emulated-.*|clang_rt\.builtins)\.a)$/,
];

/**
 * @param {(line: string) => void} log
 * @returns {Promise<Record<string, Uint8Array>>}
 */
export async function pack(log) {
  const clang = import.meta.resolve("@yowasp/clang");
  const compiler = await readFile(new URL("llvm.core.wasm", clang));
  const llvm = await WebAssembly.compile(compiler);
  const files = await sysroot(await readFile(new URL("llvm-resources.tar", clang)));

  /** @param {string[]} command */
  async function make(command) {
    const result = await runTool(llvm, [...command, "-o", "-"], files);
    if (!result.ok) {
      throw new Error(result.log);
    }
    return result.output;
  }

  log("precompiling the C++ library's headers");
  const precompile = ["-O2", "-emit-pch", "-fpch-instantiate-templates", "-fno-pch-timestamp"];
  const precompiled = await make([...cppFlags, ...precompile, "-x", "c++-header", "/podium/include/bits/stdc++.h"]);
  files.set(precompiledPath, precompiled);

  for (const path of support) {
    log(`compiling ${path}`);
    const flags = path.endsWith(".c") ? cFlags : [...cppFlags, ...usePrecompiled, "-fno-access-control"];
    files.set(`podium/${path}`, await readFile(new URL(path, import.meta.url)));
    const object = await make([...flags, "-O2", "-emit-obj", `/podium/${path}`]);
    files.set(`podium/${path.replace(/\.\w+$/, ".o")}`, object);
  }

  files.delete(precompiledPath);
  return { "llvm.wasm": compiler, sysroot: archive(files), "stdc++.pch": precompiled };
}

/** @param {Uint8Array} tar */
async function sysroot(tar) {
  /** @type {Files} */
  const files = new Map();
  for (const [path, bytes] of untar(tar)) {
    if (wanted.some((pattern) => pattern.test(path))) {
      files.set(`usr/${path}`, bytes);
    }
  }
  patchHeaders(files);
  for (const path of headers) {
    files.set(`podium/${path}`, await readFile(new URL(path, import.meta.url)));
  }
  for (const path of emptyHeaders.trim().split(/\s+/)) {
    files.set(`podium/include/${path}`, new Uint8Array());
  }
  return files;
}

/**
 * Lists the plain files of a tar archive whose paths are all short.
 * @param {Uint8Array} tar
 */
function untar(tar) {
  const block = 512;
  /** @type {Files} */
  const files = new Map();
  for (let start = 0; tar[start]; ) {
    const header = new TextDecoder().decode(tar.subarray(start, start + block));
    const path = header.slice(0, header.indexOf("\0"));
    const size = parseInt(header.slice(124, 136), 8);
    start += block;
    if (header[156] === "0") {
      files.set(path, tar.subarray(start, start + size));
    }
    start += Math.ceil(size / block) * block;
  }
  return files;
}
