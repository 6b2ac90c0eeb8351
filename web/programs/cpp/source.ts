// What can be told from a program's text before it is compiled.

import type { Diagnostic } from "../contract.ts";
import { at, say } from "./message.ts";

const commentsAndLiterals = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\[\s\S]|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n])*'/g;

/** Returns the source with spaces in place of its comments and literals. */
export function codeOf(source: string): string {
  return source.replace(commentsAndLiterals, (text) => text.replace(/[^\n]/g, " "));
}

/** Rewrites Windows' %I64d as %lld, and the no-break spaces of a web page as spaces. */
export function portable(source: string): string {
  const formats = source.replace(commentsAndLiterals, (text) => text.replace(/(%[-+ #*.\d]*)I64(?=[diuxXo])/g, "$1ll"));
  return formats
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00A0", " ");
}

// The standard headers that are not precompiled, and the names that call for them.
const rareHeaders: Record<string, RegExp> = {
  atomic: /\batomic\s*</,
  csignal: /\bsignal\s*\(\s*SIG/,
  format: /\bformat\s*\(/,
  memory_resource: /\bpmr\s*::/,
  mutex: /\bmutex\b/,
  regex: /\bregex\b/,
  thread: /\b(this_)?thread\b/,
};

/** Returns what comes before a C++ program, out of reach of macros such as `#define int long long`. */
export function cppPrelude(source: string, checked: boolean): string {
  const code = codeOf(source);
  const needed = Object.entries(rareHeaders).filter(([, name]) => name.test(code));
  const includes = needed.map(([header]) => `#include <${header}>\n`);
  return `constexpr bool __podium_checked = ${checked};\n${includes.join("")}`;
}

export function catchesExceptions(source: string): boolean {
  return /\bcatch\s*\(/.test(codeOf(source));
}

/** Points at the first `long` that is not part of `long long` or `long double`, or at a shift of 1L. */
export function narrowLongNotes(source: string): Diagnostic[] {
  const code = codeOf(source);
  const wide = /\blong\s+(?:(?:unsigned|int)\s+)?(?:long|double)\b|\bdouble\s+long\b/g;
  const narrowOnly = code.replace(wide, (text) => text.replace(/\S/g, " "));
  const offset = narrowOnly.search(/\blong\b|\b\d+u?l\s*(?:<<|\*)/i);
  if (offset < 0 || /#\s*define\s+long\b/.test(code)) {
    return [];
  }
  const lines = code.slice(0, offset).split("\n");
  const message = say("long has 32 bits here and on Windows judges, but 64 on Linux; long long has 64 everywhere");
  return [at(lines.length, (lines.at(-1) ?? "").length + 1, message)];
}
