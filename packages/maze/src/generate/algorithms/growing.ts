// Generators that grow one tree outwards, and differ in where they go on from.
import { firstSide } from "../../model/grids/grid.js";
import { TUNNEL } from "../../model/grids/weave.js";
import { type Carver, FLOOR_SIDES, FRESH, JOINED, type MazeBuilder } from "../builder.js";
import { createSidePicker } from "../choices.js";

function begin(builder: MazeBuilder, cell: number): void {
  builder.root(cell);
  builder.hold(cell);
  builder.step("start", cell);
}

/** Left to chance, the generators that make short corridors would seldom go under one. */
function tunnelsFirst(builder: MazeBuilder, sides: number): number {
  return (builder.kind.isWoven && (sides >> TUNNEL) << TUNNEL) || sides;
}

/** Goes on from the held cell that `choose` names by its place, and lets go of one that is hemmed in. */
const growFrom =
  (choose: (builder: MazeBuilder) => number): Carver =>
  (builder) => {
    const pick = createSidePicker(builder.random);
    begin(builder, builder.randomCell());
    while (!builder.isSpanned) {
      const place = choose(builder);
      const sides = builder.sidesTo(builder.held[place], FRESH);
      if (sides === 0) {
        builder.step("back", builder.release(place));
        continue;
      }
      const next = builder.open(builder.held[place], pick(sides));
      builder.hold(next);
      builder.step("carve", next);
    }
  };

export const backtracker: Carver = growFrom(({ held }) => held.length - 1);

export const growingTree: Carver = growFrom(({ held, random }) =>
  random(4) > 0 ? held.length - 1 : random(held.length),
);

/** Walks until it is hemmed in, then hunts in reading order for the first fresh cell beside the maze. */
export const huntAndKill: Carver = (builder) => {
  const { grid, states } = builder;
  const pick = createSidePicker(builder.random);
  let cell = states.findIndex((state) => (state & FRESH) !== 0);
  /** No cell before this one is worth hunting. */
  let hunted = cell;
  /** In a shape, a hunt can pass a fresh cell, which a later walk uncovers. */
  let hasPassedFresh = false;
  begin(builder, cell);
  while (!builder.isSpanned) {
    const sides = builder.sidesTo(cell, FRESH);
    for (let left = hasPassedFresh ? sides : 0; left !== 0; left &= left - 1)
      hunted = Math.min(hunted, grid.through(cell, firstSide(left)));
    if (sides !== 0) cell = builder.open(cell, pick(sides));
    else {
      while (builder.held.length > 0) builder.release();
      let inward = 0;
      for (; ; hunted++) {
        if (!(states[hunted] & FRESH)) continue;
        inward = builder.sidesTo(hunted, JOINED);
        if (inward !== 0) break;
        hasPassedFresh = true;
      }
      cell = hunted;
      builder.open(cell, pick(inward));
    }
    if (builder.isWatched) builder.hold(cell);
    builder.step(sides === 0 ? "hunt" : "carve", cell);
  }
};

/** Joins a random cell of the frontier to the maze. */
export const prim: Carver = (builder) => {
  const { grid, states, held, random } = builder;
  const pick = createSidePicker(random);
  builder.hold(builder.randomCell());
  while (held.length > 0) {
    const cell = builder.release(random(held.length));
    const inward = builder.sidesTo(cell, JOINED);
    if (inward === 0) builder.root(cell);
    else builder.open(cell, pick(tunnelsFirst(builder, inward)));
    for (let sides = builder.sidesTo(cell, FRESH) & states[cell] & FLOOR_SIDES; sides !== 0; sides &= sides - 1) {
      const next = grid.through(cell, firstSide(sides));
      states[next] &= ~FRESH;
      builder.hold(next);
    }
    builder.step(inward === 0 ? "start" : "carve", cell);
  }
};
