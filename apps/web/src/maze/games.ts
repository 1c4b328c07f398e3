// A session holds a game of squares, or one on any other grid.
import { type AnyMaze, Game, GridGame, type GridMove, isGridMaze, type Move, type MoveResult } from "@puzzlestack/maze";
import type { Preview } from "../shared/storage/format.js";

export type MazeGame = Game | GridGame;
export type MazeMove = Move | GridMove;

export const gameOf = (maze: AnyMaze): MazeGame => (isGridMaze(maze) ? new GridGame(maze) : new Game(maze));

/** A game checks that a move is of its own kind. */
export const move = (game: MazeGame, step: MazeMove): MoveResult => game.move(step as Move & GridMove);

/** A saved maze is in the native text, which on other grids begins with the grid's name. */
export const revive = (saved: { puzzle: string }, preview: Preview): MazeGame =>
  saved.puzzle.startsWith("grid:")
    ? GridGame.fromJSON(saved as never)
    : Game.fromPreviewedJSON(saved as never, preview);
