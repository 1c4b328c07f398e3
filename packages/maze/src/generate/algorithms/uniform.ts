// Generators by random walk, under which every perfect maze is equally likely.
import { NOWHERE, sideTo } from "../../model/grids/grid.js";
import { type Carver, FRESH, JOINED, type MazeBuilder, PENDING } from "../builder.js";

/** Gives a random neighbour of a cell. */
type Walker = (cell: number) => number;

/** It goes only where `isOpen` allows. One random number serves many steps. */
function createWalker({ grid, states, random }: MazeBuilder, isOpen?: (cell: number) => boolean): Walker {
  const width = grid.sides > 4 ? 3 : 2;
  let bits = 1;
  return (cell) => {
    for (;;) {
      if (bits === 1) bits = random(1 << 30) | (1 << 30);
      const side = bits & ((1 << width) - 1);
      bits >>= width;
      const next = side < grid.sides ? grid.neighbour(cell, side) : NOWHERE;
      if (next !== NOWHERE && states[next] && (!isOpen || isOpen(next))) return next;
    }
  };
}

function begin(builder: MazeBuilder, cell: number): void {
  builder.root(cell);
  builder.step("start", cell);
}

/** Wanders over the whole grid, and keeps the way by which it first enters each cell. */
const wanderEverywhere: Carver = (builder) => {
  const walk = createWalker(builder);
  let cell = builder.randomCell();
  begin(builder, cell);
  while (!builder.isSpanned) {
    const next = walk(cell);
    const isFresh = builder.states[next] === FRESH;
    if (isFresh) builder.open(cell, sideTo(builder.grid, cell, next));
    builder.step(isFresh ? "carve" : "walk", next);
    cell = next;
  }
};

/** Wanders from a fresh cell until it meets the maze, erasing every loop that it makes, and adds that walk. */
function joinByWalk(builder: MazeBuilder, walk: Walker, first: number): void {
  const { grid, states, held } = builder;
  if (states[first] !== FRESH) return;
  let cell = first;
  for (; states[cell] !== JOINED; cell = walk(cell)) {
    if (states[cell] === PENDING) {
      while (held[held.length - 1] !== cell) states[builder.release()] = FRESH;
      builder.step("erase", cell);
    } else {
      states[cell] = PENDING;
      builder.hold(cell);
      builder.step("walk", cell);
    }
  }
  while (held.length > 0) {
    cell = builder.open(cell, sideTo(grid, cell, builder.release()));
    builder.step("carve", cell);
  }
}

const joinInReadingOrder: Carver = (builder) => {
  const { grid, kind, states } = builder;
  const walk = createWalker(builder);
  // The root does not bias the result, and one in the middle is found soonest.
  const middle = kind.isRound ? 0 : (grid.rows >> 1) * grid.columns + (grid.columns >> 1);
  begin(builder, states[middle] ? middle : builder.randomCell());
  for (let first = 0; first < states.length; first++) joinByWalk(builder, walk, first);
};

/** How many of a strip's widths a walk may go ahead. What lies beyond sways it by about e^(-π × this). */
const WIDTHS_AHEAD = 16;

/**
 * Wilson's method from one end of a strip to the other, in linear time. A walk that goes far ahead must cross itself
 * to come back, and that loop is erased, so a fence there saves the trip and leaves the odds as they were.
 */
const joinAlongStrip: Carver = (builder) => {
  const { rows, columns } = builder.grid;
  const isTall = rows > columns;
  const [length, width] = isTall ? [rows, columns] : [columns, rows];
  let fence = 0;
  const walk = createWalker(builder, (cell) => (isTall ? cell < (fence + 1) * columns : cell % columns <= fence));
  begin(builder, 0);
  for (let along = 0; along < length; along++) {
    fence = along + WIDTHS_AHEAD * width;
    for (let across = 0; across < width; across++)
      joinByWalk(builder, walk, isTall ? along * columns + across : across * columns + along);
  }
};

/**
 * A free walk takes the square of a strip's length, which past `longest` is more than a few seconds. Only a whole
 * rectangle of squares may be that long.
 */
const unlessStrip =
  (carver: Carver, longest: number): Carver =>
  (builder) => {
    const { rows, columns } = builder.grid;
    const [length, width] = [Math.max(rows, columns), Math.min(rows, columns)];
    (length > longest && length > 100 * width ? joinAlongStrip : carver)(builder);
  };

export const aldousBroder: Carver = unlessStrip(wanderEverywhere, 10_000);
export const wilson: Carver = unlessStrip(joinInReadingOrder, 20_000);
