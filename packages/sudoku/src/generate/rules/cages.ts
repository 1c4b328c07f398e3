// Recuts a killer's cages until it needs no givens.
import { bitOf, countBits } from "../../model/digits.js";
import type { Grid } from "../../model/grid.js";
import type { Canvas } from "./canvas.js";
import { pick } from "./chance.js";
import { type Cage, cageOn, recut, SMALL_CAGES } from "./cut.js";
import { Deducer, PLACED } from "./deducer.js";
import { narrow } from "./narrow.js";

const MOST_INNIES = 4;
/** A round of mending tries at most so many cuts, and keeps one for every so many open squares. */
const CUTS_A_ROUND = 8;
const OPEN_A_CUT = 30;
/** The candidates that a cut must rule out, for each open square. */
const LEAST_GAIN = 0.1;

/** The cages, and what those within a unit leave for its other squares. */
export function withInnies({ size, area, units }: Grid, cages: readonly Cage[]): Cage[] {
  const all = cages.slice();
  if (cages.length === 0) return all;
  const cageAt = new Array<number>(area).fill(0);
  for (let cage = 0; cage < cages.length; cage++) for (const square of cages[cage].squares) cageAt[square] = cage;
  const outside = cages.map(({ squares }) => squares.length);
  for (const { squares } of units) {
    let count = size;
    let total = (size * (size + 1)) / 2;
    for (let at = 0; at < size; at++) {
      const cage = cageAt[squares[at]];
      if (--outside[cage] > 0) continue;
      count -= cages[cage].squares.length;
      total -= cages[cage].total;
    }
    if (count > 0 && count <= MOST_INNIES) {
      const innies = squares.filter((square) => outside[cageAt[square]] > 0);
      all.push(cageOn(size, innies, total));
    }
    for (let at = 0; at < size; at++) outside[cageAt[squares[at]]]++;
  }
  return all;
}

/** The candidates that some reasoning leaves in each square, where a solved one has none. */
export type Reasoning = (cages: readonly Cage[]) => readonly number[] | undefined;

export const quickly =
  (grid: Grid): Reasoning =>
  (cages) =>
    new Deducer(grid, withInnies(grid, cages)).start().map((mask) => (mask & PLACED ? 0 : mask));

const doubtIn = (masks: readonly number[]): number => masks.reduce((sum, mask) => sum + countBits(mask), 0);

/** How many candidates some cages rule out at once. */
function gainBy(cages: readonly Cage[], masks: readonly number[]): number {
  const left: number[] = [];
  let gain = 0;
  for (const cage of cages) {
    narrow(cage, masks, left);
    for (let at = 0; at < cage.squares.length; at++) gain += countBits(masks[cage.squares[at]] & ~left[at]);
  }
  return gain;
}

/** Reasoning from the start is dear, so it is spent only on cuts that tell something where it stuck. */
function recutWhereStuck(
  canvas: Canvas,
  start: readonly Cage[],
  masks: readonly number[],
  open: readonly number[],
): readonly Cage[] {
  const known = masks.map((mask, square) => mask || bitOf(canvas.solution[square]));
  const isTelling = (fresh: readonly Cage[]): boolean => gainBy(fresh, known) > LEAST_GAIN * open.length;
  let cages = start;
  for (let tried = 0, kept = 0; tried < CUTS_A_ROUND && kept * OPEN_A_CUT < open.length; tried++) {
    const next = recut(canvas, cages, pick(open, canvas.random), SMALL_CAGES, isTelling);
    if (next !== cages) kept++;
    cages = next;
  }
  return cages;
}

/** Cuts anew where the reasoning is stuck, and keeps each change that takes it further, until it solves the puzzle. */
export function mend(
  canvas: Canvas,
  start: readonly Cage[],
  reason: Reasoning,
  rounds: number,
): readonly Cage[] | undefined {
  let [cages, masks] = [start, reason(start)];
  for (let round = 0; masks; round++) {
    const open: number[] = [];
    for (let square = 0; square < masks.length; square++) if (masks[square]) open.push(square);
    if (open.length === 0) return cages;
    if (round === rounds) break;
    const tried = recutWhereStuck(canvas, cages, masks, open);
    const left = tried === cages ? undefined : reason(tried);
    if (left && doubtIn(left) < doubtIn(masks)) [cages, masks] = [tried, left];
  }
  return undefined;
}
