// An input of boards, as a batch reads it.
import { type Board, type Entry, type GoalInput, parse, parseAll, reachableGoals } from "@puzzlestack/fifteen";
import type { Batch } from "../shared/batch.js";
import type { Piece, Source } from "../shared/chunks.js";
import { openInput, readText } from "../shared/input.js";
import { atInput, noteOnce } from "../shared/report.js";
import { openRows, type Rows } from "../shared/rows/open.js";
import { fitEntry, goalFor, LOOKS_LIKE_BOARD, parseOptions } from "./reading.js";

export type Read = Extract<Entry, { status: "read" }>;

export interface BoardArguments {
  readonly input?: string;
  readonly goal?: GoalInput;
  readonly "columns-first"?: boolean;
}

interface Boards {
  /** That of `--goal`, or else of the board's row or input. */
  goalOf(board: Board): GoalInput | undefined;
  readonly source: Source<Read, Board> & Pick<Batch<Read, Board, never, never>, "input" | "rows" | "locatesErrors">;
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

/** The same for equal goals. */
export const keyOf = (goal: GoalInput | undefined): string => JSON.stringify(goal ?? null);
const puzzleOf = ({ board }: Read): Board => board;

/** Each row has a goal of its own. */
async function boardsOfRows(rows: Rows, args: BoardArguments, check?: (board: Board) => unknown): Promise<Boards> {
  const [{ entriesOf }, { puzzleIn }] = [
    await import("../shared/rows/answer.js"),
    await import("../shared/rows/row.js"),
  ];
  const goals = new WeakMap<Board, GoalInput | undefined>();
  const pieces = entriesOf<Read>(rows, (row) => {
    const text = puzzleIn(row);
    const [board, goal] = [parse(text, parseOptions(args, noteOnce)), goalFor(args, text)];
    if (typeof goal === "object") reachableGoals(board, goal);
    check?.(board);
    goals.set(board, goal);
    return { status: "read", line: row.line, board };
  });
  const goalOf = (board: Board): GoalInput | undefined => goals.get(board);
  const areAlike = (one: Board, other: Board): boolean => keyOf(goalOf(one)) === keyOf(goalOf(other));
  const { input } = rows;
  return { goalOf, source: { input, rows, pieces, length: input.size, looksAhead: true, puzzleOf, areAlike } };
}

/** `check` throws for a board that the verb cannot take. */
export async function openBoards(args: BoardArguments, check?: (board: Board) => unknown): Promise<Boards> {
  const input = openInput(args.input, LOOKS_LIKE_BOARD);
  const rows = await openRows(input, parse);
  if (rows) return boardsOfRows(rows, args, check);
  // Read whole, since a goal line anywhere holds for every board.
  const text = await readText(input);
  const goal = atInput(input, () => goalFor(args, text));
  const pieces = piecesOf(parseAll(text, parseOptions(args, noteOnce)), (entry) => fitEntry(entry, goal, check));
  const length = text.trimEnd().split("\n").length;
  return { goalOf: () => goal, source: { input, pieces, length, looksAhead: true, locatesErrors: true, puzzleOf } };
}
