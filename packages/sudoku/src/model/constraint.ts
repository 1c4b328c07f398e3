// What every rule comes down to. Searches and hints know these few kinds, and no rule by name.
import { bitOf, digitsOf, isSingle, lowestDigit } from "./digits.js";

/** What some squares, given by index, must obey. Sets of digits are masks. */
export type Condition = { readonly squares: readonly number[] } & (
  | /** They hold every digit once. */ { readonly kind: "unit" }
  | /** No digit repeats. */ { readonly kind: "distinct" }
  | /** Each holds one of `digits`. */ { readonly kind: "digits"; readonly digits: number }
  | /** Beside the digit `d` in the first, the second holds one of `partners[d - 1]`. */ {
      readonly kind: "pair";
      readonly partners: readonly number[];
    }
  | /** No digit repeats, and together they are one of `sets`: all those that add up to `total`, if it is given. */ {
      readonly kind: "set";
      readonly sets: readonly number[];
      readonly total?: number;
    }
  | /** They add up to `total`, when the first `negatives` of them are subtracted. */ {
      readonly kind: "sum";
      readonly total: number;
      readonly negatives: number;
    }
  | /** Whatever fits no other kind, with its own {@link narrowed}. */ {
      readonly kind: "custom";
      readonly narrowed: (masks: readonly number[]) => number[];
    }
);

/** Where a condition comes from, in words. */
export interface Source {
  /** The name of the rule or the kind of clue. */
  readonly rule: string;
  /** Such as "the 15 cage at r1c1". */
  readonly label: string;
  /** What it asks, as a clause: "its digits differ and add up to 15". */
  readonly demand: string;
}

export type Constraint = Condition & { readonly source: Source };

export const highestDigit = (mask: number): number => 32 - Math.clz32(mask);
export const unionOf = (masks: readonly number[]): number => masks.reduce((all, mask) => all | mask, 0);

/** The digits from `low` to `high`, of those that there are. */
export function digitRange(low: number, high: number): number {
  return high < 1 || low > high || low > 16 ? 0 : (2 ** Math.min(high, 16) - 1) & -bitOf(Math.max(low, 1));
}

export function withoutRepeats(masks: readonly number[]): number[] {
  const left = [...masks];
  for (let isChanged = true; isChanged; ) {
    isChanged = false;
    for (let at = 0; at < left.length; at++) {
      if (!isSingle(left[at])) continue;
      for (let other = 0; other < left.length; other++) {
        if (other === at || !(left[other] & left[at])) continue;
        left[other] &= ~left[at];
        isChanged = true;
      }
    }
  }
  return left;
}

/** What is left of each square if together they hold just `set`, or nothing if they plainly cannot. */
export function withinSet(masks: readonly number[], set: number): number[] | undefined {
  if ((set & ~unionOf(masks)) !== 0 || masks.some((mask) => !(mask & set))) return undefined;
  const left = withoutRepeats(masks.map((mask) => mask & set));
  let [once, twice] = [0, 0];
  for (const mask of left) [once, twice] = [once | mask, twice | (once & mask)];
  const placed = left.map((mask) => (mask & ~twice ? (isSingle(mask & ~twice) ? mask & ~twice : 0) : mask));
  return once === set && !placed.includes(0) ? placed : undefined;
}

function withinSum(masks: readonly number[], total: number, negatives: number): number[] {
  const least = masks.map((mask, at) => (at < negatives ? -highestDigit(mask) : lowestDigit(mask)));
  const most = masks.map((mask, at) => (at < negatives ? -lowestDigit(mask) : highestDigit(mask)));
  const [low, high] = [least, most].map((terms) => terms.reduce((sum, term) => sum + term, 0));
  return masks.map((mask, at) => {
    const [from, to] = [total - (high - most[at]), total - (low - least[at])];
    return mask & (at < negatives ? digitRange(-to, -from) : digitRange(from, to));
  });
}

/**
 * The candidates that a condition leaves its squares, in their order. It removes none that a solution could use, and
 * once each square has one digit, it leaves a square empty exactly when they break the condition.
 */
export function narrowed(condition: Condition, masks: readonly number[]): number[] {
  switch (condition.kind) {
    case "unit":
      return withinSet(masks, 2 ** masks.length - 1) ?? masks.map(() => 0);
    case "distinct":
      return withoutRepeats(masks);
    case "digits":
      return masks.map((mask) => mask & condition.digits);
    case "pair": {
      const kept = digitsOf(masks[0]).filter((digit) => condition.partners[digit - 1] & masks[1]);
      return [unionOf(kept.map(bitOf)), masks[1] & unionOf(kept.map((digit) => condition.partners[digit - 1]))];
    }
    case "set": {
      const ways = condition.sets.map((set) => withinSet(masks, set));
      return masks.map((_, at) => ways.reduce((all, way) => all | (way?.[at] ?? 0), 0));
    }
    case "sum":
      return withinSum(masks, condition.total, condition.negatives);
    case "custom":
      return condition.narrowed(masks);
  }
}
