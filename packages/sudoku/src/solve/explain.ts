import type { ProgressOptions } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import { ENDINGS } from "./endings.js";
import { allows } from "./search.js";
import { solve } from "./solve.js";
import { summitStep } from "./techniques/chains/nested/summit.js";
import { climb } from "./techniques/climb.js";
import { nextStep } from "./techniques/ladder.js";
import type { Technique } from "./techniques/names.js";
import { Position } from "./techniques/position.js";
import type { AnyTechnique } from "./techniques/rules/names.js";
import type { Step } from "./techniques/step.js";

/** A puzzle's steps, each the easiest that there is at its turn. */
export interface Explanation<Name extends string = Technique> {
  /** How many solutions there are. With none there are no steps; with several, only those true of them all. */
  readonly status: "unique" | "multiple" | "none";
  /** Whether the steps fill the board. If not, and the solution is unique, it lies past these techniques. */
  readonly solved: boolean;
  readonly steps: readonly Step<Name>[];
  /** A sentence on why the steps end. */
  readonly ending: string;
}

export function explain(board: Board, options: ProgressOptions): Explanation<AnyTechnique> {
  const { givens = board } = board;
  const outcome = solve(givens, options);
  if (outcome.status === "none") return { status: "none", solved: false, steps: [], ending: ENDINGS.none };
  const { status, solution } = outcome;
  // A game goes on from where it stands, unless the player has erred or chosen among solutions.
  const isSound = givens === board || (status === "unique" && allows(board, solution));
  const position = new Position(isSound ? board : givens, status === "unique");
  const steps = climb(position, {
    ...options,
    inWords: true,
    next: () => nextStep(position) ?? summitStep(position, options),
  });
  const solved = position.isFull;
  return { status, solved, steps, ending: ENDINGS[solved ? "solved" : status === "unique" ? "beyond" : status] };
}
