// The plain search that the rules kernel is tested against: narrow by each constraint until none can, then try a digit.
import { LinkedStack } from "@puzzlestack/stack";
import { type Condition, narrowed } from "../src/model/constraint.js";
import { countBits, lowestDigit, symbolOf } from "../src/model/digits.js";
import type { Grid } from "../src/model/grid.js";
import type { Tally } from "../src/solve/plain.js";

/** Returns whether every square still has a candidate. `changed` are the squares whose conditions must look again. */
function settle(masks: number[], changed: readonly number[], conditionsOf: readonly Condition[][]): boolean {
  const waiting = new Set(changed.flatMap((square) => conditionsOf[square]));
  for (const condition of waiting) {
    waiting.delete(condition);
    const left = narrowed(
      condition,
      condition.squares.map((square) => masks[square]),
    );
    if (left.includes(0)) return false;
    condition.squares.forEach((square, at) => {
      if ((masks[square] & ~left[at]) === 0) return;
      masks[square] &= left[at];
      for (const other of conditionsOf[square]) waiting.add(other);
    });
  }
  return true;
}

/** Counts solutions up to `limit`. */
export function searchRulesPlainly(grid: Grid, start: readonly number[], limit: number): Tally {
  const conditionsOf = start.map((): Condition[] => []);
  const units = grid.units.map(({ squares }): Condition => ({ kind: "unit", squares }));
  for (const condition of [...units, ...grid.constraints])
    for (const square of condition.squares) conditionsOf[square].push(condition);
  const untried = new LinkedStack<{ masks: number[]; changed: number[] }>();
  untried.push({ masks: [...start], changed: [...start.keys()] });
  let [count, solution]: [number, string | undefined] = [0, undefined];
  while (count < limit && !untried.isEmpty()) {
    const { masks, changed } = untried.pop();
    if (!settle(masks, changed, conditionsOf)) continue;
    const counts = masks.map(countBits);
    const square = counts.indexOf(Math.min(...counts.filter((options) => options > 1)));
    if (square < 0) {
      solution ??= masks.map((mask) => symbolOf(lowestDigit(mask))).join("");
      count++;
      continue;
    }
    const guess = masks[square] & -masks[square];
    for (const mask of [masks[square] ^ guess, guess])
      untried.push({ masks: masks.with(square, mask), changed: [square] });
  }
  return { count, solution };
}
