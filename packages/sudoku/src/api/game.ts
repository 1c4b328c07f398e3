import type { SavedGame } from "@puzzlestack/stack";
import type { Move } from "../model/move.js";
import type { Survey, SurveyOptions } from "../solve/legal-moves.js";
import { BoardGame, type Switches, surveyBoard } from "./board-game.js";
import { type PuzzleInput, toBoard } from "./input.js";

/** A game of sudoku: a puzzle, its moves and an undo cursor. */
export class Game extends BoardGame {
  constructor(puzzle: PuzzleInput) {
    super(toBoard(puzzle));
  }

  /** The game that `toJSON` saved. Throws {@link SudokuError} with the code "bad-save" if it is damaged. */
  static override fromJSON(saved: SavedGame<Move> & Partial<Switches>): Game {
    return BoardGame.revived(saved, () => new Game(saved.puzzle));
  }

  /** An independent game with the same moves. */
  override copy(): Game {
    return this.copyTo(new Game(this.opening));
  }
}

/** Finds the legal moves of every square. */
export function survey(puzzle: PuzzleInput, options?: SurveyOptions): Survey {
  return surveyBoard(toBoard(puzzle), options);
}
