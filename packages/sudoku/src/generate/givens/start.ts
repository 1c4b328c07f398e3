// The draft that a search starts from: a solution with all but the ordered givens taken out.
import type { Random } from "@puzzlestack/stack/puzzle";
import { shuffled } from "../rules/chance.js";
import type { Evaluator } from "./evaluator.js";

type Orbit = readonly number[];

const countOf = (values: readonly number[]): number => values.filter(Boolean).length;
const without = (values: readonly number[], orbit: Orbit): number[] =>
  values.map((digit, square) => (orbit.includes(square) ? 0 : digit));

/** Takes givens out for as long as one solution remains. */
function dug(evaluator: Evaluator, solution: readonly number[], random: Random): number[] {
  const { orbits, clues = 0, target } = evaluator.order;
  let values = [...solution];
  for (const orbit of shuffled(orbits, random)) {
    const fewer = without(values, orbit);
    // A hard puzzle is found at the bottom, and filled up again.
    if (!target && countOf(fewer) < clues) continue;
    if (evaluator.tally(fewer, 2)?.count === 1) values = fewer;
  }
  return values;
}

/** Puts givens back, first those that do not make the puzzle too easy. */
function padded(
  evaluator: Evaluator,
  from: number[],
  solution: readonly number[],
  clues: number,
  random: Random,
): number[] {
  const orbits = shuffled(evaluator.order.orbits, random);
  const isFussy = (evaluator.order.target?.lowest ?? 0) > 0 && evaluator.excessOf(from) >= 0;
  let values = from;
  for (const isChoosy of isFussy ? [true, false] : [false]) {
    for (const orbit of orbits) {
      if (values[orbit[0]] || countOf(values) + orbit.length > clues) continue;
      const more = values.map((digit, square) => (orbit.includes(square) ? solution[square] : digit));
      if (!isChoosy || evaluator.excessOf(more) >= 0) values = more;
    }
  }
  return values;
}

/** It has a solution, but perhaps several. `undefined` if the symmetry's pairs did not add up to the count. */
export function startFrom(evaluator: Evaluator, solution: readonly number[], random: Random): number[] | undefined {
  const { pattern, clues, orbits } = evaluator.order;
  if (pattern) return solution.map((digit, square) => (pattern[square] ? digit : 0));
  let values = dug(evaluator, solution, random);
  if (clues === undefined) return values;
  values = padded(evaluator, values, solution, clues, random);
  for (const orbit of shuffled(orbits, random))
    if (countOf(values) - orbit.length >= clues) values = without(values, orbit);
  return countOf(values) === clues ? values : undefined;
}
