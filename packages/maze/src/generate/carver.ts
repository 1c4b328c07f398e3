// What the generators share. A square belongs to the maze once its byte is not 0.

import type { Random } from "@puzzlestack/stack/puzzle";
import { DOWN, type Layout, LEFT, RIGHT, UP } from "../model/maze.js";
import type { Report } from "../model/progress.js";

/** Turns a layout with every wall standing into a perfect maze. It may use a square's three high bits as it likes. */
export type Carver = (layout: Layout, random: Random, report: Report) => void;

/** Marks the first square, which belongs before it has a passage. */
export const ROOT = 128;

/** The ways from a square that stay inside the layout. */
export function waysInside({ columns, cells }: Layout, index: number): number {
  const column = index % columns;
  return (
    (index >= columns ? UP : 0) |
    (index + columns < cells.length ? DOWN : 0) |
    (column < columns - 1 ? RIGHT : 0) |
    (column > 0 ? LEFT : 0)
  );
}

/** The ways from a square to neighbours that do not belong yet. */
export function waysToFresh({ columns, cells }: Layout, index: number, column: number = index % columns): number {
  // `(byte - 1) >> 31` is all ones for 0 alone, and spares the processor a branch that it cannot predict.
  let ways = 0;
  if (index >= columns) ways |= ((cells[index - columns] - 1) >> 31) & UP;
  if (index + columns < cells.length) ways |= ((cells[index + columns] - 1) >> 31) & DOWN;
  if (column < columns - 1) ways |= ((cells[index + 1] - 1) >> 31) & RIGHT;
  if (column > 0) ways |= ((cells[index - 1] - 1) >> 31) & LEFT;
  return ways;
}

/** For each set of ways, twelve entries shared evenly among its one to four members. */
const PICKS = Uint8Array.from({ length: 16 * 12 }, (_, at) => {
  const members = [UP, DOWN, RIGHT, LEFT].filter((way) => way & Math.floor(at / 12));
  return members[at % members.length];
});

/** Picks one of some ways, each as likely as the next. One random number serves eight picks. */
export function createPicker(random: Random): (ways: number) => number {
  let picks = 0;
  let digits = 0;
  return (ways) => {
    digits = (picks++ & 7) === 0 ? random(12 ** 8) | 0 : (digits / 12) | 0;
    return PICKS[ways * 12 + (digits % 12)];
  };
}
