import { carve, DOWN, RIGHT, SOLID } from "../model/maze.js";
import { REPORT_MASK } from "../model/progress.js";
import type { Carver } from "./carver.js";
import { createPieces } from "./pieces.js";
import { createScramble } from "./scramble.js";

/** Goes through the walls in random order, and removes each that parts two pieces. Passages already there are kept. */
export const kruskal: Carver = (layout, random, report) => {
  const { columns, cells } = layout;
  const { unite } = createPieces(cells.length);
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] & RIGHT) unite(index, index + 1);
    if (cells[index] & DOWN) unite(index, index + columns);
  }

  const bits = Math.max(8, 32 - Math.clz32(2 * cells.length));
  const scramble = createScramble(bits, random);
  for (let turn = 0; turn < 1 << bits; turn++) {
    if ((turn & REPORT_MASK) === 0) report(Math.floor((turn / 2 ** bits) * cells.length));
    const wall = scramble(turn);
    const index = wall >> 1;
    const other = index + (wall & 1 ? columns : 1);
    if (other >= cells.length || (!(wall & 1) && other % columns === 0)) continue;
    if (!((cells[index] | cells[other]) & SOLID) && unite(index, other)) carve(layout, index, wall & 1 ? DOWN : RIGHT);
  }
};
