// Generators by random walk, under which every perfect maze is equally likely.

import type { Random } from "@puzzlestack/stack/puzzle";
import { carve, type Layout, offsetsOf } from "../model/maze.js";
import { REPORT_MASK } from "../model/progress.js";
import { type Carver, ROOT, waysInside } from "./carver.js";

/** Draws a way that stays inside, as its bit's place. These walks are long, so one random number serves 15 steps. */
function createWalker(layout: Layout, random: Random, onLongWalk: () => void): (index: number) => number {
  let bits = 1;
  let draws = 0;
  return (index) => {
    const inside = waysInside(layout, index);
    for (;;) {
      if (bits === 1) {
        bits = random(1 << 30) | (1 << 30);
        if ((++draws & REPORT_MASK) === 0) onLongWalk();
      }
      const turn = bits & 3;
      bits >>= 2;
      if ((inside >> turn) & 1) return turn;
    }
  };
}

/** Wanders over the whole grid, and keeps the way by which it first enters each square. */
export const aldousBroder: Carver = (layout, random, report) => {
  const { squares } = layout;
  const offsets = offsetsOf(layout);
  let done = 1;
  const walk = createWalker(layout, random, () => report(done));
  let index = random(squares.length);
  squares[index] = ROOT;
  while (done < squares.length) {
    const way = 1 << walk(index);
    if (squares[index + offsets[way]] === 0) {
      carve(layout, index, way);
      done++;
    }
    index += offsets[way];
  }
};

/** Wanders from each square left out until it meets the maze, and adds that walk without its loops. */
export const wilson: Carver = (layout, random, report) => {
  const { squares } = layout;
  const offsets = offsetsOf(layout);
  const EXIT_SHIFT = 5;
  let done = 1;
  const walk = createWalker(layout, random, () => report(done));
  // The root does not bias the result, and one in the middle is found soonest.
  squares[(layout.rows >> 1) * layout.columns + (layout.columns >> 1)] = ROOT;
  for (let first = 0; first < squares.length; first++) {
    // Only a square's last exit is kept, which erases the loops.
    for (let index = first; !(squares[index] & ROOT); ) {
      const turn = walk(index);
      squares[index] = turn << EXIT_SHIFT;
      index += offsets[1 << turn];
    }
    for (let index = first; !(squares[index] & ROOT); done++) {
      const way = 1 << (squares[index] >> EXIT_SHIFT);
      squares[index] |= ROOT;
      carve(layout, index, way);
      index += offsets[way];
    }
  }
};
