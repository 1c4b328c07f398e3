// An input as rows, if it holds them. The readers are loaded only for a text that names a `puzzle`.
import { PuzzleError } from "@puzzlestack/stack/puzzle";
import { type Input, peek, textPieces } from "../input.js";
import { atInput, locate, UsageError } from "../report.js";
import type { Layout, Parse } from "./read.js";
import { puzzleIn, type Row, refusalOf } from "./row.js";

/** The rows that were read together. `offset` is how far into the input they reach. */
interface RowPiece {
  readonly rows: readonly Row[];
  readonly offset: number;
}

export interface Rows {
  readonly input: Input;
  readonly pieces: AsyncIterable<RowPiece> | Iterable<RowPiece>;
  /** That of CSV, which the output keeps. */
  readonly delimiter?: string;
}

/** The most characters that may come before the first row's puzzle ends. */
const LONGEST_HEAD = 50_000_000;
const LONGEST_TITLE = 2000;

/** Whether rows may yet follow. A program that sends a puzzle and waits for the answer must not be kept waiting. */
function mayLeadToRows(head: string): boolean {
  if (/^\s*(\[\s*)?\{/.test(head)) return head.length < LONGEST_HEAD && !/^\s*\{.*\}\s*\n/.test(head);
  return head.length < LONGEST_TITLE && !/[^\s,;]{16}.*\n|([\d.][^\n\d.]{0,3}){16}.*\n/.test(head);
}

async function* piecesOf(input: Input, layout: Layout, parse: Parse): AsyncGenerator<RowPiece> {
  const reader = layout.createReader();
  let offset = 0;
  let latest: Row | undefined;
  try {
    for await (const text of textPieces(input, { isExact: true })) {
      offset += text.length;
      const rows = reader.read(text);
      latest = rows.at(-1) ?? latest;
      yield { rows, offset };
    }
  } catch (error) {
    throw error instanceof PuzzleError ? new Error(locate(input.name, error)) : error;
  }
  const rows = reader.end();
  const [last, { pending }] = [rows.at(-1) ?? latest, reader.remarks];
  if (!last) throw new UsageError(`${input.name} has no row below its header.`);
  yield { rows, offset };
  // It may be about all the rows, which are answered by now.
  const refusalWith = (below: string): PuzzleError | undefined => refusalOf(() => parse(puzzleIn(last) + below));
  const refusal = pending && !refusalWith("") && refusalWith(pending);
  if (refusal) throw new UsageError(`${input.name}, below the last row: ${refusal.message}`);
}

/** Gives nothing for any other input, which can then be read as usual. `parse` throws for a cell that is no puzzle. */
export async function openRows(input: Input, parse: Parse): Promise<Rows | undefined> {
  for await (const { head, isWhole } of peek(input)) {
    if (/\bpuzzle\s*["',;\t\r\n]/i.test(head)) {
      const { layoutOf } = await import("./read.js");
      const layout = atInput(input, () => layoutOf(head, isWhole, parse));
      if (typeof layout === "object")
        return { input, pieces: piecesOf(input, layout, parse), delimiter: layout.delimiter };
      if (layout === "none") return undefined;
      if (layout === "unfinished") continue;
    }
    if (!mayLeadToRows(head)) return undefined;
  }
  return undefined;
}

/** The puzzle of the only row, for a verb that takes no more. */
export async function onlyPuzzle({ input, pieces }: Rows, read = puzzleIn): Promise<string> {
  const all: Row[] = [];
  for await (const { rows } of pieces) {
    all.push(...rows.slice(0, 2));
    if (all.length > 1) throw new UsageError(`${input.name} holds several puzzles, and this takes one.`);
  }
  const [row] = all;
  return atInput(input, () => {
    if (row.fault) throw row.fault;
    return read(row);
  });
}
