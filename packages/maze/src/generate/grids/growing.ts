// Generators that grow one tree outwards, and differ in where they go on from.
import { firstSide } from "../../model/grids/grid.js";
import { TUNNEL } from "../../model/grids/weave.js";
import { createSidePicker } from "./sides.js";
import { FRESH, type GridCarver, JOINED, PENDING, type Site } from "./site.js";

function begin(site: Site, cell: number): void {
  site.root(cell);
  site.hold(cell);
  site.step("start", cell);
}

/** Left to chance, the generators that make short corridors would seldom go under one. */
function tunnelsFirst(site: Site, sides: number): number {
  return (site.isWoven && (sides >> TUNNEL) << TUNNEL) || sides;
}

/** Goes on from the held cell that `choose` names by its place, and lets go of one that is hemmed in. */
const growFrom =
  (choose: (site: Site) => number): GridCarver =>
  (site) => {
    const pick = createSidePicker(site.random);
    begin(site, site.randomCell());
    while (!site.isSpanned) {
      const place = choose(site);
      const sides = site.sidesTo(site.held[place], FRESH);
      if (sides === 0) {
        site.step("back", site.release(place));
        continue;
      }
      const next = site.open(site.held[place], pick(sides));
      site.hold(next);
      site.step("carve", next);
    }
  };

export const backtracker: GridCarver = growFrom(({ held }) => held.length - 1);

export const growingTree: GridCarver = growFrom(({ held, random }) =>
  random(4) > 0 ? held.length - 1 : random(held.length),
);

/** Walks until it is hemmed in, then hunts in reading order for the first fresh cell beside the maze. */
export const huntAndKill: GridCarver = (site) => {
  const { grid, states } = site;
  const pick = createSidePicker(site.random);
  let cell = states.indexOf(FRESH);
  /** No cell before this one is worth hunting. In a shape, a walk can uncover cells that a hunt has passed. */
  let hunted = cell;
  begin(site, cell);
  while (!site.isSpanned) {
    const sides = site.sidesTo(cell, FRESH);
    for (let left = sides; left !== 0; left &= left - 1)
      hunted = Math.min(hunted, grid.neighbour(cell, firstSide(left)));
    if (sides !== 0) cell = site.open(cell, pick(sides));
    else {
      while (site.held.length > 0) site.release();
      while (states[hunted] !== FRESH || site.sidesTo(hunted, JOINED) === 0) hunted++;
      cell = hunted;
      site.open(cell, pick(site.sidesTo(cell, JOINED)));
    }
    site.hold(cell);
    site.step(sides === 0 ? "hunt" : "carve", cell);
  }
};

/** Joins a random cell of the frontier to the maze. */
export const prim: GridCarver = (site) => {
  const { grid, states, held, random } = site;
  const pick = createSidePicker(random);
  site.hold(site.randomCell());
  while (held.length > 0) {
    const cell = site.release(random(held.length));
    const inward = site.sidesTo(cell, JOINED);
    if (inward === 0) site.root(cell);
    else site.open(cell, pick(tunnelsFirst(site, inward)));
    for (let sides = site.sidesTo(cell, FRESH) & ((1 << site.plainSides) - 1); sides !== 0; sides &= sides - 1) {
      const next = grid.neighbour(cell, firstSide(sides));
      states[next] = PENDING;
      site.hold(next);
    }
    site.step(inward === 0 ? "start" : "carve", cell);
  }
};
