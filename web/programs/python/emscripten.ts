// The parts of Pyodide's Emscripten module that the worker uses. Pyodide publishes no types for
// them, so they must be checked again when its version changes.

export interface FileNode {
  stream_ops: Partial<Device>;
}

export interface Device {
  write(stream: unknown, heap: Int8Array, offset: number, length: number): number;
}

export interface FileSystem {
  root: FileNode | null;
  nameTable: unknown[];
  streams: unknown[];
  filesystems: { MEMFS: unknown };
  ErrnoError: new (errno: number) => Error;
  mount(type: unknown, options: object, path: string): void;
  mkdir(path: string): void;
  chdir(path: string): void;
  open(path: string, flags: string): void;
  writeFile(path: string, data: Uint8Array | string, options?: { canOwn: boolean }): void;
  lookupPath(path: string): { node: FileNode };
  makedev(major: number, minor: number): number;
  mkdev(path: string, device: number): void;
  registerDevice(device: number, operations: Device): void;
}

type Pointer = number;

export interface Module {
  FS: FileSystem;
  ENV: Record<string, string>;
  HEAPU8: Uint8Array;
  stackSave(): Pointer;
  stackRestore(top: Pointer): void;
  stringToNewUTF8(text: string): Pointer;
  UTF8ToString(text: Pointer): string;
  _sbrk(increment: number): Pointer;
  _emscripten_stack_get_base(): Pointer;
  _emscripten_stack_get_end(): Pointer;
  _Py_EMSCRIPTEN_SIGNAL_HANDLING: Pointer;
  _PyGILState_Ensure(): number;
  _PyErr_Print(): void;
  _PyImport_ImportModule(name: Pointer): Pointer;
  _PyObject_GetAttrString(object: Pointer, name: Pointer): Pointer;
  _PyObject_CallNoArgs(callable: Pointer): Pointer;
  _PyUnicode_AsUTF8(text: Pointer): Pointer;
}

export interface Imports extends WebAssembly.Imports {
  env: WebAssembly.ModuleImports & { emscripten_resize_heap(size: number): boolean };
  wasi_snapshot_preview1: WebAssembly.ModuleImports;
}

export interface Settings {
  API: object;
  arguments: string[];
  preRun: ((module: Module) => void)[];
  locateFile(name: string): string;
  instantiateWasm(imports: Imports, done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void): void;
}
