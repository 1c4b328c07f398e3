import type { MoveResult } from "@puzzlestack/stack/puzzle";
import { type Edit, formerWalls, patchFor } from "./edit.js";
import { contains, type Direction, indexOf, type Maze, neighbour, SOLID, type Square } from "./maze.js";
import { type SavedMove, stepsOf } from "./saved-move.js";
import { canWalk, walkCorridor, walkTo } from "./walk.js";
import { Walker } from "./walker.js";

/** One step, a run along a corridor to the next choice, a walk to a square, or a change to the maze. */
export type Move = Direction | { readonly run: Direction } | Square | Edit;

/** The rules of a walk through a maze of squares. */
export class GameRules extends Walker<Maze, Edit> {
  /** Makes one turn. A walk ends early at a finish, and a square that is unblocked gets its walls back. */
  move(move: Move): MoveResult {
    const [board, position] = [this.peek(), this.position];
    if (typeof move === "string") return this.#walk([move]);
    if ("kind" in move) return this.takeEdit(this.#withWalls(move), patchFor);
    if ("run" in move) return this.#walk(walkCorridor(board, position, move.run));
    return this.#walk(contains(board, move) ? walkTo(board, position, move) : []);
  }

  /** Makes a turn as it was saved. */
  protected playSaved(move: SavedMove): MoveResult {
    return typeof move === "string" ? this.#walk(stepsOf(move)) : this.takeEdit(move, patchFor);
  }

  #walk(walk: readonly Direction[]): MoveResult {
    let square = this.position;
    if (!canWalk(this.peek(), square, walk)) return this.takeSteps([]);
    return this.takeSteps(
      walk.map((direction) => {
        square = neighbour(square, direction);
        return { letter: direction[0].toUpperCase(), square };
      }),
    );
  }

  /** The walls go into the move, since a saved block without them opens every side. */
  #withWalls(change: Edit): Edit {
    const board = this.peek();
    if (change.kind !== "block" || change.walls || board.squares[indexOf(board, change.square)] !== SOLID)
      return change;
    const walls = formerWalls(board, this.patches(), change.square);
    return walls.length > 0 ? { ...change, walls } : change;
  }
}
