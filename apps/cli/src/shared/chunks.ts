// Cuts a stream of puzzles into the units of work of a batch.
import type { PuzzleError } from "@puzzlestack/stack/puzzle";
import type { Row } from "./rows/row.js";

interface Invalid {
  readonly row?: Row;
  readonly status: "invalid";
  readonly error: PuzzleError;
}

export interface Read {
  readonly status: "read";
  /** The row that held it, if the input has rows. */
  readonly row?: Row;
}

/** The entries that were read together. `offset` is how far into the input they reach. */
export interface Piece<Entry extends Read> {
  readonly entries: readonly (Entry | Invalid)[];
  readonly offset: number;
  /** Whether the sender waits for the answers so far, so that none may be held back. */
  readonly isAwaited?: boolean;
}

export interface Source<Entry extends Read, Puzzle> {
  readonly pieces: AsyncIterable<Piece<Entry>> | Iterable<Piece<Entry>>;
  /** The last offset, where that is known beforehand. */
  readonly length: number | undefined;
  /** Whether the first entry waits until it is known if there is a second. Otherwise none counts as alone. */
  readonly looksAhead: boolean;
  puzzleOf(entry: Entry): Puzzle;
  /** Whether a puzzle may take so long that it gets a chunk to itself. */
  isSlow?(puzzle: Puzzle): boolean;
  /** Whether two puzzles may share a chunk. */
  areAlike?(one: Puzzle, other: Puzzle): boolean;
}

/** Puzzles that follow each other, or one fault. */
export interface Chunk<Puzzle> {
  readonly puzzles: readonly Puzzle[];
  readonly fault?: PuzzleError;
  /** Those of the puzzles or the fault, if the input has rows. */
  readonly rows: readonly Row[];
  /** Whether the input holds nothing else. */
  readonly isAlone: boolean;
  readonly offset: number;
}

export async function* chunksOf<Entry extends Read, Puzzle>(
  source: Source<Entry, Puzzle>,
  sizeOfNext: () => number,
): AsyncGenerator<Chunk<Puzzle>> {
  let start = 0;
  function* cut({ entries, offset }: Piece<Entry>, isAlone: boolean): Generator<Chunk<Puzzle>> {
    for (let next = 0; next < entries.length; ) {
      const [first, size] = [entries[next], sizeOfNext()];
      const fault = first.status === "invalid" ? first.error : undefined;
      const puzzles: Puzzle[] = [];
      for (
        let entry = first;
        entry?.status === "read" && puzzles.length < size;
        entry = entries[next + puzzles.length]
      ) {
        const puzzle = source.puzzleOf(entry);
        if (puzzles.length > 0 && source.areAlike?.(puzzles[0], puzzle) === false) break;
        const isSlow = source.isSlow?.(puzzle);
        if (!isSlow || puzzles.length === 0) puzzles.push(puzzle);
        if (isSlow) break;
      }
      const count = fault ? 1 : puzzles.length;
      const rows = first.row ? entries.slice(next, next + count).flatMap(({ row }) => row ?? []) : [];
      next += count;
      yield { puzzles, fault, rows, isAlone, offset: start + ((offset - start) * next) / entries.length };
    }
    start = offset;
  }

  let held: Piece<Entry> | undefined = source.looksAhead ? { entries: [], offset: 0 } : undefined;
  for await (const next of source.pieces) {
    const piece: Piece<Entry> = held ? { ...next, entries: held.entries.concat(next.entries) } : next;
    held = held && piece.entries.length < (next.isAwaited ? 1 : 2) ? piece : undefined;
    if (!held) yield* cut(piece, false);
  }
  if (held) yield* cut(held, true);
}
