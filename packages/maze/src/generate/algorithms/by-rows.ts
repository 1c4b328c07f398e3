// Generators that make one row or ring after another. Where a shape or a triangle gives no way up, they leave a piece.
import { firstSide, NOWHERE, sideTo } from "../../model/grids/grid.js";
import { ANY, type Carver, type MazeBuilder } from "../builder.js";
import { createCoin, createSidePicker } from "../choices.js";
import { createDisjointSets } from "../disjoint-sets.js";

/** The side to the next cell of the row, or -1. */
function sideAlong({ grid, states }: MazeBuilder, cell: number): number {
  return (cell + 1) % grid.columns > 0 && states[cell + 1] ? sideTo(grid, cell, cell + 1) : NOWHERE;
}

/** The sides, as bits, to the row before. */
function sidesUp(builder: MazeBuilder, cell: number): number {
  const first = cell - (cell % builder.grid.columns);
  let up = 0;
  for (let sides = builder.sidesTo(cell, ANY); sides !== 0; sides &= sides - 1)
    if (builder.grid.through(cell, firstSide(sides)) < first) up |= sides & -sides;
  return up;
}

const carve = (builder: MazeBuilder, cell: number, side: number): void =>
  builder.step("carve", builder.open(cell, side));

/** Cuts each row into runs, and opens upwards one cell of each: its last, or any. */
const byRuns =
  (opensAny: boolean): Carver =>
  (builder) => {
    const toss = createCoin(builder.random);
    const pick = createSidePicker(builder.random);
    const doors: number[] = [];
    for (let cell = 0; cell < builder.cells.length; cell++) {
      if (!builder.states[cell]) continue;
      if (!opensAny) doors.length = 0;
      if (sidesUp(builder, cell)) doors.push(cell);
      const along = sideAlong(builder, cell);
      if (along !== NOWHERE && (doors.length === 0 || toss())) carve(builder, cell, along);
      else if (doors.length > 0) {
        const door = doors[builder.random(doors.length)];
        carve(builder, door, pick(sidesUp(builder, door)));
        doors.length = 0;
      }
    }
  };

export const binaryTree: Carver = byRuns(false);
export const sidewinder: Carver = byRuns(true);

/** Joins a row's sets by chance, then carries each into the next row at least once. The last row joins them all. */
export const eller: Carver = (builder) => {
  const { grid, states, random } = builder;
  const toss = createCoin(random);
  const { unite, rootOf } = createDisjointSets(states.length);
  const join = (cell: number, side: number): void => {
    if (unite(cell, grid.through(cell, side))) carve(builder, cell, side);
  };
  for (let row = 0; row < grid.rows; row++) {
    const cells = Array.from({ length: grid.lengthOf(row) }, (_, column) => row * grid.columns + column).filter(
      (cell) => states[cell],
    );
    const doorsBySet = new Map<number, [cell: number, side: number][]>();
    for (const cell of cells) {
      for (let sides = sidesUp(builder, cell); sides !== 0; sides &= sides - 1) {
        const set = rootOf(grid.through(cell, firstSide(sides)));
        if (!doorsBySet.get(set)?.push([cell, firstSide(sides)])) doorsBySet.set(set, [[cell, firstSide(sides)]]);
      }
    }
    for (const doors of doorsBySet.values()) {
      const sure = doors[random(doors.length)];
      for (const door of doors) if (door === sure || random(3) === 0) join(...door);
    }
    for (const cell of cells) {
      const along = sideAlong(builder, cell);
      if (along !== NOWHERE && (row === grid.rows - 1 || toss())) join(cell, along);
    }
  }
};
