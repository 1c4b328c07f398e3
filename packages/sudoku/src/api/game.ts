import type { SavedGame } from "@puzzlestack/stack";
import { nameValue, revive } from "@puzzlestack/stack/puzzle";
import { textOf } from "../formats/format.js";
import { SudokuError } from "../model/error.js";
import { GameRules } from "../model/game.js";
import { indexOf, type Square } from "../model/grid.js";
import { checkMove, type Move } from "../model/move.js";
import * as hints from "../solve/hint.js";
import { survey } from "../solve/legal-moves.js";
import type { Stoppable } from "../solve/search.js";
import { checkAsSet } from "../solve/solve.js";
import * as lister from "../solve/steps.js";
import { type PuzzleInput, toBoard, toOptions } from "./input.js";

type Switches = { readonly strict: boolean; readonly smart: boolean };

/** A game of sudoku: a puzzle, its moves and an undo cursor. */
export class Game extends GameRules {
  constructor(puzzle: PuzzleInput) {
    super(toBoard(puzzle));
  }

  /** The game that {@link Game.toJSON} saved. Throws {@link SudokuError} with the code "bad-save" if it is damaged. */
  static fromJSON(saved: SavedGame<Move> & Partial<Switches>): Game {
    const play = (game: Game, move: Move): boolean => {
      checkMove(move, game.puzzle.size);
      return game.makeMove(move).status === "moved";
    };
    const game = revive(saved, { fields: ["strict", "smart"], begin: () => new Game(saved.puzzle), play }, SudokuError);
    game.strict = saved.strict === true;
    game.smart = saved.smart === true;
    return game;
  }

  /** An independent game with the same moves. */
  copy(): Game {
    const twin = new Game(this.opening);
    for (const turn of this.history.moves) twin.takeTurn(turn);
    while (twin.history.cursor > this.history.cursor) twin.undo();
    twin.strict = this.strict;
    twin.smart = this.smart;
    return twin;
  }

  /** The game as plain data. */
  toJSON(): SavedGame<Move> & Switches {
    const { strict, smart } = this;
    const moves = this.history.moves.map(({ move }) => move);
    return { puzzle: textOf(this.opening), strict, smart, moves, cursor: this.history.cursor };
  }

  protected smartMoves(square: Square): readonly number[] {
    return survey(this.board, { smart: true }).legalMoves[indexOf(this.puzzle.grid, square)];
  }
}

function toGame(from: Game | PuzzleInput, options: Stoppable | undefined): Game {
  const game = from instanceof Game ? from : new Game(from);
  checkAsSet(game.puzzle, toOptions(options));
  return game;
}

function toStepOptions(options?: hints.HintOptions & lister.StepsOptions): hints.HintOptions & lister.StepsOptions {
  const checked = toOptions(options);
  const refuse = (name: keyof typeof checked, kind: string): never => {
    throw new SudokuError("bad-option", `${name} must be ${kind}, not ${nameValue(checked[name])}.`);
  };
  for (const flag of ["patterns", "chains"] as const)
    if (typeof (checked[flag] ?? false) !== "boolean") refuse(flag, "true or false");
  if (!Array.isArray(checked.without ?? [])) refuse("without", "a list of techniques");
  return checked;
}

/** The easiest step from a game's `position`, or the mistake that must be mended first. */
export function hint(from: Game | PuzzleInput, options?: hints.HintOptions): hints.Hint {
  return hints.hint(toGame(from, options), toStepOptions(options));
}

/** Every step that applies to a game's `position`, easiest first, or all those of one technique. */
export function steps(from: Game | PuzzleInput, options?: lister.StepsOptions): lister.Steps {
  return lister.steps(toGame(from, options), toStepOptions(options));
}

/** The entries, and then the crossings out, that no solution agrees with. With several solutions, earlier squares are believed. */
export function findMistakes(from: Game | PuzzleInput, options?: Stoppable): hints.Mistake[] {
  return hints.findMistakes(toGame(from, options), toOptions(options));
}
