// Generators by random walk, under which every perfect maze is equally likely.

import type { Random } from "@puzzlestack/stack/puzzle";
import { carve, DOWN, type Layout, offsetsOf, RIGHT } from "../model/maze.js";
import { REPORT_MASK, type Report } from "../model/progress.js";
import { type Carver, ROOT, waysInside } from "./carver.js";

/** Draws one of some ways, as its bit's place. These walks are long, so one random number serves 15 steps. */
function createWalker(random: Random, onLongWalk: () => void): (ways: number) => number {
  let bits = 1;
  let draws = 0;
  return (ways) => {
    for (;;) {
      if (bits === 1) {
        bits = random(1 << 30) | (1 << 30);
        if ((++draws & REPORT_MASK) === 0) onLongWalk();
      }
      const turn = bits & 3;
      bits >>= 2;
      if ((ways >> turn) & 1) return turn;
    }
  };
}

/** Wanders over the whole grid, and keeps the way by which it first enters each square. */
const wanderEverywhere: Carver = (layout, random, report) => {
  const { cells } = layout;
  const offsets = offsetsOf(layout);
  let done = 1;
  const walk = createWalker(random, () => report(done));
  let index = random(cells.length);
  cells[index] = ROOT;
  while (done < cells.length) {
    const way = 1 << walk(waysInside(layout, index));
    if (cells[index + offsets[way]] === 0) {
      carve(layout, index, way);
      done++;
    }
    index += offsets[way];
  }
};

/** Returns what wanders from a square until it meets the maze, and adds that walk without its loops. */
function createJoiner(
  layout: Layout,
  random: Random,
  report: Report,
  waysFrom: (index: number) => number,
): (first: number) => void {
  const { cells } = layout;
  const offsets = offsetsOf(layout);
  const EXIT_SHIFT = 5;
  let done = 1;
  const walk = createWalker(random, () => report(done));
  return (first) => {
    // Only a square's last exit is kept, which erases the loops.
    for (let index = first; !(cells[index] & ROOT); ) {
      const turn = walk(waysFrom(index));
      cells[index] = turn << EXIT_SHIFT;
      index += offsets[1 << turn];
    }
    for (let index = first; !(cells[index] & ROOT); done++) {
      const way = 1 << (cells[index] >> EXIT_SHIFT);
      cells[index] |= ROOT;
      carve(layout, index, way);
      index += offsets[way];
    }
  };
}

const joinInReadingOrder: Carver = (layout, random, report) => {
  const join = createJoiner(layout, random, report, (index) => waysInside(layout, index));
  // The root does not bias the result, and one in the middle is found soonest.
  layout.cells[(layout.rows >> 1) * layout.columns + (layout.columns >> 1)] = ROOT;
  for (let first = 0; first < layout.cells.length; first++) join(first);
};

/** How many of a strip's widths a walk may stray ahead. What lies beyond sways it by about e^(-π × this). */
const WIDTHS_AHEAD = 16;

/**
 * Wilson's method from one end of a strip to the other, in linear time. A walk that strays far ahead must cross itself
 * to come back, and that loop is erased, so a fence there saves the trip and leaves the odds as they were.
 */
const joinAlongStrip: Carver = (layout, random, report) => {
  const { rows, columns, cells } = layout;
  const isTall = rows > columns;
  const [length, width, ahead] = isTall ? [rows, columns, DOWN] : [columns, rows, RIGHT];
  let fence = 0;
  const join = createJoiner(layout, random, report, (index) => {
    const isAtFence = isTall ? index >= fence * columns : index % columns >= fence;
    return waysInside(layout, index) & ~(isAtFence ? ahead : 0);
  });
  cells[0] = ROOT;
  for (let along = 0; along < length; along++) {
    fence = along + WIDTHS_AHEAD * width;
    for (let across = 0; across < width; across++) join(isTall ? along * columns + across : across * columns + along);
  }
};

/** A free walk takes the square of a strip's length, which past `longest` is more than a few seconds. */
const unlessStrip =
  (carver: Carver, longest: number): Carver =>
  (layout, random, report) => {
    const [length, width] = [Math.max(layout.rows, layout.columns), Math.min(layout.rows, layout.columns)];
    (length > longest && length > 100 * width ? joinAlongStrip : carver)(layout, random, report);
  };

export const aldousBroder: Carver = unlessStrip(wanderEverywhere, 10_000);
export const wilson: Carver = unlessStrip(joinInReadingOrder, 20_000);
