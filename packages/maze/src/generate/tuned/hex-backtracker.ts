/*
 * The backtracker on a whole hexagonal grid. It makes the same maze as the one in ../algorithms.
 *
 * It works on bytes with a guard (#) around the rows, and one more before each odd row, so that a side is the same step
 * from every cell:
 *
 *   # # # # #
 *    # a b c
 *   # # d e f
 *      # g h i
 */
import { Int32Stack } from "@puzzlestack/stack";
import type { Random } from "@puzzlestack/stack/puzzle";
import type { Layout } from "../../model/maze.js";
import { REPORT_MASK, type Report } from "../../model/progress.js";
import { createSidePicker } from "../choices.js";

/** Marks a guard, or the first cell. Any other belongs to the maze once it has a passage. */
const TAKEN = 64;

export function backtrackHexagons({ rows, columns, cells }: Layout, random: Random, report: Report): void {
  const width = columns + 1;
  const startOf = (row: number): number => (row + 1) * width + 1 + ((row + 1) >> 1);
  const bytes = new Uint8Array(startOf(rows + 1) + 1).fill(TAKEN);
  for (let row = 0; row < rows; row++) bytes.fill(0, startOf(row), startOf(row) + columns);
  const steps = Int32Array.of(-width, 1, width + 1, width, -1, -width - 1);
  // `byte - 1` has its high bits set for 0 alone, which spares the processor six branches that it cannot predict.
  const sidesToFresh = (at: number): number =>
    (((bytes[at - width] - 1) >> 8) & 1) |
    (((bytes[at + 1] - 1) >> 8) & 2) |
    (((bytes[at + width + 1] - 1) >> 8) & 4) |
    (((bytes[at + width] - 1) >> 8) & 8) |
    (((bytes[at - 1] - 1) >> 8) & 16) |
    (((bytes[at - width - 1] - 1) >> 8) & 32);

  const pick = createSidePicker(random);
  const stack = new Int32Stack();
  const first = random(cells.length);
  let at = (startOf(Math.floor(first / columns)) + (first % columns)) | 0;
  const root = at;
  bytes[root] = TAKEN;
  for (let done = 1; done < cells.length; done++) {
    let sides = sidesToFresh(at);
    while (sides === 0) {
      at = stack.pop();
      sides = sidesToFresh(at);
    }
    const side = pick(sides);
    if (sides !== 1 << side) stack.push(at);
    bytes[at] |= 1 << side;
    at += steps[side];
    bytes[at] = 1 << ((side + 3) % 6);
    if ((done & REPORT_MASK) === 0) report(done);
  }
  bytes[root] &= ~TAKEN;
  for (let row = 0; row < rows; row++) cells.set(bytes.subarray(startOf(row), startOf(row) + columns), row * columns);
}
