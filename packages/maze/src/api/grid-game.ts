import type { SavedGame } from "@puzzlestack/stack";
import { checkChoice, type MoveResult, revive } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../model/error.js";
import { GridGameRules, type GridMove, type SavedGridMove } from "../model/grid-game.js";
import { asGridMaze } from "../model/grid-maze.js";
import { checkSquare, DIRECTIONS } from "../model/maze.js";
import { checkGridEdit, optionsOf, refuse } from "./arguments.js";
import { toText } from "./format.js";
import { type AnyMazeInput, toAnyMaze } from "./input.js";

function checkMove(move: GridMove): void {
  if (typeof move === "string") checkChoice("a direction", move, DIRECTIONS, MazeError);
  else if (typeof move !== "object" || move === null)
    refuse("a move", "a direction, a run, a heading, a square or an edit", move);
  else if ("kind" in move) checkGridEdit(move);
  else if ("heading" in move) {
    const { heading } = optionsOf(move, { run: "boolean" });
    if (!Number.isFinite(heading)) refuse("a heading", "a number of radians", heading);
  } else if ("run" in move) checkChoice("a run", move.run, DIRECTIONS, MazeError);
  else checkSquare("move", move);
}

/** As `Game`, on any grid. A plain maze of squares is played as one on the square grid. */
export class GridGame extends GridGameRules {
  constructor(puzzle: AnyMazeInput) {
    super(asGridMaze(toAnyMaze(puzzle)));
  }

  /** The game that {@link GridGame.toJSON} saved. Throws {@link MazeError} with the code "bad-save" if it is damaged. */
  static fromJSON(saved: SavedGame<SavedGridMove>): GridGame {
    const play = (game: GridGame, move: SavedGridMove): boolean =>
      game.playSaved(typeof move === "string" ? move : checkGridEdit(move)).status === "moved";
    return revive(saved, { begin: () => new GridGame(saved.puzzle), play }, MazeError);
  }

  override move(move: GridMove): MoveResult {
    checkMove(move);
    return super.move(move);
  }

  /** The game as plain data. */
  toJSON(): SavedGame<SavedGridMove> {
    return { puzzle: toText(this.puzzle), ...this.savedTurns() };
  }
}
