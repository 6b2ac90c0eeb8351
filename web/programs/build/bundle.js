// Turns a TypeScript entry point and all that it imports into one script.

import { build } from "esbuild";

/**
 * @param {string} entry
 * @param {"esm" | "iife"} format
 * @param {Record<string, unknown>} virtual the default export of each "podium:" module
 * @returns {Promise<string>}
 */
export async function bundle(entry, format, virtual = {}) {
  /** @type {import("esbuild").Plugin} */
  const plugin = {
    name: "podium",
    setup(hooks) {
      hooks.onResolve({ filter: /^podium:/ }, ({ path }) => (path in virtual ? { path, namespace: "podium" } : null));
      hooks.onLoad({ filter: /./, namespace: "podium" }, ({ path }) => ({
        contents: JSON.stringify(virtual[path]),
        loader: "json",
      }));
    },
  };
  const { outputFiles } = await build({
    entryPoints: [entry],
    format,
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    logLevel: "error",
    loader: { ".py": "text", ".h": "text", ".txt": "text" },
    external: ["node:*"], // the runtimes import these only when they run in Node
    plugins: [plugin],
  });
  return outputFiles.map(({ text }) => text).join("");
}
