import type { ProgressOptions } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import { allows } from "./search.js";
import { solve } from "./solve.js";
import { nestedStep } from "./techniques/chains/nested/steps.js";
import { takeSteps } from "./techniques/ladder.js";
import { nextStep } from "./techniques/next-step.js";
import { Position } from "./techniques/position.js";
import type { Step } from "./techniques/step.js";

/** What is said when no step is left. */
export const ENDINGS = {
  solved: "The puzzle is solved.",
  none: "This puzzle has no solution.",
  multiple: "This puzzle has several solutions, and logic cannot choose between them from here.",
  beyond: "The next step is past the techniques that we know.",
} as const;

/** A puzzle's steps, each the easiest that there is at its turn. */
export interface Explanation {
  /** How many solutions there are. With none there are no steps; with several, only those true of them all. */
  readonly status: "unique" | "multiple" | "none";
  /** Whether the steps fill the board. If not, and the solution is unique, it lies past these techniques. */
  readonly solved: boolean;
  readonly steps: readonly Step[];
  /** A sentence on why the steps end. */
  readonly ending: string;
}

export function explain(board: Board, options: ProgressOptions): Explanation {
  const { givens = board } = board;
  const outcome = solve(givens, options);
  if (outcome.status === "none") return { status: "none", solved: false, steps: [], ending: ENDINGS.none };
  const { status, solution } = outcome;
  // A game goes on from where it stands, unless the player has erred or chosen among solutions.
  const isSound = givens === board || (status === "unique" && allows(board, solution));
  const position = new Position(isSound ? board : givens, status === "unique");
  const steps = takeSteps(position, {
    ...options,
    inWords: true,
    next: () => nextStep(position) ?? nestedStep(position, options),
  });
  const solved = position.isFull;
  return { status, solved, steps, ending: ENDINGS[solved ? "solved" : status === "unique" ? "beyond" : status] };
}
