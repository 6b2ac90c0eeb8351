// Starts CPython from Pyodide's build. Pyodide's own loader is left out: its bridge to JavaScript
// takes seconds to start, and keeps state that a snapshot of the memory would miss.

import createModule from "pyodide/pyodide.asm.mjs";
import { Disk } from "./disk.ts";
import type { Imports, Module } from "./emscripten.ts";
import { type Files, Halt } from "./protocol.ts";

/** Both may throw a Halt. */
export interface Watcher {
  /** Called every few dozen steps of Python code. */
  tick(): void;
  /** Called before the memory grows to the given size. */
  grow(size: number): void;
}

export async function boot(files: Files, watcher: Watcher): Promise<{ module: Module; disk: Disk }> {
  const wasm = await WebAssembly.compile(files.wasm);

  return new Promise((resolve, reject) => {
    let disk: Disk;
    const started = createModule({
      API: { config: { jsglobals: {} }, runtimeEnv: {}, lockFilePromise: new Promise(() => {}) },
      arguments: [],
      locateFile: (name) => name,
      preRun: [
        (module) => {
          // PYTHONINSPECT keeps the interpreter alive after its main function.
          Object.assign(module.ENV, { PYTHONINSPECT: "1", PYTHONHOME: "/", HOME: "/home", NO_COLOR: "1" });
          disk = new Disk(module.FS, files.library);
          disk.installLibrary();
        },
      ],
      instantiateWasm(imports, done) {
        watch(imports, watcher);
        WebAssembly.instantiate(wasm, imports)
          .then((instance) => done(instance, wasm))
          .catch(reject);
      },
    });
    started.then((module) => {
      module._PyGILState_Ensure();
      module.HEAPU8[module._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
      resolve({ module, disk });
    }, reject);
  });
}

/** Puts our own functions between the interpreter and its host. */
function watch(imports: Imports, watcher: Watcher): void {
  const resize = imports.env.emscripten_resize_heap;
  const errorMarker = Symbol("error");
  const exit = (status: number) => {
    throw status % 256 === 0 ? new Halt("none") : new Halt("status", String(status & 255));
  };
  imports.wasi_snapshot_preview1.proc_exit = exit;
  Object.assign(imports.env, {
    exit,
    Jsv_GetError_import: () => errorMarker,
    JsvError_Check: (value: unknown) => value === errorMarker,
    _Py_CheckEmscriptenSignals_Helper() {
      watcher.tick();
      return 0; // no signal
    },
    emscripten_resize_heap(size: number) {
      watcher.grow(size >>> 0); // as unsigned
      return resize(size);
    },
  });
}
