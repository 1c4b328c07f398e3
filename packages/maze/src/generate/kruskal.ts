import type { Random } from "@puzzlestack/stack/puzzle";
import { carve, DOWN, RIGHT, SOLID } from "../model/maze.js";
import { REPORT_MASK } from "../model/progress.js";
import type { Carver } from "./carver.js";

/** A random one-to-one map on numbers of `bits` bits. It stands in for a shuffled list, which takes 8 bytes a square. */
function createScramble(bits: number, random: Random): (value: number) => number {
  const mask = 2 ** bits - 1;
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

/** Goes through the walls in random order, and removes each that parts two pieces. Passages already there are kept. */
export const kruskal: Carver = (layout, random, report) => {
  const { columns, squares } = layout;
  /** A square's parent, or minus the size of the piece of which it is the root. */
  const parents = new Int32Array(squares.length).fill(-1);
  const rootOf = (square: number): number => {
    let at = square;
    for (; parents[at] >= 0; at = parents[at]) if (parents[parents[at]] >= 0) parents[at] = parents[parents[at]];
    return at;
  };
  const unite = (a: number, b: number): boolean => {
    const first = rootOf(a);
    const second = rootOf(b);
    if (first === second) return false;
    const larger = parents[first] < parents[second] ? first : second;
    const smaller = first + second - larger;
    parents[larger] += parents[smaller];
    parents[smaller] = larger;
    return true;
  };
  for (let index = 0; index < squares.length; index++) {
    if (squares[index] & RIGHT) unite(index, index + 1);
    if (squares[index] & DOWN) unite(index, index + columns);
  }

  const bits = Math.max(8, 32 - Math.clz32(2 * squares.length));
  const scramble = createScramble(bits, random);
  for (let turn = 0; turn < 1 << bits; turn++) {
    if ((turn & REPORT_MASK) === 0) report(Math.floor((turn / 2 ** bits) * squares.length));
    const wall = scramble(turn);
    const index = wall >> 1;
    const other = index + (wall & 1 ? columns : 1);
    if (other >= squares.length || (!(wall & 1) && other % columns === 0)) continue;
    if (!((squares[index] | squares[other]) & SOLID) && unite(index, other))
      carve(layout, index, wall & 1 ? DOWN : RIGHT);
  }
};
