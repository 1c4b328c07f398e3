import type { ProgressOptions } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import { type Level, levelOf } from "./levels.js";
import { solve } from "./solve.js";
import { ratingSteps } from "./techniques/chains/nested/summit.js";
import { climb, hardestOf } from "./techniques/climb.js";
import type { Technique } from "./techniques/names.js";
import { Position } from "./techniques/position.js";
import type { AnyTechnique } from "./techniques/rules/names.js";

/** How hard a puzzle is: on the Explainer scale, or by level alone if it has rules. */
export type Rating<Name extends string = Technique> =
  /** A board that is full already has the rating 0 and no hardest technique. */
  | {
      readonly status: "rated";
      readonly rating: number;
      readonly level: Level;
      readonly hardest: Name | null;
      /** Given for a puzzle with rules, whose `rating` is a grade of our own and no Explainer rating: show its level. */
      readonly scale?: "rules";
    }
  /** It has one solution, which these techniques do not reach. */
  | { readonly status: "beyond"; readonly level: "diabolical" }
  | { readonly status: "multiple" | "none" };

export function rate(board: Board, options: ProgressOptions): Rating<AnyTechnique> {
  const { status } = solve(board, options);
  if (status !== "unique") return { status };
  const position = new Position(board, true);
  const steps = climb(position, { ...options, next: ratingSteps(position, options) });
  if (!position.isFull) return { status: "beyond", level: "diabolical" };
  const hardest = hardestOf(steps);
  const rating = hardest?.rating ?? 0;
  const rated = { status: "rated", rating, level: levelOf(rating), hardest: hardest?.technique ?? null } as const;
  return board.grid.isClassic ? rated : { ...rated, scale: "rules" };
}
