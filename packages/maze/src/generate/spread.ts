import { firstSide } from "../model/grids/grid.js";
import { gridOf } from "../model/grids/index.js";
import type { Layout } from "../model/maze.js";

/** The tree of shortest ways from a cell. */
export interface Spread {
  /** The cells that can be reached, nearest first. */
  readonly order: Int32Array;
  /** The cell before each on its way, or -1 if it has none. The first is its own. */
  readonly parents: Int32Array;
}

export function spreadFrom(layout: Layout, first: number): Spread {
  const grid = gridOf(layout);
  const order = new Int32Array(layout.cells.length);
  const parents = new Int32Array(layout.cells.length).fill(-1);
  order[0] = first;
  parents[first] = first;
  let count = 1;
  for (let at = 0; at < count; at++) {
    for (let sides = layout.cells[order[at]]; sides !== 0; sides &= sides - 1) {
      const next = grid.neighbour(order[at], firstSide(sides));
      if (parents[next] >= 0) continue;
      parents[next] = order[at];
      order[count++] = next;
    }
  }
  return { order: order.subarray(0, count), parents };
}
