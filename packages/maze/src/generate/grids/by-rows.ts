// Generators that make one row or ring after another. Where a shape or a triangle gives no way up, they leave a piece.
import { firstSide, NOWHERE, sideTo } from "../../model/grids/grid.js";
import { createCoin } from "../by-rows.js";
import type { Carver } from "../carver.js";
import { createPieces } from "../pieces.js";
import { createSidePicker } from "./sides.js";
import { ANY, type GridCarver, type Site } from "./site.js";

/** The side to the next cell of the row, or -1. */
function sideAlong({ grid, states }: Site, cell: number): number {
  return (cell + 1) % grid.columns > 0 && states[cell + 1] ? sideTo(grid, cell, cell + 1) : NOWHERE;
}

/** The sides, as bits, to the row before. */
function sidesUp(site: Site, cell: number): number {
  const first = cell - (cell % site.grid.columns);
  let up = 0;
  for (let sides = site.sidesTo(cell, ANY); sides !== 0; sides &= sides - 1)
    if (site.grid.neighbour(cell, firstSide(sides)) < first) up |= sides & -sides;
  return up;
}

const carve = (site: Site, cell: number, side: number): void => site.step("carve", site.open(cell, side));

/** Cuts each row into runs, and opens upwards one cell of each: its last, or any. */
const byRuns =
  (opensAny: boolean): GridCarver =>
  (site) => {
    const toss = createCoin(site.random);
    const pick = createSidePicker(site.random);
    const doors: number[] = [];
    for (let cell = 0; cell < site.cells.length; cell++) {
      if (!site.states[cell]) continue;
      if (!opensAny) doors.length = 0;
      if (sidesUp(site, cell)) doors.push(cell);
      const along = sideAlong(site, cell);
      if (along !== NOWHERE && (doors.length === 0 || toss())) carve(site, cell, along);
      else if (doors.length > 0) {
        const door = doors[site.random(doors.length)];
        carve(site, door, pick(sidesUp(site, door)));
        doors.length = 0;
      }
    }
  };

export const binaryTree: GridCarver = byRuns(false);
export const sidewinder: GridCarver = byRuns(true);

/** Joins a row's sets by chance, then carries each into the next row at least once. The last row joins them all. */
export const eller: GridCarver = (site) => {
  const { grid, states, random } = site;
  const toss = createCoin(random);
  const { unite, rootOf } = createPieces(states.length);
  const join = (cell: number, side: number): void => {
    if (unite(cell, grid.neighbour(cell, side))) carve(site, cell, side);
  };
  for (let row = 0; row < grid.rows; row++) {
    const cells = Array.from({ length: grid.lengthOf(row) }, (_, column) => row * grid.columns + column).filter(
      (cell) => states[cell],
    );
    const doorsBySet = new Map<number, [cell: number, side: number][]>();
    for (const cell of cells) {
      for (let sides = sidesUp(site, cell); sides !== 0; sides &= sides - 1) {
        const set = rootOf(grid.neighbour(cell, firstSide(sides)));
        if (!doorsBySet.get(set)?.push([cell, firstSide(sides)])) doorsBySet.set(set, [[cell, firstSide(sides)]]);
      }
    }
    for (const doors of doorsBySet.values()) {
      const sure = doors[random(doors.length)];
      for (const door of doors) if (door === sure || random(3) === 0) join(...door);
    }
    for (const cell of cells) {
      const along = sideAlong(site, cell);
      if (along !== NOWHERE && (row === grid.rows - 1 || toss())) join(cell, along);
    }
  }
};

/** Runs a generator of whole rectangles, and keeps the passages that lie within the shape. */
export const borrow =
  (carver: Carver): GridCarver =>
  (site) => {
    const { grid, states } = site;
    const cells = new Uint8Array(states.length);
    carver({ rows: grid.rows, columns: grid.columns, cells }, site.random, site.report);
    for (let cell = 0; cell < states.length; cell++) {
      for (let sides = states[cell] && cells[cell] & site.sidesTo(cell, ANY); sides !== 0; sides &= sides - 1)
        if (grid.neighbour(cell, firstSide(sides)) < cell) carve(site, cell, firstSide(sides));
    }
  };
