import { unitCosts, withCosts } from "./costs.js";
import type { Patch } from "./edit.js";
import type { Cells, Maze } from "./maze.js";
import { markSound } from "./soundness.js";

/** Not by `slice`, which gives a view of a Buffer and no copy. */
const copyOf = (cells: Cells): Cells => (cells instanceof Uint8Array ? new Uint8Array(cells) : new Uint16Array(cells));

/** A maze under edit. Its cells and costs change in place, and are copied first only if somebody else may hold them. */
export class Draft {
  readonly #original: Maze;
  #maze: Maze;
  /** The arrays that nobody else holds. */
  #own: { cells?: Cells; costs?: Float64Array } = {};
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
    this.#own = {};
    return this.#maze;
  }

  apply(patch: Patch): void {
    this.#standing++;
    this.#change(patch, "after");
  }

  /** Takes back the last patch that stands. */
  revert(patch: Patch): void {
    if (--this.#standing > 0) this.#change(patch, "before");
    else [this.#maze, this.#own] = [this.#original, {}];
  }

  #change(patch: Patch, to: "before" | "after"): void {
    const own = this.#own;
    let maze = { ...this.#maze, ...patch[to] };
    if (patch.flips.size > 0) {
      own.cells ??= copyOf(maze.cells);
      for (const [cell, bits] of patch.flips) own.cells[cell] ^= bits;
      maze = markSound({ ...maze, cells: own.cells });
    }
    if (patch.costs.size > 0) {
      own.costs ??= maze.costs?.slice() ?? unitCosts(maze);
      for (const [cell, cost] of patch.costs) own.costs[cell] = cost[to];
      // Only a change back to 1 can leave no costs, and it takes a look at every cell to tell.
      const mayBeGone = [...patch.costs.values()].every((cost) => cost[to] === 1);
      maze = mayBeGone ? withCosts(maze, own.costs) : { ...maze, costs: own.costs };
    }
    this.#maze = maze;
  }
}

export function patched(maze: Maze, patch: Patch): Maze {
  const draft = new Draft(maze);
  draft.apply(patch);
  return draft.share();
}
