import assert from "node:assert/strict";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { Cache, sha256 } from "./cache.js";
import { buildRuntime } from "./runtime.js";

const packer = `import { readFile } from "node:fs/promises";
export const inputs = ["parts"];
export async function pack(log) {
  log("packing");
  return { part: await readFile(new URL("parts/one.txt", import.meta.url)) };
}`;

test("a runtime is packed again only when it has to be", async (t) => {
  const root = await mkdtemp(join(tmpdir(), "podium"));
  t.after(() => rm(root, { recursive: true }));
  /** @type {(name: string, text: string) => Promise<void>} */
  const write = (name, text) => writeFile(join(root, name), text);
  await mkdir(join(root, "toy/parts"), { recursive: true });
  await write("package.json", `{"type": "module"}`);
  await write("package-lock.json", "1");
  await write("toy/pack.js", packer);
  await write("toy/parts/one.txt", "first");
  const cache = new Cache(join(root, "cache"));

  async function build() {
    /** @type {string[]} */
    const log = [];
    const { part } = await buildRuntime(join(root, "toy"), cache, (line) => log.push(line));
    assert(part);
    const path = cache.path(part.name);
    const stored = await readFile(path);
    assert.deepEqual([part.size, part.sha256], [stored.length, sha256(stored)]);
    return { path, text: gunzipSync(stored).toString(), packed: log.includes("packing") };
  }

  const [first, atOnce] = await Promise.all([build(), build()]);
  assert.deepEqual([first.text, atOnce.path], ["first", first.path]);
  assert.deepEqual(await build(), { ...first, packed: false });

  await write("package-lock.json", "2");
  assert.deepEqual(await build(), { ...first, packed: true });

  await rm(first.path);
  assert.deepEqual(await build(), { ...first, packed: true });

  await write("toy/parts/one.txt", "second");
  const second = await build();
  assert.equal(second.text, "second");
  assert.notEqual(second.path, first.path);
});
