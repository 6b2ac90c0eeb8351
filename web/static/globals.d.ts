/** The part of Go's wasm_exec.js that the loader uses. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface Window {
  /** A dropped file or a large paste, which waits for the app. */
  podiumEarlyFile?: Blob;
  /** Undefined if the site was built without npm. */
  podiumPrograms?: import("../programs/contract.ts").Programs;
}
