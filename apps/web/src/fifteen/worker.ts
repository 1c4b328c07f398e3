import { type Board, generate, type Hint, hint, LIMITS, parseAll, review } from "@puzzlestack/fifteen";
import { expose } from "comlink";
import { faultOf, type Opened } from "../shared/fault.js";

/** After this long, par and hints make do with the best solution found. */
const PATIENCE_MS = 4000;

/** The last plan. While the player follows it, no search is needed. */
let previous: Hint | undefined;

const api = {
  generate,
  review,
  quickPar: (board: Board): Hint | undefined => hint(board, { quick: true }),
  /** With `isPatient`, it looks for the fewest moves for however long that takes. */
  plan(board: Board, isPatient: boolean): Hint | undefined {
    const deadline = isPatient ? Number.POSITIVE_INFINITY : Date.now() + PATIENCE_MS;
    const isGoodEnough = !isPatient || previous?.optimal || board.tiles.length > LIMITS.optimalSquares;
    previous = hint(board, { previous: isGoodEnough ? previous : undefined, shouldStop: () => Date.now() > deadline });
    return previous;
  },
  open(text: string, index: number): Opened<Board> {
    const notes: string[] = [];
    const entries = [...parseAll(text, { onNote: (note) => notes.push(note) })];
    const entry = entries[index];
    return entry.status === "read"
      ? { found: entry.board, count: entries.length, notes }
      : { ...faultOf(entry.error), count: entries.length };
  },
};

export type Api = typeof api;
expose(api);
