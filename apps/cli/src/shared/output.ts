import { showStatus } from "./report.js";

const PIECE_LENGTH = 1 << 16;

/** Writes to stdout and waits for it, so that a slow reader holds the work back and a closed pipe ends it. */
export function write(content: string | Uint8Array): Promise<void> {
  if (process.stdout.isTTY) showStatus("");
  return new Promise((resolve) => process.stdout.write(content, (error) => error ?? resolve()));
}

export const print = (line: string): Promise<void> => write(`${line}\n`);
export const printJson = (result: object): Promise<void> => print(JSON.stringify(result));

/** Joins lines into pieces that are worth a system call, or that have been slow in coming. */
export function* joinLines(lines: Iterable<string>): Generator<string> {
  let piece = "";
  let since = Date.now();
  try {
    for (const line of lines) {
      piece += `${line}\n`;
      if (piece.length < PIECE_LENGTH && Date.now() - since < 100) continue;
      yield piece;
      piece = "";
      since = Date.now();
    }
  } catch (error) {
    // The lines before a failure still count.
    if (piece) yield piece;
    throw error;
  }
  if (piece) yield piece;
}

export async function printLines(lines: Iterable<string>): Promise<void> {
  for (const piece of joinLines(lines)) await write(piece);
}

/** `toLocaleString` would add a tenth to a small job, to load its locale. */
export const grouped = (amount: number): string => String(amount).replace(/\B(?=(\d{3})+$)/g, ",");

export const plural = (amount: number, noun: string): string => `${grouped(amount)} ${noun}${amount === 1 ? "" : "s"}`;

/** Whether stdout is a terminal that can be drawn on. */
export const hasScreen = (): boolean => process.stdout.isTTY === true && process.env.TERM !== "dumb";
