// Builds the editor, the runner and the runtimes for the site's builder (web/build),
// which reads the result as JSON on standard output.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundle } from "./bundle.js";
import { Cache, cacheFolder } from "./cache.js";
import { licences } from "./licences.js";
import { buildRuntime } from "./runtime.js";

console.log = console.error; // a package must not print into the result

const root = fileURLToPath(new URL("..", import.meta.url));
const cache = new Cache(cacheFolder());

/** @type {Record<string, Record<string, {url: string, size: number, sha256: string}>>} */
const runtimes = {};
/** @type {string[]} */
const runtimeFiles = [];
for (const language of ["cpp", "python"]) {
  const stored = await buildRuntime(join(root, language), cache, console.error);
  runtimes[language] = {};
  for (const [file, { name, size, sha256 }] of Object.entries(stored)) {
    runtimes[language][file] = { url: `programs/${name}`, size, sha256 };
    runtimeFiles.push(cache.path(name));
  }
}

// A browser hashes an inline script after it has made all line ends the same.
const frameScript = (await readFile(join(root, "runner/frame.js"), "utf8")).replaceAll("\r\n", "\n");
const [editor, runner] = await Promise.all([
  bundle(join(root, "editor/index.ts"), "esm"),
  bundle(join(root, "runner/index.ts"), "esm", { "podium:manifest": { runtimes, frameScript } }),
]);
const frameHash = createHash("sha256").update(frameScript).digest("base64");
process.stdout.write(JSON.stringify({ editor, runner, frameHash, runtimeFiles, licences: await licences(root) }));
