import type { Diagnostic, Message } from "../contract.ts";

export function say(format: string, ...args: (string | number | bigint)[]): Message {
  return { format, args: args.map(String) };
}

export function at(line: number, column: number, message: Message): Diagnostic {
  return { line, column, message };
}
