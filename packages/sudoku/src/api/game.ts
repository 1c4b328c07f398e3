import type { SavedGame } from "@puzzlestack/stack";
import { readOptions, revive } from "@puzzlestack/stack/puzzle";
import { textOf } from "../formats/format.js";
import { SudokuError } from "../model/error.js";
import { GameRules } from "../model/game.js";
import { indexOf, type Square } from "../model/grid.js";
import { checkMove, type Move } from "../model/move.js";
import * as legalMoves from "../solve/legal-moves.js";
import { type PuzzleInput, toBoard } from "./input.js";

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
    return legalMoves.survey(this.board, { smart: true }).legalMoves[indexOf(this.puzzle.grid, square)];
  }
}

/** Finds the legal moves of every square. */
export function survey(puzzle: PuzzleInput, options?: legalMoves.SurveyOptions): legalMoves.Survey {
  return legalMoves.survey(toBoard(puzzle), readOptions(options, { smart: { type: "switch" } }, SudokuError));
}
