// A game and a survey that need no reader but that of our own line. `game.ts` gives the same for any input.
import type { SavedGame } from "@puzzlestack/stack";
import { readOptions, revive } from "@puzzlestack/stack/puzzle";
import { lineOf, readOwnLine } from "../formats/native.js";
import type { Board } from "../model/board.js";
import { SudokuError } from "../model/error.js";
import { GameRules } from "../model/game.js";
import { indexOf, type Square } from "../model/grid.js";
import { checkMove, type Move } from "../model/move.js";
import * as legalMoves from "../solve/legal-moves.js";
import { cluesAt, cluesInFogAt } from "./board-rules.js";

export type Switches = { readonly strict: boolean; readonly smart: boolean };

/** A game of sudoku that begins from a board. */
export class BoardGame extends GameRules {
  /** The game that `toJSON` saved. Throws {@link SudokuError} with the code "bad-save" if it is damaged. */
  static fromJSON(saved: SavedGame<Move> & Partial<Switches>): BoardGame {
    return BoardGame.revived(saved, () => new BoardGame(readOwnLine(saved.puzzle)));
  }

  /** Plays a save's moves on the game that `begin` makes of its puzzle. */
  protected static revived<Game extends BoardGame>(
    saved: SavedGame<Move> & Partial<Switches>,
    begin: () => Game,
  ): Game {
    const play = (game: Game, move: Move): boolean => {
      checkMove(move, game.puzzle.size);
      return game.makeMove(move).status === "moved";
    };
    const game = revive(saved, { fields: ["strict", "smart"], begin, play }, SudokuError);
    game.strict = saved.strict === true;
    game.smart = saved.smart === true;
    return game;
  }

  /** What `cluesAt` says of a square, as far as the fog lets it be seen. */
  cluesAt(square: Square): string[] {
    return this.fogged.length > 0 ? cluesInFogAt(this, square) : cluesAt(this.puzzle, square);
  }

  /** An independent game with the same moves. */
  copy(): BoardGame {
    return this.copyTo(new BoardGame(this.opening));
  }

  /** The game as plain data. */
  toJSON(): SavedGame<Move> & Switches {
    const { strict, smart } = this;
    const moves = this.history.moves.map(({ move }) => move);
    return { puzzle: lineOf(this.opening), strict, smart, moves, cursor: this.history.cursor };
  }

  /** Makes this game's moves in a new game of the same opening. */
  protected copyTo<Game extends BoardGame>(twin: Game): Game {
    for (const turn of this.history.moves) twin.takeTurn(turn);
    while (twin.history.cursor > this.history.cursor) twin.undo();
    twin.strict = this.strict;
    twin.smart = this.smart;
    return twin;
  }

  protected smartMoves(square: Square): readonly number[] {
    return legalMoves.survey(this.board, { smart: true }).legalMoves[indexOf(this.puzzle.grid, square)];
  }
}

/** Finds the legal moves of every square. */
export function surveyBoard(board: Board, options?: legalMoves.SurveyOptions): legalMoves.Survey {
  return legalMoves.survey(board, readOptions(options, { smart: { type: "switch" } }, SudokuError));
}
