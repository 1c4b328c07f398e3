// An input of boards, as a batch reads it.
import { type Board, type Entry, type GoalInput, parseAll } from "@puzzlestack/fifteen";
import type { Batch } from "../shared/batch.js";
import type { Piece, Source } from "../shared/chunks.js";
import { openInput, readText } from "../shared/input.js";
import { atInput, noteOnce } from "../shared/report.js";
import { fitEntry, goalFor, LOOKS_LIKE_BOARD, parseOptions } from "./reading.js";

export type Read = Extract<Entry, { status: "read" }>;

export interface BoardArguments {
  readonly input?: string;
  readonly goal?: GoalInput;
  readonly "columns-first"?: boolean;
}

interface Boards {
  /** That of `--goal`, or else of the input. */
  readonly goal: GoalInput | undefined;
  readonly source: Source<Read, Board> & Pick<Batch<Read, Board, never, never>, "input" | "locatesErrors">;
}

const PIECE_ENTRIES = 500;

/** The offsets count lines. */
function* piecesOf(all: Iterable<Entry>, fit: (entry: Entry) => Entry): Generator<Piece<Read>> {
  let [entries, offset]: [Entry[], number] = [[], 0];
  for (const entry of all) {
    offset = entry.line;
    if (entries.push(fit(entry)) < PIECE_ENTRIES) continue;
    yield { entries, offset };
    entries = [];
  }
  yield { entries, offset };
}

/** `check` throws for a board that the verb cannot take. */
export async function openBoards(args: BoardArguments, check?: (board: Board) => unknown): Promise<Boards> {
  const input = openInput(args.input, LOOKS_LIKE_BOARD);
  // Read whole, since a goal line anywhere holds for every board.
  const text = await readText(input);
  const goal = atInput(input, () => goalFor(args, text));
  const pieces = piecesOf(parseAll(text, parseOptions(args, noteOnce)), (entry) => fitEntry(entry, goal, check));
  const length = text.trimEnd().split("\n").length;
  const puzzleOf = ({ board }: Read): Board => board;
  return { goal, source: { input, pieces, length, looksAhead: true, locatesErrors: true, puzzleOf } };
}
