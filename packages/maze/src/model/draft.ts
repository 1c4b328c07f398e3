import { type Edit, type Flips, type Patch, patchFor } from "./edit.js";
import type { Maze } from "./maze.js";
import { vouchFor } from "./soundness.js";

/** A maze under edit. Its squares change in place, and are copied first only if somebody else may hold them. */
export class Draft {
  readonly #original: Maze;
  #maze: Maze;
  #isShared = true;
  #standing = 0;

  constructor(original: Maze) {
    this.#original = original;
    this.#maze = original;
  }

  /** The maze, for a look that ends before the next change. */
  peek(): Maze {
    return this.#maze;
  }

  /** The maze, to keep: it will never change. */
  share(): Maze {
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

  #flipped(flips: Flips): Maze {
    if (flips.size === 0) return this.#maze;
    const squares = this.#isShared ? new Uint8Array(this.#maze.squares) : this.#maze.squares;
    this.#isShared = false;
    for (const [index, bits] of flips) squares[index] ^= bits;
    return vouchFor({ ...this.#maze, squares });
  }
}

export function edit(maze: Maze, change: Edit): Maze {
  const draft = new Draft(maze);
  draft.apply(patchFor(maze, change));
  return draft.share();
}
