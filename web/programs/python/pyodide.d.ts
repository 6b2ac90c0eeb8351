declare module "pyodide/pyodide.asm.mjs" {
  export default function createModule(
    settings: import("./emscripten.ts").Settings,
  ): Promise<import("./emscripten.ts").Module>;
}
