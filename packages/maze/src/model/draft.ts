import type { Flips, Patch } from "./edit.js";
import type { Cells, Maze } from "./maze.js";
import { markSound } from "./soundness.js";

/** Not by `slice`, which gives a view of a Buffer and no copy. */
const copyOf = (cells: Cells): Cells => (cells instanceof Uint8Array ? new Uint8Array(cells) : new Uint16Array(cells));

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
    const maze = this.#isShared ? { ...this.#maze, cells: copyOf(this.#maze.cells) } : this.#maze;
    this.#isShared = false;
    for (const [index, bits] of flips) maze.cells[index] ^= bits;
    return markSound(maze);
  }
}

export function patched(maze: Maze, patch: Patch): Maze {
  const draft = new Draft(maze);
  draft.apply(patch);
  return draft.share();
}
