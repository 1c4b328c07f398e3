// Fills a grid by seeded guesses.
import { LinkedStack } from "@puzzlestack/stack";
import type { Random } from "@puzzlestack/stack/puzzle";
import { bitOf, countBits, digitsOf, lowestDigit } from "../../model/digits.js";
import { pick } from "./chance.js";
import { type Deducer, PLACED } from "./deducer.js";

/** The guesses, for each square, that are made before hidden singles are common enough to repay looking. */
const HASTY_SHARE = 0.3;

/** An open square with the fewest candidates, looking from `from` onwards, or -1. */
function tightest(masks: readonly number[], from: number): number {
  let best = -1;
  let fewest = PLACED;
  for (let step = 0; step < masks.length && fewest > 2; step++) {
    const square = from + step < masks.length ? from + step : from + step - masks.length;
    const count = masks[square] & PLACED ? PLACED : countBits(masks[square]);
    if (count >= fewest) continue;
    best = square;
    fewest = count;
  }
  return best;
}

/** A solution within `start`; "none" if there is none, and "unknown" if so many guesses do not tell. */
export function fill(
  deducer: Deducer,
  start: number[],
  random: Random,
  guesses: number,
): number[] | "none" | "unknown" {
  const forks = new LinkedStack<{ masks: number[]; square: number; untried: number }>();
  const digits = start.map(() => 0);
  let masks: number[] | undefined = start;
  for (let left = guesses; left > 0; left--) {
    if (masks) {
      const square = tightest(masks, forks.isEmpty() ? random(masks.length) : forks.peek().square);
      if (square < 0) return masks.map(lowestDigit);
      forks.push({ masks, square, untried: masks[square] });
    }
    while (!forks.isEmpty() && forks.peek().untried === 0) forks.pop();
    if (forks.isEmpty()) return "none";
    const fork = forks.peek();
    digits[fork.square] = pick(digitsOf(fork.untried), random);
    fork.untried ^= bitOf(digits[fork.square]);
    masks = fork.masks.slice();
    const isHasty = guesses - left < HASTY_SHARE * start.length;
    if (!deducer.assume(masks, [fork.square], digits, isHasty)) masks = undefined;
  }
  return "unknown";
}
