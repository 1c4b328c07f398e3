import { MazeError } from "../../model/error.js";
import { gridKindOf, gridOf } from "../../model/grids/index.js";
import type { Layout } from "../../model/maze.js";
import { passagesFrom } from "../../model/passages.js";
import type { Network } from "./network.js";
import { SquareNetwork } from "./square-network.js";

/** On any grid a passage is one step long, as it is one move. No step gets further than the longest passage reaches. */
function cellNetwork(layout: Layout): Network {
  let { cells, columns } = layout;
  const grid = gridOf(layout);
  const [xs, ys] = [new Float64Array(cells.length), new Float64Array(cells.length)];
  let longest = 1;
  const measure = (cell: number): void => {
    for (const other of passagesFrom(grid, cells, cell))
      if (other < cell) longest = Math.max(longest, Math.hypot(xs[cell] - xs[other], ys[cell] - ys[other]));
  };
  for (let row = 0; row < grid.rows; row++) {
    for (let cell = row * columns; cell < row * columns + grid.lengthOf(row); cell++) {
      ({ x: xs[cell], y: ys[cell] } = grid.centreOf(cell));
      measure(cell);
    }
  }
  return {
    size: cells.length,
    columns,
    eachStep(cell, onStep) {
      for (const next of passagesFrom(grid, cells, cell)) onStep(next, 1);
    },
    isDiagonal: () => false,
    xOf: (cell) => xs[cell],
    yOf: (cell) => ys[cell],
    span: (across, down) => Math.sqrt(across * across + down * down) / longest,
    repair(now, changed) {
      cells = now;
      for (const cell of changed) measure(cell);
      return changed;
    },
  };
}

/** The network of a maze on any grid. */
export function networkOf(layout: Layout, diagonals: boolean): Network {
  if (gridKindOf(layout).isSquare) return new SquareNetwork(layout, diagonals);
  if (diagonals) throw new MazeError("bad-option", `diagonals need a square grid, and this maze's is ${layout.grid}.`);
  return cellNetwork(layout);
}
