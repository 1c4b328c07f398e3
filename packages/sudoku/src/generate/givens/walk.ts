/*
 * Local search among drafts with a fixed number of givens. A move changes a given's digit or, unless a pattern pins it,
 * its place. It is kept if it leaves fewer solutions, and now and then if it leaves a few more, which leads out of dead
 * ends. Among drafts with one solution, the same goes for their flaws.
 */
import type { Random } from "@puzzlestack/stack/puzzle";
import { digitsOf } from "../../model/digits.js";
import { pick } from "../rules/chance.js";
import type { Evaluator } from "./evaluator.js";

/** Drafts with this many solutions or more are all alike. */
const MOST_SOLUTIONS = 20_000;
/** The moves without a new best after which another start is the better bet. */
const PATIENCE = 20_000;
/** A level is as often met by a new start as by a long walk, so a rating uses up patience fast. */
const MOVES_PER_RATING = 200;
const ODDS = 2 ** 20;

export const digitsIn = (line: string): number[] => Array.from(line, (symbol) => Number.parseInt(symbol, 17));

/** At least 1, and above x with the chance 1 / x³. It avoids powers, which differ from one engine to the next. */
const leeway = (random: Random): number => ODDS / (1 + Math.max(random(ODDS), random(ODDS), random(ODDS)));

function moved(evaluator: Evaluator, from: readonly number[], solution: string, random: Random): number[] | undefined {
  const { grid, order } = evaluator;
  const values = from.slice();
  const draw = (isWanted: (orbit: readonly number[]) => boolean): readonly number[] | undefined => {
    for (let left = grid.area; left > 0; left--) {
      const orbit = pick(order.orbits, random);
      if (isWanted(orbit)) return orbit;
    }
    return undefined;
  };
  const old = draw(([square]) => values[square] > 0);
  if (!old) return undefined;
  const other =
    order.pattern || random(4) === 0 ? undefined : draw((orbit) => !values[orbit[0]] && orbit.length === old.length);
  for (const square of other ? old : []) values[square] = 0;
  if (other && random(2) === 0) {
    for (const square of other) values[square] = Number.parseInt(solution[square], 17);
    return values;
  }
  for (const square of other ?? [pick(old, random)]) {
    let used = (1 << values[square]) >> 1;
    for (const peer of grid.peers[square]) used |= (1 << values[peer]) >> 1;
    if (used === grid.allDigits) return undefined;
    values[square] = pick(digitsOf(grid.allDigits & ~used), random);
  }
  return values;
}

/** A draft that meets the order, if one is found from this start. */
export function walk(evaluator: Evaluator, start: number[], random: Random): number[] | undefined {
  let [values, solution] = [start, ""];
  let [count, flaws] = [MOST_SOLUTIONS, Number.POSITIVE_INFINITY];
  let [fewest, leastFlaws] = [count, flaws];
  for (let left = PATIENCE; left > 0; left--) {
    const next = solution ? moved(evaluator, values, solution, random) : start;
    evaluator.charge("move");
    if (!next) continue;
    // Few changes of one digit keep a pattern's solution unique, so only there may the walk let go of that.
    const mayRise = count > 1 || (evaluator.order.pattern !== undefined && random(4) === 0);
    const limit = Math.min(MOST_SOLUTIONS, Math.floor(mayRise ? count * leeway(random) : 1) + 1);
    const tally = evaluator.tally(next, limit);
    if (!tally?.solution && !solution) return undefined;
    if (!tally?.solution || (tally.count === limit && count < MOST_SOLUTIONS)) continue;
    if (tally.count === 1) {
      const found = evaluator.flawsOf(next);
      if (found === 0) return next;
      if (evaluator.order.target && !evaluator.order.isMinimal) left -= MOVES_PER_RATING;
      if (found > flaws + leeway(random) - 1) continue;
      flaws = found;
    }
    [values, solution, count] = [next, tally.solution, tally.count];
    if (count < fewest || flaws < leastFlaws) left = PATIENCE;
    [fewest, leastFlaws] = [Math.min(fewest, count), Math.min(leastFlaws, flaws)];
  }
  return undefined;
}
