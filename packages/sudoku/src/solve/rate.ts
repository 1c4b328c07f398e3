import type { ProgressOptions } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import { type Level, levelOf } from "./levels.js";
import { solve } from "./solve.js";
import { ratingSteps } from "./techniques/chains/nested/steps.js";
import { hardestOf, takeSteps } from "./techniques/ladder.js";
import { Position } from "./techniques/position.js";
import type { Technique } from "./techniques/table.js";

/** How hard a puzzle is: on the Explainer scale, or by level alone if it has rules. */
export type Rating =
  /** A board that is full already has the rating 0 and no hardest technique. */
  | {
      readonly status: "rated";
      readonly rating: number;
      readonly level: Level;
      readonly hardest: Technique | null;
      /** Given for a puzzle with rules, whose `rating` is a grade of our own and no Explainer rating: show its level. */
      readonly scale?: "rules";
    }
  /** It has one solution, which these techniques do not reach. */
  | { readonly status: "beyond"; readonly level: "diabolical" }
  | { readonly status: "multiple" | "none" };

export function rate(board: Board, options: ProgressOptions): Rating {
  const { status } = solve(board, options);
  if (status !== "unique") return { status };
  const position = new Position(board, true);
  const steps = takeSteps(position, { ...options, next: ratingSteps(position, options) });
  if (!position.isFull) return { status: "beyond", level: "diabolical" };
  const hardest = hardestOf(steps);
  const rating = hardest?.rating ?? 0;
  const rated = { status: "rated", rating, level: levelOf(rating), hardest: hardest?.technique ?? null } as const;
  return board.grid.isClassic ? rated : { ...rated, scale: "rules" };
}
