import type { SavedGame } from "@puzzlestack/stack";
import { checkChoice, type MoveResult, nameValue, refuse, revive } from "@puzzlestack/stack/puzzle";
import { drawThumbnail } from "../draw/thumbnail.js";
import { mendByPreview, type Preview, writePreview } from "../formats/preview.js";
import { MazeError } from "../model/error.js";
import { GameRules, type Move } from "../model/game.js";
import { checkSquare, DIRECTIONS, isPlain } from "../model/maze.js";
import { type SavedMove, withProvenFloor } from "../model/saved-move.js";
import { markSound } from "../model/soundness.js";
import { toText } from "./format.js";
import { type MazeInput, toMaze } from "./input.js";
import { checkEdit } from "./maze.js";

function checkMove(move: Exclude<Move, string>): void {
  if (typeof move !== "object" || move === null)
    refuse("a move", "a direction, a run, a heading, a square or an edit", move, MazeError);
  else if ("kind" in move) checkEdit(move);
  else if ("heading" in move) {
    if (!Number.isFinite(move.heading)) refuse("a heading", "a number of radians", move.heading, MazeError);
    if (move.run !== undefined && typeof move.run !== "boolean")
      refuse("a heading's run", "true or false", move.run, MazeError);
  } else if ("run" in move) checkChoice("a run", move.run, DIRECTIONS, MazeError);
  else checkSquare("move", move);
}

/** A walk through a maze: the maze, its moves and an undo cursor. A change to the maze, but for a cost, sends the walker to the start. */
export class Game extends GameRules {
  constructor(puzzle: MazeInput) {
    super(toMaze(puzzle));
  }

  /** The game that {@link Game.toJSON} saved. Throws {@link MazeError} with the code "bad-save" if it is damaged. */
  static fromJSON(saved: SavedGame<SavedMove>): Game {
    const begin = (): Game => new Game(markSound(withProvenFloor(toMaze(saved.puzzle), saved.moves)));
    const play = (game: Game, move: SavedMove): boolean =>
      game.playSaved(typeof move === "string" ? move : checkEdit(move)).status === "moved";
    return revive(saved, { begin, play }, MazeError);
  }

  /** As {@link fromJSON}, with the {@link toPreview} of that moment, which shows floor that a save's text calls solid. */
  static fromPreviewedJSON(saved: SavedGame<SavedMove>, preview?: Pick<Preview, "columns" | "cells">): Game {
    const game = Game.fromJSON(saved);
    if (preview === undefined || !isPlain(game.puzzle)) return game;
    if (!Array.isArray(preview?.cells)) refuse("the preview", "an object with cells", preview, MazeError);
    const mended = mendByPreview(game, preview);
    return mended ? Game.fromJSON({ ...saved, puzzle: toText(mended) }) : game;
  }

  override move(move: Move): MoveResult {
    if (typeof move !== "string") checkMove(move);
    else if (!DIRECTIONS.includes(move))
      return { status: "illegal", reason: `${nameValue(move)} is not one of ${DIRECTIONS.join(", ")}.` };
    return super.move(move);
  }

  /** The game as plain data. */
  toJSON(): SavedGame<SavedMove> {
    return { puzzle: toText(this.puzzle), ...this.savedTurns() };
  }

  /** The squares around the walker, as plain data, for a list of saves to show. */
  toPreview(): Preview {
    return isPlain(this.puzzle) ? writePreview(this) : { columns: 1, cells: [], ...drawThumbnail(this) };
  }
}
