// Where a maze on any grid starts and finishes.

import type { Grid, Point } from "../../model/grids/grid.js";
import { gridOf } from "../../model/grids/index.js";
import { type Layout, OUTSIDE, type Square, squareAt } from "../../model/maze.js";
import { walledGrid } from "../../model/passages.js";
import type { Ends } from "../plan.js";
import { spreadFrom } from "../spread.js";

/** The first cell of least cost. Costs are rounded, since engines differ in the last digits of a sine. */
function least(grid: Grid, cells: Iterable<number>, costOf: (centre: Point) => number): number {
  let [best, lowest] = [0, Number.POSITIVE_INFINITY];
  for (const cell of cells) {
    const cost = Math.round(costOf(grid.centreOf(cell)) * 997);
    if (cost < lowest) [best, lowest] = [cell, cost];
  }
  return best;
}

function* everyCell({ cells }: Layout): Generator<number> {
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== OUTSIDE) yield cell;
}

function* endsOfRows({ rows, columns, cells }: Layout): Generator<number> {
  for (let row = 0; row < rows; row++) {
    let [first, last] = [row * columns, (row + 1) * columns - 1];
    while (first <= last && cells[first] === OUTSIDE) first++;
    while (first < last && cells[last] === OUTSIDE) last--;
    if (first <= last) yield* [first, last];
  }
}

const nearnessTo =
  (from: Point) =>
  ({ x, y }: Point): number =>
    Math.sqrt((x - from.x) * (x - from.x) + (y - from.y) * (y - from.y));

function isWholeCircle({ grid, rows, columns, cells }: Layout): boolean {
  if (grid !== "circle") return false;
  return walledGrid(grid, rows, columns).cells.every((bits, cell) => bits === OUTSIDE || cells[cell] !== OUTSIDE);
}

/** Two cells of the outer border: at opposite corners, or at a whole circle's top and across from it. */
function acrossFrom(layout: Layout, grid: Grid): [number, number] {
  if (!isWholeCircle(layout)) {
    const rim = layout.grid === "circle" ? everyCell : endsOfRows;
    return [least(grid, rim(layout), ({ x, y }) => x + y), least(grid, rim(layout), ({ x, y }) => -x - y)];
  }
  const top = least(grid, everyCell(layout), ({ y }) => y);
  const distanceOf = nearnessTo(grid.centreOf(top));
  return [top, least(grid, everyCell(layout), (centre) => -distanceOf(centre))];
}

export function placeEnds(layout: Layout, ends: Ends): { start: Square; finishes: Square[] } {
  const grid = gridOf(layout);
  let [start, finish] = acrossFrom(layout, grid);
  if (ends === "centre") {
    const middle = least(grid, everyCell(layout), nearnessTo({ x: grid.width / 2, y: grid.height / 2 }));
    if (middle !== start) finish = middle;
  } else if (ends === "longest") {
    // In a tree, the cell farthest from any other ends a longest path. With loops, this finds a long one.
    const farthestFrom = (cell: number): number => spreadFrom(layout, cell).order.at(-1) ?? cell;
    start = farthestFrom(finish);
    finish = farthestFrom(start);
  }
  return { start: squareAt(layout, start), finishes: [squareAt(layout, finish)] };
}
