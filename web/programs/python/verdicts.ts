// Puts the worker's reports into the contract's terms.

import type { Diagnostic, Message, Run } from "../contract.ts";
import type { Reply, Report } from "./protocol.ts";

export function runOf({ report, output, stderr, time, memory }: Reply): Run {
  const end = endOf(report);
  const diagnostic = diagnosticOf(report);
  // On a judge too, a program whose thread fails still ends well, with what it had printed.
  const [fault, warning] = end === "exit" ? [null, diagnostic] : [diagnostic, null];
  return { end, fault, warning, output, stderr, time, memory };
}

function endOf({ kind }: Report): Run["end"] {
  switch (kind) {
    case "none":
    case "thread":
      return "exit";
    case "syntax":
    case "exception":
    case "status":
      return "crash";
    case "time":
    case "flood":
    case "memory":
      return kind;
    case "module":
    case "stack":
    case "bits":
    case "system":
    case "broken":
      return "unsupported";
  }
}

export function diagnosticOf(report: Report): Diagnostic | null {
  const message = messageOf(report);
  return message && { line: report.line, column: report.column, message };
}

function messageOf({ kind, detail }: Report): Message | null {
  switch (kind) {
    case "none":
    case "time":
    case "flood":
    case "memory":
      return null;
    case "syntax":
      return { format: "this is not valid Python (%s)", args: [detail] };
    case "exception":
      return { format: "the program stopped with %s", args: [detail] };
    case "thread":
      return { format: "a thread stopped with %s", args: [detail] };
    case "status":
      return { format: "the program ended with exit code %s, but a judge expects 0", args: [detail] };
    case "module":
      return { format: "this page does not have the module %s", args: [detail] };
    case "stack":
      return { format: "the calls go deeper than this browser allows, though a judge may allow them", args: [] };
    case "bits":
      return { format: "this number needs a 64-bit Python, and the Python in this page has 32 bits", args: [] };
    case "system":
      return { format: "this page has no network, processes, signals or real threads (%s)", args: [detail] };
    case "broken":
      return { format: "the Python in this page could not go on (%s)", args: [detail] };
  }
}
