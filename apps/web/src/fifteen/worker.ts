import {
  type Board,
  check,
  FifteenError,
  type Goal,
  generate,
  goalBoard,
  type Hint,
  hint,
  type Progress,
  parseAll,
  parseGoal,
  review,
} from "@puzzlestack/fifteen";
import { expose } from "comlink";
import { faultOf, type Opened } from "../shared/workers/fault.js";
import { sendProgress } from "../shared/workers/progress.js";

/** After this long, par and hints make do with the best solution found. */
const PATIENCE_MS = 4000;

/** The last plan. While the player follows it, no search is needed. */
let previous: Hint | undefined;

const onProgress = (progress: Progress): void =>
  sendProgress(progress.stage === "tables" ? progress : { count: `${progress.lowerBound}+ moves` });

const api = {
  generate,
  check,
  review,
  quickPar: (board: Board, goal: Goal): Hint | undefined => hint(board, { goal, quick: true }),
  /** With `isPatient`, it looks for the fewest moves for however long that takes. */
  plan(board: Board, goal: Goal, isPatient: boolean): Hint | undefined {
    const deadline = isPatient ? Number.POSITIVE_INFINITY : Date.now() + PATIENCE_MS;
    previous = hint(board, {
      goal,
      onProgress,
      previous,
      improve: isPatient,
      shouldStop: () => Date.now() > deadline,
    });
    return previous;
  },
  open(text: string, index: number): Opened<{ board: Board; goal: Goal | undefined }> {
    const notes: string[] = [];
    const entries = [...parseAll(text, { onNote: (note) => notes.push(note) })];
    const entry = entries[index];
    const count = entries.length;
    if (entry.status === "invalid") return { ...faultOf(entry.error), count };
    try {
      const stated = parseGoal(text);
      // This refuses a goal of another size.
      const fitted = stated && goalBoard(entry.board, stated);
      const goal = stated === "spiral" ? fitted : stated;
      return { found: { board: entry.board, goal }, count, notes };
    } catch (error) {
      if (error instanceof FifteenError) return { ...faultOf(error), count };
      throw error;
    }
  },
};

export type Api = typeof api;
expose(api);
