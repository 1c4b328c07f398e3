import { DOWN, LEFT, RIGHT, UP } from "../../model/maze.js";
import { diagonalsAt, FIRST_DIAGONAL, type SquareNetwork } from "./square-network.js";

/** By a straight heading: the ways to its two sides, and the diagonals that lean forward to each. */
const SIDE = Uint8Array.of(RIGHT, LEFT, RIGHT, LEFT, UP, DOWN, UP, DOWN);
const LEANING = Uint8Array.of(16, 32, 64, 128, 16, 64, 32, 128);

/**
 * The turns that a walker who came straight to a square could not have made earlier at no more cost: towards each
 * side that is open, where a wall touches the corner just passed.
 */
export function forcedTurns({ steps, offsets, columns }: SquareNetwork, cell: number, heading: number): number {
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
export function jumpTableOf(network: SquareNetwork): Int32Array {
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
