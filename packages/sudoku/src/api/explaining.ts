// The verbs that reason as a person does. They stand apart, so that a page can load their techniques later.
import {
  type OptionTable,
  PROGRESS_OPTIONS,
  type ProgressOptions,
  readOptions,
  refuse,
} from "@puzzlestack/stack/puzzle";
import { SudokuError } from "../model/error.js";
import * as explainer from "../solve/explain.js";
import * as hints from "../solve/hint.js";
import type { Stoppable } from "../solve/outcome.js";
import * as rater from "../solve/rate.js";
import { checkAsSet } from "../solve/solve.js";
import * as lister from "../solve/steps.js";
import { BoardGame } from "./board-game.js";
import { Game, withoutFog } from "./game.js";
import { type PuzzleInput, toBoard, toGivens } from "./input.js";

// These have no progress to tell, but take `onProgress`, so that one object can be handed to every verb.
const HINT_OPTIONS: OptionTable<hints.HintOptions> = {
  smart: { type: "switch" },
  patterns: { type: "switch" },
  without: { type: "other" },
  ...PROGRESS_OPTIONS,
};
const STEPS_OPTIONS: OptionTable<lister.StepsOptions> = {
  smart: { type: "switch" },
  technique: { type: "text" },
  chains: { type: "switch" },
  ...PROGRESS_OPTIONS,
};

/** Solves a puzzle as a person would. No step looks at the solution. Its progress is the empty squares filled. */
export function explain(puzzle: PuzzleInput, options?: ProgressOptions): explainer.Explanation {
  const [board, checked] = [toBoard(puzzle), readOptions(options, PROGRESS_OPTIONS, SudokuError)];
  checkAsSet(toGivens(board), checked);
  return explainer.explain(board, checked);
}

/** Rates a puzzle by its hardest step, when each step taken is the easiest one there is. */
export function rate(puzzle: PuzzleInput, options?: ProgressOptions): rater.Rating {
  const [board, checked] = [toGivens(puzzle), readOptions(options, PROGRESS_OPTIONS, SudokuError)];
  checkAsSet(board, checked);
  return rater.rate(board, checked);
}

/** Fog belongs to a game. A puzzle that is passed by itself is in plain sight. */
function toGame(from: Game | PuzzleInput, options: Stoppable): Game {
  const game = from instanceof BoardGame ? from : new Game(withoutFog(from));
  checkAsSet(game.puzzle, options);
  return game;
}

/** The first step from a game's `position` towards its next digit, or the mistake that must be mended first. */
export function hint(from: Game | PuzzleInput, options?: hints.HintOptions): hints.Hint {
  const checked = readOptions(options, HINT_OPTIONS, SudokuError);
  if (!Array.isArray(checked.without ?? [])) refuse("without", "a list of techniques", checked.without, SudokuError);
  return hints.hint(toGame(from, checked), checked);
}

/** Every step that applies to a game's `position`, easiest first, or all those of one technique. */
export function steps(from: Game | PuzzleInput, options?: lister.StepsOptions): lister.Steps {
  const checked = readOptions(options, STEPS_OPTIONS, SudokuError);
  return lister.steps(toGame(from, checked), checked);
}

/** The entries, and then the crossings out, that no solution agrees with. With several solutions, earlier squares are believed. */
export function findMistakes(from: Game | PuzzleInput, options?: Stoppable): hints.Mistake[] {
  const checked = readOptions(options, PROGRESS_OPTIONS, SudokuError);
  return hints.findMistakes(toGame(from, checked), checked);
}
