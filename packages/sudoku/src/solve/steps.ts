import { checkIn } from "@puzzlestack/stack/puzzle";
import { Board } from "../model/board.js";
import { SudokuError } from "../model/error.js";
import type { GameRules } from "../model/game.js";
import { boardOf, type HintOptions } from "./hint.js";
import { allows } from "./search.js";
import { solve } from "./solve.js";
import { nestedStep } from "./techniques/chains/nested/steps.js";
import { worthTrying } from "./techniques/ladder.js";
import { allMethods, methodsFor, stepsBy } from "./techniques/methods.js";
import { Position } from "./techniques/position.js";
import type { Step } from "./techniques/step.js";
import { techniqueNamed } from "./techniques/table.js";

/** Which steps to list. */
export interface StepsOptions extends Pick<HintOptions, "smart" | "shouldStop"> {
  /** Only this technique, by any of its names. */
  readonly technique?: string;
  /** With `false`, no chains, which take the most time. Forcing chains are listed only if nothing else is. */
  readonly chains?: boolean;
}

/** The steps that a position allows. */
export interface Steps {
  /** How many solutions the puzzle has, or "mistake" if the position has left them all. With none left, there are no steps. */
  readonly status: "unique" | "multiple" | "none" | "mistake";
  /** Easiest first. Of a technique's steps that change the same, one is given. */
  readonly steps: readonly Step[];
}

function effectOf({ technique, placements, eliminations }: Step): string {
  const changes = [placements, eliminations].map((some) => some.map((at) => [at.row, at.column, at.digit]).sort());
  return `${technique} ${changes.join("/")}`;
}

function statusOf({ puzzle, position, fogged }: GameRules, options: StepsOptions): Steps["status"] {
  const outcome = solve(puzzle, options);
  if (outcome.status === "none" || allows(position, outcome.solution)) return outcome.status;
  const isLost =
    fogged.length > 0 ||
    position.clashes().length > 0 ||
    solve(new Board(position.values, position.masks(), undefined, position.variant), options).status === "none";
  return isLost ? "mistake" : outcome.status;
}

export function steps(game: GameRules, options: StepsOptions): Steps {
  const technique = options.technique === undefined ? undefined : techniqueNamed(options.technique);
  const status = statusOf(game, options);
  if (status === "none" || status === "mistake") return { status, steps: [] };
  const position = new Position(boardOf(game, options), status === "unique" && game.fogged.length === 0);
  const methods = (
    technique ? methodsFor(position.grid, technique) : worthTrying(position, allMethods(position.grid))
  ).filter(({ kind }) => kind === "pattern" || options.chains !== false);
  const found = new Map<string, Step>();
  for (const method of methods) {
    if (method.kind === "forcing" && found.size > 0) break;
    checkIn(options, SudokuError);
    for (const step of stepsBy(method, position)) {
      if (technique && step.technique !== technique) continue;
      const effect = effectOf(step);
      if (!found.has(effect)) found.set(effect, step);
    }
  }
  const nested = found.size === 0 && !technique && options.chains !== false && nestedStep(position, options);
  if (nested) return { status, steps: [nested] };
  return { status, steps: [...found.values()].sort((one, other) => one.rating - other.rating) };
}
