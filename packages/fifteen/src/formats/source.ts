// What a format is given, and what it makes of it.
import type { Board, Size } from "../model/board.js";
import { type ErrorCode, FifteenError } from "../model/error.js";
import type { Goal } from "../model/goals.js";
import type { Span } from "./cells.js";

/** A row of a board, or all its cells in one run. */
export interface Row {
  readonly span: Span;
  readonly cells: readonly Span[];
}

/** A size that the text gives. */
export interface Stated extends Size {
  readonly columnsFirst: boolean;
}

export type Line =
  | { readonly kind: "gap" | "title" }
  | { readonly kind: "fault"; readonly line: number; readonly error: FifteenError }
  | { readonly kind: "goal"; readonly line: number; readonly goal: Goal | "spiral"; readonly notes?: readonly string[] }
  /** Unlike a fault, it spoils every board of the text. */
  | { readonly kind: "refusal"; readonly line: number; readonly error: FifteenError }
  | { readonly kind: "data"; readonly line: number; readonly board: Board }
  /** One in a title holds only as far as the next title. */
  | { readonly kind: "size"; readonly size: Stated; readonly isInTitle?: boolean }
  | { readonly kind: "row"; readonly row: Row; readonly size?: Stated }
  /** A whole board, with marks between its rows. */
  | { readonly kind: "board"; readonly rows: readonly Row[]; readonly size?: Stated };

/** A text, at one of its lines. */
export interface Source {
  readonly lines: readonly string[];
  readonly at: number;
  /** That line, made plain. */
  readonly span: Span;
  readonly columnsFirst: boolean;
}

/** What begins at the source's line and how many lines it takes, 1 unless given. `undefined` if it is another format. */
export type Format = (source: Source) => { readonly found: Iterable<Line>; readonly length?: number } | undefined;

/** A spreadsheet's "#N/A" is a bad cell, not a comment. */
export const COMMENT = /(#(?![A-Z/0]+[!?]|N\/A)|\/\/).*/;

export const splitLines = (text: string): string[] => text.split(/\r\n?|\n/);

export const stated = (first: number, second: number, columnsFirst: boolean): Stated =>
  columnsFirst ? { rows: second, columns: first, columnsFirst } : { rows: first, columns: second, columnsFirst };

export const faultAt = (line: number, message: string, code: ErrorCode = "bad-text"): Line => ({
  kind: "fault",
  line,
  error: new FifteenError(code, message, { line, column: 1 }),
});

/** Writes each empty string, such as `""`, as a blank. */
export const withQuotedBlanks = (raw: string): string =>
  raw.replace(/"[^"]*"|'[^']*'/g, (quoted) => (quoted.slice(1, -1).trim() ? quoted : "_".padEnd(quoted.length)));

/** A line without its comment and quotes, and with every column in its place. */
export function plain(raw: string, line: number): Span {
  const text = raw
    .normalize("NFKC")
    .replace(COMMENT, "")
    .replace(/["'\ufeff]/g, " ")
    .replace(/[│┃║]/g, "|")
    .replace(/[–−]/g, "-");
  return { text, line, column: 1 };
}

/** The lines from `at` to the one that closes its brackets, or to the end, each through `clean`. */
export function bracketed({ lines, at, span: first }: Source, clean: (raw: string, line: number) => Span): Span[] {
  const spans: Span[] = [];
  let depth = 0;
  do {
    const span = clean(lines[at + spans.length], first.line + spans.length);
    spans.push(span);
    depth += span.text.replace(/[^[{(]/g, "").length - span.text.replace(/[^\]})]/g, "").length;
  } while (depth > 0 && at + spans.length < lines.length);
  return spans;
}

/** What the first format that takes each line makes of it, with the number of the last line that it took. */
export function* readWith(
  formats: readonly Format[],
  lines: readonly string[],
  columnsFirst: boolean,
  numberOf = (at: number): number => at + 1,
): Generator<[Line, number]> {
  for (let at = 0; at < lines.length; at++) {
    // In a spreadsheet's row, an empty string is an empty cell, and may lie outside the board.
    const raw = /[,;\t]/.test(lines[at]) || !/\d/.test(lines[at]) ? lines[at] : withQuotedBlanks(lines[at]);
    const source = { lines, at, span: plain(raw, numberOf(at)), columnsFirst };
    for (const format of formats) {
      const read = format(source);
      if (!read) continue;
      at += (read.length ?? 1) - 1;
      for (const line of read.found) yield [line, numberOf(at)];
      break;
    }
  }
}
