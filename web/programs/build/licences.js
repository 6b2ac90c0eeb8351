// Collects the notices of all that the editor, the runner and the runtimes are made of.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

/** The runtimes' packages hold no notices, so theirs are kept in licences/. */
const kept = [
  ["llvm", "Clang, LLD and libc++ (https://github.com/llvm/llvm-project), as built by https://github.com/YoWASP/clang"],
  ["wasi-libc", "wasi-libc (https://github.com/WebAssembly/wasi-libc)"],
  ["musl", "musl (https://musl.libc.org), in wasi-libc and in Emscripten"],
  ["pyodide", "Pyodide, whose source is at https://github.com/pyodide/pyodide"],
  ["cpython", "CPython (https://www.python.org)"],
  ["emscripten", "Emscripten (https://emscripten.org), in Pyodide"],
];

/** Nothing of these reaches the site. */
const buildOnly = /^node_modules\/(@esbuild\/|@types\/|esbuild$|ws$)/;

/**
 * @param {string} root the folder of package.json
 * @returns {Promise<string>}
 */
export async function licences(root) {
  const notices = kept.map(([name, title]) => ({ title, path: join(root, "licences", `${name}.txt`) }));
  /** @type {Record<string, {version: string}>} */
  const packages = JSON.parse(await readFile(join(root, "package-lock.json"), "utf8")).packages;
  for (const [folder, { version }] of Object.entries(packages)) {
    if (folder === "" || buildOnly.test(folder)) {
      continue;
    }
    const title = `${folder.replace("node_modules/", "")} ${version}`;
    const names = (await readdir(join(root, folder))).filter((name) => name.startsWith("LICENSE"));
    notices.push(...names.sort().map((name) => ({ title, path: join(root, folder, name) })));
  }

  const rule = "=".repeat(80);
  const sections = notices.map(async ({ title, path }) => `${rule}\n${title}\n${rule}\n\n${await readFile(path)}\n`);
  return `Podium edits and runs programs with the work of these projects.\n\n${(await Promise.all(sections)).join("")}`;
}
