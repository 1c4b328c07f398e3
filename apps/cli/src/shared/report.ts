// Everything that goes to stderr, and the exit status.
import { getSystemErrorMap } from "node:util";
import { PuzzleError } from "@puzzlestack/stack/puzzle";

export const EXIT = { noSolution: 1, badInput: 2, interrupted: 130 } as const;

/** A fault in the command line or its files, told without a stack trace. */
export class UsageError extends Error {}

let hasStatusLine = false;

/** Shows a passing message on a terminal, in place of the last one. An empty text clears it. */
export function showStatus(text: string): void {
  if (!process.stderr.isTTY || (!text && !hasStatusLine)) return;
  process.stderr.write(`\r${text.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  hasStatusLine = text !== "";
}

/** Tells the user something. A file's name or text may hold control characters, which must not steer the terminal. */
export function note(text: string): void {
  showStatus("");
  process.stderr.write(`${text.replace(/(?!\n)\p{Cc}/gu, "?")}\n`);
}

/** Tells of each of these flags that was given, and why it had no effect. */
export function noteUnused<Args>(args: Args, flags: readonly (keyof Args & string)[], why: string): void {
  for (const flag of flags) if (args[flag]) note(`--${flag} ${why}`);
}

/** The gravest outcome decides the status. */
export function raiseExit(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** A puzzle's fault as plain data, which can come from a worker. */
export type Refusal = Pick<PuzzleError, "message" | "code" | "line" | "column">;

export function locate(source: string, { line, column, message }: Refusal): string {
  return `${[source, line, column].filter((part) => part !== undefined).join(":")}: ${message}`;
}

/** The plain words for a failed system call, such as "no such file or directory". */
export function explainSystemError(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

export function reportFailure(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  note(error instanceof InputError ? message : `puzzlestack: ${message}`);
  raiseExit(EXIT.badInput);
}

/** A fault at a place in an input. */
class InputError extends Error {
  constructor(source: string, fault: PuzzleError) {
    super(locate(source, fault));
  }
}

/** Runs work on an input, and tells a puzzle's fault with the input's name. */
export function atInput<T>(input: { readonly name: string }, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof PuzzleError ? new InputError(input.name, error) : error;
  }
}

const noted = new Set<string>();

/** For what each puzzle of a batch would say again. */
export function noteOnce(text: string): void {
  if (!noted.has(text)) note(text);
  noted.add(text);
}
