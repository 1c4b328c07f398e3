// Generators that make one row or ring after another. Where a shape or a triangle gives no way up, they leave a piece.
import { firstSide, NOWHERE } from "../../model/grids/grid.js";
import { type Carver, FLOOR_SIDES, type MazeBuilder } from "../builder.js";
import { createCoin, createSidePicker } from "../choices.js";
import { createDisjointSets } from "../disjoint-sets.js";

/** The ways on from each column of one row. */
class Row {
  /** The sides, as bits, to the row before. */
  readonly sidesUp: Uint8Array;
  /** The side to the next cell of the row, or -1. */
  readonly sideAlong: Int8Array;
  first = 0;
  length = 0;

  constructor(readonly builder: MazeBuilder) {
    this.sidesUp = new Uint8Array(builder.grid.columns);
    this.sideAlong = new Int8Array(builder.grid.columns);
  }

  moveTo(row: number): void {
    const { grid, states } = this.builder;
    const [first, length] = [row * grid.columns, grid.lengthOf(row)];
    for (let column = 0, cell = first; column < length; column++, cell++) {
      let up = 0;
      let along = NOWHERE;
      for (let sides = states[cell] & FLOOR_SIDES; sides !== 0; sides &= sides - 1) {
        const other = grid.through(cell, firstSide(sides));
        if (other < first) up |= sides & -sides;
        else if (other === cell + 1 && column + 1 < length) along = firstSide(sides);
      }
      this.sidesUp[column] = up;
      this.sideAlong[column] = along;
    }
    this.first = first;
    this.length = length;
  }
}

const carve = (builder: MazeBuilder, cell: number, side: number): void =>
  builder.step("carve", builder.open(cell, side));

/** Cuts each row into runs, and opens upwards one cell of each: its last, or any. */
const byRuns =
  (opensAny: boolean): Carver =>
  (builder) => {
    const toss = createCoin(builder.random);
    const pick = createSidePicker(builder.random);
    const row = new Row(builder);
    const { sidesUp, sideAlong } = row;
    /** The columns of the run that have a way up. */
    const doors = new Int32Array(builder.grid.columns);
    for (let index = 0; index < builder.grid.rows; index++) {
      row.moveTo(index);
      for (let column = 0, count = 0; column < row.length; column++) {
        if (!opensAny) count = 0;
        if (sidesUp[column]) doors[count++] = column;
        if (sideAlong[column] !== NOWHERE && (count === 0 || toss()))
          carve(builder, row.first + column, sideAlong[column]);
        else if (count > 0) {
          const door = doors[builder.random(count)];
          carve(builder, row.first + door, pick(sidesUp[door]));
          count = 0;
        }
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
  const row = new Row(builder);
  // A door is a way up, as its column times eight plus its side. The doors into one set form a group, a linked list.
  const [nextDoor, roots, firstDoors, lastDoors, sizes] = Array.from(
    { length: 5 },
    () => new Int32Array(8 * grid.columns),
  );
  /** By a set's root. An entry from an earlier row is told by `roots`, and so needs no clearing. */
  const groupOf = new Int32Array(states.length);
  const groupDoors = (): number => {
    let groups = 0;
    for (let column = 0; column < row.length; column++) {
      for (let sides = row.sidesUp[column]; sides !== 0; sides &= sides - 1) {
        const door = 8 * column + firstSide(sides);
        const root = rootOf(grid.through(row.first + column, door & 7));
        let group = groupOf[root];
        if (group < groups && roots[group] === root) nextDoor[lastDoors[group]] = door;
        else {
          group = groups++;
          groupOf[root] = group;
          roots[group] = root;
          firstDoors[group] = door;
          sizes[group] = 0;
        }
        lastDoors[group] = door;
        sizes[group]++;
      }
    }
    return groups;
  };
  for (let index = 0; index < grid.rows; index++) {
    row.moveTo(index);
    for (let group = 0, groups = groupDoors(); group < groups; group++) {
      const sure = random(sizes[group]);
      for (let place = 0, door = firstDoors[group]; place < sizes[group]; place++, door = nextDoor[door])
        if (place === sure || random(3) === 0) join(row.first + (door >> 3), door & 7);
    }
    for (let column = 0; column < row.length; column++) {
      const along = row.sideAlong[column];
      if (along !== NOWHERE && (index === grid.rows - 1 || toss())) join(row.first + column, along);
    }
  }
};
