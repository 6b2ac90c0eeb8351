/** The part of Go's wasm_exec.js that the loader uses. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

interface Language {
  tag: string;
  /** The language's name for itself. */
  name: string;
  /** The address of its phrases. English has none. */
  file?: string;
}

/** What the loader tells the app about languages. */
interface Languages {
  list: Language[];
  /** The tag of the language in use. */
  current: string;
  /** A JSON object from English phrases to those of the current language. */
  phrases: string;
  /** Switches and remembers, unless a later choice overtakes it. If it rejects, nothing has changed. */
  choose(tag: string): Promise<void>;
}

interface Window {
  podiumLanguages: Languages;
  /** The app's own memory, so that the browser can write a large paste straight into it. */
  podiumMemory: WebAssembly.ExportValue | undefined;
  /** A dropped file or a large paste, which waits for the app. */
  podiumEarlyFile?: Blob;
  /** Undefined if the site was built without npm. */
  podiumPrograms?: import("../programs/contract.ts").Programs;
}
