import type { Random } from "@puzzlestack/stack/puzzle";
import { firstSide, sidesOf } from "../../model/grids/grid.js";
import { TUNNEL } from "../../model/grids/weave.js";
import { REPORT_MASK } from "../../model/progress.js";
import { ANY, type Carver, type MazeBuilder } from "../builder.js";
import { createDisjointSets, type DisjointSets } from "../disjoint-sets.js";

/** Right and down, which between them name each wall of a square grid once. */
const SQUARE_WALLS = [2, 1];
const ALL_AROUND = 15;
/** One cell in so many is tried as a crossing. */
const CROSSING_ODDS = 5;
/** A scramble mixes fewer bits than this poorly. */
const FEWEST_BITS = 8;

/** A random one-to-one map on numbers of `bits` bits. It stands in for a shuffled list, which takes 8 bytes a square. */
function createScramble(bits: number, random: Random): (value: number) => number {
  const mask = (1 << bits) - 1;
  const keys = Int32Array.from({ length: 8 }, () => random(2 ** 31));
  return (value) => {
    let mixed = value;
    for (let round = 0; round < keys.length; round += 2) {
      mixed = Math.imul(mixed + keys[round], keys[round + 1] | 1) & mask;
      mixed ^= mixed >> ((bits + 1) >> 1);
    }
    return mixed;
  };
}

/** Lays crossings before any other passage, since few corridors stay straight by chance. */
function layCrossings(builder: MazeBuilder, { rootOf, unite }: DisjointSets): void {
  const { cells, grid, random } = builder;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== 0 || random(CROSSING_ODDS) > 0) continue;
    if ((builder.sidesTo(cell, ANY) & ALL_AROUND) !== ALL_AROUND) continue;
    // The cell below is untouched so far, so only the way across could close a loop.
    if (rootOf(cell - 1) === rootOf(cell + 1)) continue;
    const [over, under] = random(2) === 0 ? [0, 2] : [2, 0];
    for (const side of [over, over + 1]) unite(cell, builder.open(cell, side));
    const mouth = grid.neighbour(cell, under);
    unite(mouth, builder.open(mouth, under + 1 + TUNNEL));
    builder.step("carve", cell);
  }
}

/** Goes through the walls in random order, and removes each that parts two pieces. Passages already there are kept. */
export const kruskal: Carver = (builder) => {
  const { cells, grid, kind, states } = builder;
  const pieces = createDisjointSets(cells.length);
  const { unite } = pieces;
  for (let cell = 0; cell < cells.length; cell++) {
    for (let sides = states[cell] && cells[cell]; sides !== 0; sides &= sides - 1)
      unite(cell, grid.through(cell, firstSide(sides)));
  }
  if (kind.isWoven) layCrossings(builder, pieces);

  const walls = kind.isSquare || kind.isWoven ? SQUARE_WALLS : sidesOf(grid);
  const wallCount = walls.length * cells.length;
  const bits = Math.max(FEWEST_BITS, 32 - Math.clz32(wallCount));
  const scramble = createScramble(bits, builder.random);
  const batch = new Int32Array(1 << FEWEST_BITS);
  for (let turn = 0; turn < 1 << bits && !builder.isSpanned; ) {
    if ((turn & REPORT_MASK) === 0) builder.report(builder.passages);
    // Up to half of the numbers name no wall. They are dropped without a branch, which no processor could predict.
    let count = 0;
    for (const end = turn + batch.length; turn < end; turn++) {
      const wall = scramble(turn);
      batch[count] = wall;
      count += (wall - wallCount) >>> 31;
    }
    for (let at = 0; at < count; at++) {
      const cell = (batch[at] / walls.length) | 0;
      const side = walls[batch[at] - cell * walls.length];
      if (!((states[cell] >> side) & 1)) continue;
      const other = grid.through(cell, side);
      if (other < cell || builder.isBridge(cell) || builder.isBridge(other)) continue;
      if (unite(cell, other)) builder.step("carve", builder.open(cell, side));
    }
  }
};
