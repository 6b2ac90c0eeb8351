// Installs the pinned packages, unless they are there. It compares versions, not
// dates, so a fresh checkout or a change of branch does not install them again.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} lockFile
 * @returns {Record<string, {version?: string, optional?: boolean}>}
 */
function packages(lockFile) {
  const path = join(root, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

const installed = packages("node_modules/.package-lock.json");
const required = Object.entries(packages("package-lock.json")).filter(([, { optional }]) => !optional);
if (required.some(([name, { version }]) => installed[name]?.version !== version)) {
  console.error("Installing the editor, Clang and Python from npm. This is done once.");
  const npm = spawnSync("npm ci --no-audit --no-fund --progress", { cwd: root, shell: true, stdio: "inherit" });
  process.exit(npm.status ?? 1);
}
