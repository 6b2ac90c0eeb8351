// Makes the files of the Python runtime, when the site is built.

import { readFile } from "node:fs/promises";
import { loadPyodide } from "pyodide";

const harness = ["__init__.py", "faults.py", "platform.py"];

/** The files of this folder that pack reads. */
export const inputs = ["library.py", ...harness.map((name) => `harness/${name}`)];

/**
 * @param {(line: string) => void} log
 * @returns {Promise<Record<string, Uint8Array>>}
 */
export async function pack(log) {
  log("Compiling Python's library");
  /** @param {string} path */
  const read = (path) => readFile(new URL(path, import.meta.url));

  // With a fixed seed, the same sources give the same bytes, which browsers have cached already.
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  python.FS.mkdirTree("/pack/_podium");
  for (const name of harness) {
    python.FS.writeFile(`/pack/_podium/${name}`, await read(`harness/${name}`));
  }
  python.FS.writeFile("/pack/stdlib.zip", await read("../node_modules/pyodide/python_stdlib.zip"));
  python.runPython((await read("library.py")).toString());

  return {
    "python.wasm": await read("../node_modules/pyodide/pyodide.asm.wasm"),
    "library.zip": python.FS.readFile("/pack/library.zip"),
  };
}
