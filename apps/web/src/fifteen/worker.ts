import { type Board, generate, hint, type Outcome, parseAll, review, solve } from "@puzzlestack/fifteen";
import { expose } from "comlink";
import { faultOf, type Opened } from "../shared/fault.js";

/** Par is found unasked, so it must not hold a hint back for long. */
const PAR_MS = 6000;

const api = {
  generate,
  hint,
  review,
  par(board: Board, quick: boolean): Outcome {
    const deadline = Date.now() + PAR_MS;
    return solve(board, { quick, shouldStop: () => Date.now() > deadline });
  },
  open(text: string, index: number): Opened<Board> {
    const notes: string[] = [];
    const entries = [...parseAll(text, { onNote: (note) => notes.push(note) })];
    const entry = entries[index];
    return entry.status === "read" ? { found: entry.board, count: entries.length, notes } : faultOf(entry.error);
  },
};

export type Api = typeof api;
expose(api);
