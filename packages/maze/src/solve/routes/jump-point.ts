/*
 * Of all the cheapest ways across open floor, jump point search follows only the one that sweeps first and then runs
 * straight. So it need stop only where a wall forces a turn. A sweep is a diagonal or, without those, up or down.
 */
import { DOWN, LEFT, RIGHT, UP } from "../../model/maze.js";
import { NONE } from "./frontier.js";
import { aStar, type Expansion, type Query, type Routing } from "./searches.js";
import {
  ACROSS_BY,
  DIAGONAL,
  diagonalsAt,
  FIRST_DIAGONAL,
  lowestHeading,
  type SquareNetwork,
} from "./square-network.js";

/** By a straight heading: the ways to its two sides, and the diagonals that lean forward to each. */
const SIDE = Uint8Array.of(RIGHT, LEFT, RIGHT, LEFT, UP, DOWN, UP, DOWN);
const LEANING = Uint8Array.of(16, 32, 64, 128, 16, 64, 32, 128);

/**
 * The turns that a walker who came straight to a square could not have made earlier at no more cost: towards each
 * side that is open, where a wall touches the corner just passed.
 */
function forcedTurns({ steps, offsets, columns }: SquareNetwork, cell: number, heading: number): number {
  const earlier = diagonalsAt(steps, columns, cell - offsets[heading]);
  let turns = 0;
  for (let at = 2 * heading; at < 2 * heading + 2; at++)
    if (steps[cell] & SIDE[at] && !(earlier & LEANING[at])) turns |= SIDE[at] | LEANING[at];
  return turns;
}

const tables = new WeakMap<SquareNetwork, Int32Array>();

/**
 * At `4 * square + heading`: the steps straight on to the next square with a forced turn or, as a negative number or
 * 0, to the wall. It is made once a map.
 */
function jumpTableOf(network: SquareNetwork): Int32Array {
  const known = tables.get(network);
  if (known) return known;
  const { size, steps, offsets } = network;
  const jumps = new Int32Array(FIRST_DIAGONAL * size);
  for (let heading = 0; heading < FIRST_DIAGONAL; heading++) {
    const offset = offsets[heading];
    // Against the heading, so that the next square is done already.
    for (let count = 0; count < size; count++) {
      const cell = offset < 0 ? count : size - 1 - count;
      if (!(steps[cell] & (1 << heading))) continue;
      const onward = jumps[4 * (cell + offset) + heading];
      jumps[4 * cell + heading] = forcedTurns(network, cell + offset, heading) ? 1 : onward + (onward > 0 ? 1 : -1);
    }
  }
  tables.set(network, jumps);
  return jumps;
}

/** By heading: the straight runs that branch off a sweep, or 0 if it is no sweep. */
const BRANCHES_WITH_DIAGONALS = Uint8Array.of(0, 0, 0, 0, UP | RIGHT, UP | LEFT, DOWN | RIGHT, DOWN | LEFT);
const BRANCHES_WITHOUT = Uint8Array.of(RIGHT | LEFT, RIGHT | LEFT, 0, 0, 0, 0, 0, 0);
/** Row by row, the headings to the squares around one. */
const HEADINGS = Int8Array.of(5, 0, 4, 3, NONE, 2, 7, 1, 6);

const headingOf = (network: SquareNetwork, from: number, to: number): number =>
  HEADINGS[4 + 3 * Math.sign(network.yOf(to) - network.yOf(from)) + Math.sign(network.xOf(to) - network.xOf(from))];

/** Gives the steps that a heading takes from a square to the next jump point or finish, or 0 if it meets none. */
function createJump(
  network: SquareNetwork,
  branches: Uint8Array,
  finishes: readonly number[],
): (from: number, heading: number) => number {
  const { steps, offsets } = network;
  const jumps = jumpTableOf(network);
  const goals = new Set(finishes);
  const goalRows = new Set(finishes.map((cell) => network.yOf(cell)));
  const goalColumns = new Set(finishes.map((cell) => network.xOf(cell)));
  const run = (cell: number, heading: number): number => {
    const jump = jumps[4 * cell + heading];
    if (ACROSS_BY[heading] ? goalRows.has(network.yOf(cell)) : goalColumns.has(network.xOf(cell))) {
      for (let count = 1; count <= Math.abs(jump); count++)
        if (goals.has(cell + count * offsets[heading])) return count;
    }
    return Math.max(0, jump);
  };
  return (from: number, heading: number): number => {
    const runs = branches[heading];
    if (runs === 0) return run(from, heading);
    const [one, other] = [lowestHeading(runs), lowestHeading(runs & (runs - 1))];
    for (let cell = from, count = 1; steps[cell] & (1 << heading); count++) {
      cell += offsets[heading];
      if (run(cell, one) > 0 || run(cell, other) > 0 || goals.has(cell)) return count;
    }
    return 0;
  };
}

function byJumps(network: SquareNetwork): Expansion {
  const branches = network.hasDiagonals ? BRANCHES_WITH_DIAGONALS : BRANCHES_WITHOUT;
  const onwardFrom = (cell: number, heading: number): number =>
    (1 << heading) | (branches[heading] || forcedTurns(network, cell, heading));
  return ({ finishes }, frontier) => {
    const jump = createJump(network, branches, finishes);
    return (cell) => {
      const parent = frontier.parentOf(cell);
      let steps = network.steps[cell];
      if (parent !== NONE) steps &= onwardFrom(cell, headingOf(network, parent, cell));
      for (; steps !== 0; steps &= steps - 1) {
        const heading = lowestHeading(steps);
        const count = jump(cell, heading);
        const g = frontier.costOf(cell) + count * (heading < FIRST_DIAGONAL ? 1 : DIAGONAL);
        if (count > 0) frontier.reach(cell + count * network.offsets[heading], cell, g);
      }
    };
  };
}

/** Every square on the lines between jump points. */
function fillIn(network: SquareNetwork, points: Int32Array): Int32Array {
  const way = [points[0]];
  for (let at = 1; at < points.length; at++) {
    const offset = network.offsets[headingOf(network, points[at - 1], points[at])];
    for (let cell = points[at - 1]; cell !== points[at]; cell += offset) way.push(cell + offset);
  }
  return new Int32Array(way);
}

/** A* over the jump points alone. */
export function* jumpPoint(query: Query): Routing {
  // The router refuses this search on any other network.
  const network = query.network as SquareNetwork;
  const { path, visited } = yield* aStar(query, byJumps(network));
  return { path: path && fillIn(network, path), visited };
}
