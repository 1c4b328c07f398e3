import type { Flips, Patch } from "./edit.js";
import { type AnyMaze, isGridMaze } from "./grid-maze.js";
import { waysIn } from "./maze.js";
import { vouchFor } from "./soundness.js";

const copyOfWalls = (maze: AnyMaze): Partial<AnyMaze> =>
  isGridMaze(maze) ? { cells: new Uint16Array(maze.cells) } : { squares: new Uint8Array(maze.squares) };

/** A maze under edit. Its squares change in place, and are copied first only if somebody else may hold them. */
export class Draft<Board extends AnyMaze> {
  readonly #original: Board;
  #maze: Board;
  #isShared = true;
  #standing = 0;

  constructor(original: Board) {
    this.#original = original;
    this.#maze = original;
  }

  /** The maze, for a look that ends before the next change. */
  peek(): Board {
    return this.#maze;
  }

  /** The maze, to keep: it will never change. */
  share(): Board {
    this.#isShared = true;
    return this.#maze;
  }

  apply({ flips, after }: Patch): void {
    this.#standing++;
    this.#maze = { ...this.#flipped(flips), ...after };
  }

  /** Takes back the last patch that stands. */
  revert({ flips, before }: Patch): void {
    this.#standing--;
    this.#maze = this.#standing === 0 ? this.#original : { ...this.#flipped(flips), ...before };
    this.#isShared ||= this.#standing === 0;
  }

  #flipped(flips: Flips): Board {
    if (flips.size === 0) return this.#maze;
    const maze = this.#isShared ? { ...this.#maze, ...copyOfWalls(this.#maze) } : this.#maze;
    this.#isShared = false;
    for (const [index, bits] of flips) waysIn(maze)[index] ^= bits;
    return vouchFor(maze);
  }
}

export function patched<Board extends AnyMaze>(maze: Board, patch: Patch): Board {
  const draft = new Draft(maze);
  draft.apply(patch);
  return draft.share();
}
