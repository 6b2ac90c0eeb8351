// Builds the files that the page downloads to run one language.

import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle } from "./bundle.js";
import { sha256 } from "./cache.js";

/**
 * What a language's pack.js exports.
 * @typedef {object} Packer
 * @property {string[]} inputs the files and folders beside it that pack reads
 * @property {(log: (line: string) => void) => Promise<Record<string, Uint8Array>>} pack
 */

/**
 * Hashes the names and contents of files, and of all files inside folders.
 * @param {string} folder
 * @param {string[]} names
 * @returns {Promise<string>}
 */
async function fingerprint(folder, names) {
  const lines = [];
  for (const name of [...names].sort()) {
    const path = join(folder, name);
    const isFolder = (await stat(path)).isDirectory();
    const hash = isFolder ? await fingerprint(path, await readdir(path)) : sha256(await readFile(path));
    lines.push(`${name} ${hash}`);
  }
  return sha256(lines.join("\n"));
}

/**
 * Returns what the folder's pack.js makes, and a classic script for each NAME.worker.ts.
 * @param {string} folder
 * @param {import("./cache.js").Cache} cache
 * @param {(line: string) => void} log
 */
export async function buildRuntime(folder, cache, log) {
  const language = basename(folder);
  /** @type {Packer} */
  const { inputs, pack } = await import(pathToFileURL(join(folder, "pack.js")).href);
  const sources = await fingerprint(folder, ["../package-lock.json", "pack.js", ...inputs]);
  const packed = await cache.remember(`pack ${language} ${sources}`, async () => {
    log(`Preparing the ${language} runtime. This is done once, and kept in ${cache.folder}.`);
    const files = await pack(log);
    log(`Compressing the ${language} runtime.`);
    return cache.store(language, files);
  });

  /** @type {Record<string, Uint8Array>} */
  const workers = {};
  for (const name of (await readdir(folder)).sort()) {
    if (name.endsWith(".worker.ts")) {
      workers[name.replace(/ts$/, "js")] = Buffer.from(await bundle(join(folder, name), "iife"));
    }
  }
  return { ...packed, ...(await cache.store(language, workers)) };
}
