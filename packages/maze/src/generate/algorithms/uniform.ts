// Generators by random walk, under which every perfect maze is equally likely.
import { DOWN, RIGHT } from "../../model/maze.js";
import { type Carver, FLOOR_SIDES, FRESH, JOINED, type MazeBuilder } from "../builder.js";

/** Draws one of some sides. These walks are long, so one random number serves many steps. */
function createWalker({ grid, random }: MazeBuilder): (sides: number) => number {
  const width = grid.sides > 4 ? 3 : 2;
  let bits = 1;
  return (sides) => {
    for (;;) {
      if (bits === 1) bits = random(1 << 30) | (1 << 30);
      const side = bits & ((1 << width) - 1);
      bits >>= width;
      if ((sides >> side) & 1) return side;
    }
  };
}

function begin(builder: MazeBuilder, cell: number): void {
  builder.root(cell);
  builder.step("start", cell);
}

/** Wanders over the whole grid, and keeps the way by which it first enters each cell. */
const wanderEverywhere: Carver = (builder) => {
  const { grid, states } = builder;
  const walk = createWalker(builder);
  let cell = builder.randomCell();
  begin(builder, cell);
  while (!builder.isSpanned) {
    const side = walk(states[cell] & FLOOR_SIDES);
    const next = grid.through(cell, side);
    if (states[next] & FRESH) builder.step("carve", builder.open(cell, side));
    else builder.step("walk", next);
    cell = next;
  }
};

/** Holds a walk's cells for whoever watches, and lets go of a loop as soon as it closes. */
function showWalk(builder: MazeBuilder, cell: number): void {
  const { states, held } = builder;
  if (states[cell] & FRESH) {
    states[cell] &= ~FRESH;
    builder.hold(cell);
    builder.step("walk", cell);
  } else {
    while (held[held.length - 1] !== cell) states[builder.release()] |= FRESH;
    builder.step("erase", cell);
  }
}

/** Returns what wanders from a fresh cell until it meets the maze, and adds that walk without its loops. */
function createJoiner(builder: MazeBuilder, closedSides?: (cell: number) => number): (first: number) => void {
  const { grid, states, held, isWatched } = builder;
  const walk = createWalker(builder);
  /** Only a cell's last exit is kept, which erases the loops. */
  const exits = new Uint8Array(states.length);
  return (first) => {
    let end = first;
    while (!(states[end] & JOINED)) {
      if (isWatched) showWalk(builder, end);
      else builder.step("walk", end);
      const side = walk(states[end] & FLOOR_SIDES & ~(closedSides ? closedSides(end) : 0));
      exits[end] = side;
      end = grid.through(end, side);
    }
    if (!isWatched) for (let cell = first; cell !== end; cell = grid.through(cell, exits[cell])) builder.hold(cell);
    while (held.length > 0) {
      const cell = builder.release();
      builder.open(cell, exits[cell]);
      builder.step("carve", cell);
    }
  };
}

const joinInReadingOrder: Carver = (builder) => {
  const { grid, kind, states } = builder;
  const join = createJoiner(builder);
  // The root does not bias the result, and one in the middle is found soonest.
  const middle = kind.isRound ? 0 : (grid.rows >> 1) * grid.columns + (grid.columns >> 1);
  begin(builder, states[middle] ? middle : builder.randomCell());
  for (let first = 0; first < states.length; first++) if (states[first] & FRESH) join(first);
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
  const join = createJoiner(builder, (cell) => {
    if (isTall) return cell >= fence * columns ? DOWN : 0;
    return cell % columns >= fence ? RIGHT : 0;
  });
  begin(builder, 0);
  for (let along = 0; along < length; along++) {
    fence = along + WIDTHS_AHEAD * width;
    for (let across = 0; across < width; across++) join(isTall ? along * columns + across : across * columns + along);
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
