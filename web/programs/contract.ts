// What the Go side (app/internal/browser) and this folder expect of each other.

export type Language = "cpp" | "c" | "python";

/** The loader sets window.podiumPrograms to this, if the site was built with npm. */
export interface Programs {
  /** Both reject if the download fails, and can then be called again. */
  editor(): Promise<EditorModule>;
  runner(): Promise<Runner>;
}

/**
 * One whole sentence, without its capital and its full stop. The format is a constant with a %s
 * for each argument, so that the page can translate it.
 */
export interface Message {
  format: string;
  args: string[];
}

/** A remark on a place in the user's source. */
export interface Diagnostic {
  line: number; // from 1; 0 if it has no place
  column: number; // from 1; 0 if unknown
  message: Message;
}

export interface Runner {
  /** Downloads and starts a runtime, or does nothing if it is ready. Sizes are in bytes. */
  load(language: Language, progress: (received: number, total: number) => void): Promise<void>;
  /** Rejects only for a failure of our own. */
  build(request: BuildRequest): Promise<Build>;
  /** Ends every download, build and run that is under way; their promises reject. */
  stop(): void;
}

export interface BuildRequest {
  language: Language;
  source: string;
  /** For C and C++: whether to watch for bad indexes, overflows and the like. */
  checked: boolean;
  memoryLimit: number; // the contest's, in bytes
}

export interface Build {
  /** "unsupported" means that the source may be right, but the page cannot run it. */
  status: "built" | "invalid" | "unsupported";
  /** The errors, the first cause first; or, for what was built, what the user should know. */
  diagnostics: Diagnostic[];
  log: string; // the compiler's own words
  program: Program | null;
}

export interface Program {
  /** One run at a time. No state passes from one to the next. Rejects only for a failure of our own. */
  run(request: RunRequest): Promise<Run>;
  release(): void;
}

export interface RunRequest {
  input: Uint8Array;
  timeLimit: number; // ms of the program's own time; starting a worker does not count
  outputLimit: number; // bytes
}

export interface Run {
  /** "unsupported" is a limit of the page, such as the browser's call stack: never the program's fault. */
  end: "exit" | "crash" | "time" | "flood" | "memory" | "unsupported";
  /** Why, for "crash" and "unsupported". An index out of range is a crash of a checked build. */
  fault: Diagnostic | null;
  /** The first doubtful thing that a checked build saw and went on from, such as an overflow. */
  warning: Diagnostic | null;
  output: Uint8Array;
  stderr: string; // its last few kilobytes; a traceback has the user's own line numbers
  time: number; // ms
  memory: number; // bytes; 0 if unknown
}

export interface EditorModule {
  /**
   * Shows an editor inside parent, in place of a text area. It takes over the area's text,
   * selection, focus, label and ID, and hides it. The editor has no history: the page keeps that,
   * and catches the undo keys, Ctrl+Enter and dropped files before the editor sees them.
   */
  mount(area: HTMLTextAreaElement, parent: HTMLElement, changed: (text: string) => void): Editor;
}

export interface Editor {
  /** Does nothing if the text is the same, and never calls changed. */
  setText(text: string): void;
  setLanguage(language: Language): void;
  setMarks(marks: Mark[]): void;
  /** Focuses the editor, and selects and shows a range of UTF-16 units. */
  select(start: number, end: number): void;
}

export interface Mark {
  line: number;
  column: number;
  text: string;
  severity: "error" | "warning";
}
