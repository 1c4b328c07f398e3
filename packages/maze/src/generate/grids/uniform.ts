// Generators by random walk, under which every perfect maze is equally likely.
import { NOWHERE, sideTo } from "../../model/grids/grid.js";
import { FRESH, type GridCarver, JOINED, PENDING, type Site } from "./site.js";

/** Gives a random neighbour inside the maze. One random number serves many steps. */
function createWalker({ grid, states, random }: Site): (cell: number) => number {
  const width = grid.sides > 4 ? 3 : 2;
  let bits = 1;
  return (cell) => {
    for (;;) {
      if (bits === 1) bits = random(1 << 30) | (1 << 30);
      const side = bits & ((1 << width) - 1);
      bits >>= width;
      const next = side < grid.sides ? grid.neighbour(cell, side) : NOWHERE;
      if (next !== NOWHERE && states[next]) return next;
    }
  };
}

/** Wanders over the whole grid, and keeps the way by which it first enters each cell. */
export const aldousBroder: GridCarver = (site) => {
  const walk = createWalker(site);
  let cell = site.randomCell();
  site.root(cell);
  site.step("start", cell);
  while (!site.isSpanned) {
    const next = walk(cell);
    const isFresh = site.states[next] === FRESH;
    if (isFresh) site.open(cell, sideTo(site.grid, cell, next));
    site.step(isFresh ? "carve" : "walk", next);
    cell = next;
  }
};

/** Wanders from each fresh cell until it meets the maze, erasing every loop that it makes, and adds that walk. */
export const wilson: GridCarver = (site) => {
  const { grid, states, held } = site;
  const walk = createWalker(site);
  // The root does not bias the result, and one in the middle is found soonest.
  const middle = site.layout.grid === "circle" ? 0 : (grid.rows >> 1) * grid.columns + (grid.columns >> 1);
  const root = states[middle] ? middle : site.randomCell();
  site.root(root);
  site.step("start", root);
  for (let first = 0; first < states.length; first++) {
    if (states[first] !== FRESH) continue;
    let cell = first;
    for (; states[cell] !== JOINED; cell = walk(cell)) {
      if (states[cell] === PENDING) {
        while (held[held.length - 1] !== cell) states[site.release()] = FRESH;
        site.step("erase", cell);
      } else {
        states[cell] = PENDING;
        site.hold(cell);
        site.step("walk", cell);
      }
    }
    while (held.length > 0) {
      cell = site.open(cell, sideTo(grid, cell, site.release()));
      site.step("carve", cell);
    }
  }
};
