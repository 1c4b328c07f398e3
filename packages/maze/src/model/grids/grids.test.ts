import { expect, test } from "vitest";
import { OUTSIDE } from "../maze.js";
import { GRID_NAMES } from "../names.js";
import { walledGrid } from "../passages.js";
import { headingOf } from "../ways.js";
import { NOWHERE, sideTo } from "./grid.js";
import { GRIDS, gridOf } from "./index.js";

const near = ({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

test.each(GRID_NAMES)("neighbours on a %s grid agree, and share an edge", (name) => {
  const layout = walledGrid(name, 7, 6);
  const grid = gridOf(layout);
  let shared = 0;
  layout.cells.forEach((bits, cell) => {
    for (let side = 0; bits !== OUTSIDE && side < grid.sides; side++) {
      const other = grid.neighbour(cell, side);
      expect((grid.innerSides()[cell] >> side) & 1).toBe(Number(other !== NOWHERE));
      if (other === NOWHERE) continue;
      expect([grid.through(cell, side), grid.sideBack(cell, side)]).toEqual([other, sideTo(grid, other, cell)]);
      expect(layout.cells[other]).toBe(0);
      expect(sideTo(grid, other, cell)).not.toBe(NOWHERE);
      const [ours, theirs] = [grid.edgeOf(cell, side), grid.edgeOf(other, sideTo(grid, other, cell))];
      if (!ours) continue;
      expect([theirs.from, theirs.to]).toEqual([near(ours.to), near(ours.from)]);
      shared++;
    }
  });
  expect(shared).toBeGreaterThan(90);
});

test.each(GRID_NAMES)("the clockwise sides of a %s cell go round it once", (name) => {
  const layout = walledGrid(name, 7, 6);
  const grid = gridOf(layout);
  layout.cells.forEach((bits, cell) => {
    if (bits === OUTSIDE) return;
    const sides = GRIDS[name].clockwiseSides(cell);
    for (let side = 0; side < grid.sides; side++)
      if (grid.neighbour(cell, side) !== NOWHERE) expect(sides).toContain(side);
    const headings = sides.map((side) => headingOf(grid, cell, side)).filter((heading) => !Number.isNaN(heading));
    expect(headings.filter((heading, at) => heading < headings.at(at - 1))).toHaveLength(1);
  });
});
