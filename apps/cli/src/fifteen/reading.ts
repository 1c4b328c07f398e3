// How the verbs that take boards read them.
import {
  type Board,
  type Entry,
  FifteenError,
  type GoalInput,
  type ParseOptions,
  parseGoal,
  reachableGoals,
} from "@puzzlestack/fifteen";

const TILES = /^(?!.*\.[a-z]{2,}$).*\d.*[\s,;/|-].*\d|^[\da-fx_.]{4,}$/;
const LINK = /^https?:|[#?].*[\d=]/;
export const LOOKS_LIKE_BOARD = new RegExp(`${TILES.source}|${LINK.source}`, "is");

export const parseOptions = (args: { "columns-first"?: boolean }, note: (said: string) => unknown): ParseOptions => ({
  columnsFirst: args["columns-first"],
  onNote: (said) => note(said.includes("rows by columns") ? `${said} For width by height, add --columns-first.` : said),
});

/** That of `--goal`, or else of the text. */
export const goalFor = (args: { goal?: GoalInput; "columns-first"?: boolean }, text: string): GoalInput | undefined =>
  args.goal ?? parseGoal(text, { columnsFirst: args["columns-first"] });

/** A board of another size than its goal, or one that `check` refuses, is a fault at its line, which costs only itself. */
export function fitEntry(entry: Entry, goal: GoalInput | undefined, check?: (board: Board) => unknown): Entry {
  if (entry.status === "invalid") return entry;
  try {
    if (typeof goal === "object") reachableGoals(entry.board, goal);
    check?.(entry.board);
    return entry;
  } catch (error) {
    if (!(error instanceof FifteenError)) throw error;
    const { line } = entry;
    return { status: "invalid", line, error: new FifteenError(error.code, error.message, { line, column: 1 }) };
  }
}
