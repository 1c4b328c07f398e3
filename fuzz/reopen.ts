import * as fifteen from "@puzzlestack/fifteen";
import * as maze from "@puzzlestack/maze";
import * as sudoku from "@puzzlestack/sudoku";
import { attempt } from "../apps/web/src/shared/storage/attempt.js";
import type { Kind } from "../apps/web/src/shared/storage/kinds.js";

const OPENERS = { maze: maze.Game.fromPreviewedJSON, fifteen: fifteen.Game.fromJSON, sudoku: sudoku.Game.fromJSON };

/** Opens a saved game. One that opens must also run to both ends of its moves, and save as something that opens. */
export function reopen(kind: Kind, saved: unknown, preview?: Pick<maze.Preview, "columns" | "cells">): void {
  const game = OPENERS[kind](saved as never, preview);
  while (game.undo());
  while (game.redo());
  if (!attempt(() => OPENERS[kind](game.toJSON() as never))) throw new Error("its own save does not open.");
}
