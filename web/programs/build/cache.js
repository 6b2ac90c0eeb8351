// Keeps what is slow to build, in a folder that all checkouts share. Every name
// holds a hash, and a file appears whole or not at all, so builds can run at once.

import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

/**
 * A file in the cache.
 * @typedef {{name: string, size: number, sha256: string}} Stored
 */

/** @param {Uint8Array | string} contents */
export function sha256(contents) {
  return createHash("sha256").update(contents).digest("hex");
}

export function cacheFolder() {
  const { PODIUM_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
  return resolve(PODIUM_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || usual, "podium"));
}

export class Cache {
  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
  }

  /** @param {string} name */
  path(name) {
    return join(this.folder, name);
  }

  /**
   * Returns the files that make returned for this key before, if they are all still there.
   * @param {string} key
   * @param {() => Promise<Record<string, Stored>>} make
   * @returns {Promise<Record<string, Stored>>}
   */
  async remember(key, make) {
    const list = `${sha256(key)}.json`;
    if (existsSync(this.path(list))) {
      /** @type {Record<string, Stored>} */
      const known = JSON.parse(await readFile(this.path(list), "utf8"));
      if (Object.values(known).every(({ name }) => existsSync(this.path(name)))) {
        return known;
      }
    }
    const made = await make();
    await this.#write(list, JSON.stringify(made));
    return made;
  }

  /**
   * Stores files gzipped. Their names end in .bin, because some hosts unpack a .gz on the way.
   * @param {string} prefix
   * @param {Record<string, Uint8Array>} files
   * @returns {Promise<Record<string, Stored>>}
   */
  async store(prefix, files) {
    const jobs = Object.entries(files).map(([file, contents]) =>
      this.remember(`gzip ${prefix} ${file} ${sha256(contents)}`, async () => {
        const packed = await promisify(gzip)(contents, { level: 7 });
        const hash = sha256(packed);
        const name = `${prefix}-${file.replace(/\W/g, "-")}.${hash.slice(0, 10)}.bin`;
        await this.#write(name, packed);
        return { [file]: { name, size: packed.length, sha256: hash } };
      }),
    );
    return Object.assign({}, ...(await Promise.all(jobs)));
  }

  /**
   * @param {string} name
   * @param {Uint8Array | string} contents
   */
  async #write(name, contents) {
    const partial = this.path(`${randomUUID()}.partial`);
    await mkdir(this.folder, { recursive: true });
    await writeFile(partial, contents);
    await rename(partial, this.path(name));
  }
}
