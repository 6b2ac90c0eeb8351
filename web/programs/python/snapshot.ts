import type { Module } from "./emscripten.ts";

/**
 * A copy of the interpreter's memory, taken between calls. Putting it back undoes all that a
 * program did to modules, builtins and settings, even if the program was halted half way.
 */
export class Snapshot {
  readonly #module: Module;
  readonly #stackTop: number;
  readonly #heapStart: number;
  readonly #statics: Uint8Array;
  readonly #heap: Uint8Array;

  constructor(module: Module) {
    // Memory holds the static data, the stack (which is empty now) and the heap, in this order.
    this.#module = module;
    this.#stackTop = module.stackSave();
    this.#heapStart = module._emscripten_stack_get_base();
    this.#statics = module.HEAPU8.slice(0, module._emscripten_stack_get_end());
    this.#heap = module.HEAPU8.slice(this.#heapStart, module._sbrk(0));
  }

  /** The address from which a program's own memory starts. */
  get end(): number {
    return this.#heapStart + this.#heap.length;
  }

  restore(): void {
    this.#module.HEAPU8.set(this.#statics, 0);
    this.#module.HEAPU8.set(this.#heap, this.#heapStart);
    this.#module.stackRestore(this.#stackTop);
  }
}
