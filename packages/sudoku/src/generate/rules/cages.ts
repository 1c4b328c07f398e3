// Recuts a killer's cages until it needs no givens.
import { combinations } from "../../model/combinations.js";
import type { Condition } from "../../model/constraint.js";
import { countBits } from "../../model/digits.js";
import type { Grid } from "../../model/grid.js";
import type { Clue } from "../../model/variant.js";
import { pick } from "./chance.js";
import { Deducer, PLACED } from "./deducer.js";
import { recut, SMALL_CAGES } from "./layers/killer.js";
import type { Canvas } from "./layers/layer.js";

const MOST_INNIES = 4;

/** Reasons by the cages too, and by what those within a unit leave for its other squares. */
export function deducerWith(grid: Grid, cages: readonly Clue[], isEasy: boolean): Deducer {
  const { size } = grid;
  const addingUp = (squares: readonly number[], total: number): Condition => ({
    kind: "set",
    squares,
    sets: combinations(size, squares.length, total),
  });
  const cageAt = new Array<number>(grid.area).fill(-1);
  const conditions = cages.map(({ squares, numbers }, cage) => {
    const indices = squares.map(({ row, column }) => row * size + column);
    for (const square of indices) cageAt[square] = cage;
    return addingUp(indices, numbers[0]);
  });
  const inside = cages.map(() => 0);
  for (const { squares } of isEasy || cages.length === 0 ? [] : grid.units) {
    const whole: number[] = [];
    let total = (size * (size + 1)) / 2;
    for (const square of squares) {
      const cage = cageAt[square];
      if (++inside[cage] < cages[cage].squares.length) continue;
      whole.push(cage);
      total -= cages[cage].numbers[0];
    }
    const innies = squares.filter((square) => !whole.includes(cageAt[square]));
    if (innies.length > 0 && innies.length <= MOST_INNIES) conditions.push(addingUp(innies, total));
    for (const square of squares) inside[cageAt[square]] = 0;
  }
  return new Deducer(grid, conditions, isEasy);
}

/** The candidates that some reasoning leaves in each square, where a solved one has none. */
export type Reasoning = (cages: readonly Clue[]) => readonly number[] | undefined;

export const quickly =
  (grid: Grid): Reasoning =>
  (cages) =>
    deducerWith(grid, cages, false)
      .start()
      .map((mask) => (mask & PLACED ? 0 : mask));

const doubtIn = (masks: readonly number[]): number => masks.reduce((sum, mask) => sum + countBits(mask), 0);

/** Cuts anew where the reasoning is stuck, and keeps each cut that takes it further, until it solves the puzzle. */
export function mend(
  canvas: Canvas,
  start: readonly Clue[],
  reason: Reasoning,
  cuts: number,
): readonly Clue[] | undefined {
  let [cages, masks] = [start, reason(start)];
  for (let cut = 0; masks; cut++) {
    const open: number[] = [];
    for (let square = 0; square < masks.length; square++) if (masks[square]) open.push(square);
    if (open.length === 0) return cages;
    if (cut === cuts) break;
    const tried = recut(canvas, cages, pick(open, canvas.random), SMALL_CAGES);
    const left = tried === cages ? undefined : reason(tried);
    if (left && doubtIn(left) < doubtIn(masks)) [cages, masks] = [tried, left];
  }
  return undefined;
}
