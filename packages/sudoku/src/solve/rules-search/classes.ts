// Where a machine reads only a digit's class, such as low, middle or high, the search settles classes before digits.
import { along, type Condition } from "../../model/constraint.js";
import { bitOf, countBits, isSingle } from "../../model/digits.js";
import type { Grid } from "../../model/grid.js";
import type { Machine } from "../../model/machine.js";

/** Squares whose digits fall into the same classes, each a mask. */
export interface Classed {
  readonly classes: readonly number[];
  readonly squares: number[];
}

const MOST_CLASSES = 3;
/** A unit with fewer classed squares cannot have too many of one class. */
const FEWEST_SQUARES = 4;

/** Parts the digits into the classes that a layer never tells apart. It stops once they are too many. */
function classesOf(layer: readonly number[], allDigits: number): number[] {
  const classes = [allDigits];
  for (let at = 2; at < layer.length && classes.length <= MOST_CLASSES; at += 3) {
    for (let each = 0; each < classes.length; each++) {
      const inside = classes[each] & layer[at];
      if (inside === 0 || inside === classes[each]) continue;
      classes.push(classes[each] ^ inside);
      classes[each] = inside;
    }
  }
  return classes.sort((one, other) => one - other);
}

/** A square takes its classes from the first machine that gives it any. */
export function classedSquares({ allDigits, constraints }: Grid): Classed[] {
  const [found, taken] = [new Map<string, Classed>(), new Set<number>()];
  for (const constraint of constraints) {
    if (constraint.kind !== "machine") continue;
    for (const [place, square] of constraint.squares.entries()) {
      const classes = taken.has(square) ? [] : classesOf(constraint.layers[place], allDigits);
      if (classes.length < 2 || classes.length > MOST_CLASSES || classes.some(isSingle)) continue;
      const classed = found.get(String(classes)) ?? { classes, squares: [] };
      found.set(String(classes), classed);
      classed.squares.push(square);
      taken.add(square);
    }
  }
  return [...found.values()];
}

/** A unit has as many squares of a class as the class has digits. Without this, a wrong guess of a class shows too late. */
export function classCounts({ size, units }: Grid, { classes, squares }: Classed): Condition[] {
  // A state has five bits for each class, which count its squares so far.
  const machine: Machine<number> = {
    start: 0,
    next(counts, digit) {
      const at = classes.findIndex((digits) => digits & bitOf(digit));
      return ((counts >> (5 * at)) & 31) < countBits(classes[at]) ? counts + (1 << (5 * at)) : undefined;
    },
  };
  return units
    .filter((unit) => unit.squares.filter((square) => squares.includes(square)).length >= FEWEST_SQUARES)
    .map((unit) => along(unit.squares, size, machine));
}
