// Where a maze on any grid starts and finishes.
import { oppositeCorners } from "../model/corners.js";
import { farthest } from "../model/flood.js";
import type { Grid, Point } from "../model/grids/grid.js";
import { GRIDS, gridKindOf, gridOf } from "../model/grids/index.js";
import { type Ends, indexOf, isPlain, type Layout, noFloorIn, OUTSIDE, squareAt } from "../model/maze.js";
import { walledGrid } from "../model/passages.js";
import { spreadFrom } from "./spread.js";

/** Where the finish is: across from the start, in the middle, or at the end of the longest path. */
export type EndsRule = "across" | "centre" | "longest";

/** The first cell of least cost. Costs are rounded, since engines differ in the last digits of a sine. */
function least(grid: Grid, cells: Iterable<number>, costOf: (centre: Point) => number): number {
  let [best, lowest] = [0, Number.POSITIVE_INFINITY];
  for (const cell of cells) {
    const cost = Math.round(costOf(grid.centreOf(cell)) * 997);
    if (cost < lowest) [best, lowest] = [cell, cost];
  }
  return best;
}

function* everyCell(layout: Layout): Generator<number> {
  const [{ cells }, noFloor] = [layout, noFloorIn(layout)];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== noFloor) yield cell;
}

function* endsOfRows(layout: Layout): Generator<number> {
  const [{ rows, columns, cells }, noFloor] = [layout, noFloorIn(layout)];
  for (let row = 0; row < rows; row++) {
    let [first, last] = [row * columns, (row + 1) * columns - 1];
    while (first <= last && cells[first] === noFloor) first++;
    while (first < last && cells[last] === noFloor) last--;
    if (first <= last) yield* [first, last];
  }
}

const nearnessTo =
  (from: Point) =>
  ({ x, y }: Point): number =>
    Math.sqrt((x - from.x) * (x - from.x) + (y - from.y) * (y - from.y));

function isWholeCircle({ grid, rows, columns, cells }: Layout): boolean {
  if (!grid || !GRIDS[grid].isRound) return false;
  return walledGrid(grid, rows, columns).cells.every((bits, cell) => bits === OUTSIDE || cells[cell] !== OUTSIDE);
}

/** Two cells of the outer border: at opposite corners, or at a whole circle's top and across from it. */
function acrossFrom(layout: Layout, grid: Grid): [number, number] {
  if (!isWholeCircle(layout)) {
    const rim = gridKindOf(layout).isRound ? everyCell : endsOfRows;
    return [least(grid, rim(layout), ({ x, y }) => x + y), least(grid, rim(layout), ({ x, y }) => -x - y)];
  }
  const top = least(grid, everyCell(layout), ({ y }) => y);
  const distanceOf = nearnessTo(grid.centreOf(top));
  return [top, least(grid, everyCell(layout), (centre) => -distanceOf(centre))];
}

/** Of cells that are equally far, a plain maze takes the one that a flood finds, which needs a byte a square. */
function farthestFrom(layout: Layout, cell: number): number {
  if (isPlain(layout)) return farthest(layout, cell, new Uint8Array(layout.cells.length)).index;
  return spreadFrom(layout, cell).order.at(-1) ?? cell;
}

export function placeEnds(layout: Layout, rule: EndsRule): Ends {
  const grid = gridOf(layout);
  let [start, finish] =
    isPlain(layout) && rule !== "centre"
      ? oppositeCorners(layout).map((corner) => indexOf(layout, corner))
      : acrossFrom(layout, grid);
  if (rule === "centre") {
    const middle = least(grid, everyCell(layout), nearnessTo({ x: grid.width / 2, y: grid.height / 2 }));
    if (middle !== start) finish = middle;
  } else if (rule === "longest") {
    // In a tree, the cell farthest from any other ends a longest path. With loops, this finds a long one.
    start = farthestFrom(layout, finish);
    finish = farthestFrom(layout, start);
  }
  return { start: squareAt(layout, start), finishes: [squareAt(layout, finish)] };
}
