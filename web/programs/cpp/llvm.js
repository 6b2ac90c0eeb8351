// Runs one LLVM tool on files in memory. The site's build and the page's compiler both use it.

import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

/** @typedef {Map<string, Uint8Array>} Files by path, without the first slash */
/** @typedef {{ok: boolean, output: Uint8Array<ArrayBuffer>, log: string}} Result */

/**
 * Tools write their product to standard output, because the shim copies a file on every write.
 * @param {WebAssembly.Module} llvm
 * @param {string[]} command
 * @param {Files} files
 * @returns {Promise<Result>}
 */
export async function runTool(llvm, command, files) {
  /** @type {Uint8Array[]} */
  const output = [];
  /** @type {Uint8Array[]} */
  const log = [];
  const descriptors = [
    new OpenFile(new File([])),
    new ConsoleStdout((bytes) => output.push(bytes)),
    new ConsoleStdout((bytes) => log.push(bytes)),
    new PreopenDirectory("/", directoryOf(files).contents),
  ];
  const wasi = new WASI(["llvm", ...command], [], descriptors, { debug: false });
  const instance = await WebAssembly.instantiate(llvm, { wasi_snapshot_preview1: wasi.wasiImport });
  const exports = /** @type {{memory: WebAssembly.Memory, _start: () => unknown}} */ (instance.exports);
  const code = wasi.start({ exports });
  return { ok: code === 0, output: join(output), log: new TextDecoder().decode(join(log)) };
}

/** @param {Files} files */
function directoryOf(files) {
  const root = new Directory([]);
  for (const [path, bytes] of files) {
    const folders = path.split("/");
    const name = folders.pop() ?? "";
    let parent = root;
    for (const folder of folders) {
      const known = parent.contents.get(folder);
      const child = known instanceof Directory ? known : new Directory([]);
      parent.contents.set(folder, child);
      parent = child;
    }
    const file = new File([], { readonly: true });
    file.data = bytes; // the constructor would copy them
    parent.contents.set(name, file);
  }
  return root;
}

/** @param {Uint8Array[]} chunks */
export function join(chunks) {
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    whole.set(chunk, offset);
    offset += chunk.length;
  }
  return whole;
}

/**
 * An archive is one line of JSON with the paths and sizes, and then the contents.
 * @param {Files} files
 */
export function archive(files) {
  const index = JSON.stringify([...files].map(([path, bytes]) => [path, bytes.length]));
  return join([new TextEncoder().encode(`${index}\n`), ...files.values()]);
}

/**
 * @param {Uint8Array} bytes
 * @returns {Files}
 */
export function extract(bytes) {
  let offset = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  const files = new Map();
  for (const [path, size] of index) {
    files.set(path, bytes.subarray(offset, offset + size));
    offset += size;
  }
  return files;
}
