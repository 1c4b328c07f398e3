import type { SavedGame } from "@puzzlestack/stack";
import { Board } from "../model/board.js";
import type { Move } from "../model/move.js";
import type { Survey, SurveyOptions } from "../solve/legal-moves.js";
import { onlySolution } from "../solve/solve.js";
import { BoardGame, type Switches, surveyBoard } from "./board-game.js";
import { type PuzzleInput, toBoard } from "./input.js";

/** Fog clears by the solution, so a puzzle in fog is given it. */
function solvedForFog(board: Board): Board {
  const { values, marks, givens, variant } = board;
  const solution = variant?.fog && /^$|\./.test(variant.solution ?? "") && onlySolution(givens ?? board);
  if (!solution) return board;
  const solved = { ...variant, solution };
  return new Board(values, marks, givens && new Board(givens.values, givens.marks, undefined, solved), solved);
}

/** A game of sudoku: a puzzle, its moves and an undo cursor. */
export class Game extends BoardGame {
  constructor(puzzle: PuzzleInput) {
    super(solvedForFog(toBoard(puzzle)));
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

/** The same puzzle or position, to be played in plain sight. */
export function withoutFog(puzzle: PuzzleInput): Board {
  const board = toBoard(puzzle);
  const { values, marks, givens, variant } = board;
  return variant?.fog ? new Board(values, marks, givens && withoutFog(givens), { ...variant, fog: undefined }) : board;
}

/** Finds the legal moves of every square. */
export function survey(puzzle: PuzzleInput, options?: SurveyOptions): Survey {
  return surveyBoard(toBoard(puzzle), options);
}
