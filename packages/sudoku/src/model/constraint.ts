// What every rule comes down to. Searches and hints know these few kinds, and no rule by name.
import { bitOf, digitsOf, isSingle, lowestDigit } from "./digits.js";
import { type Layers, type Machine, unroll, withinLayers } from "./machine.js";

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
  | /** Each times its weight, they add up to `total`. */ {
      readonly kind: "weighted";
      readonly weights: readonly number[];
      readonly total: number;
    }
  | /** The first half of them holds each digit as often as the second. */ { readonly kind: "same" }
  | /** A state machine accepts their digits, read in turn. */ { readonly kind: "machine"; readonly layers: Layers }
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

/** The squares, each times its weight, add up to `total`. A square may come several times, and its weights then add. */
export function weightedSum(terms: readonly (readonly [square: number, weight: number])[], total: number): Condition {
  const summed = new Map<number, number>();
  for (const [square, weight] of terms) summed.set(square, (summed.get(square) ?? 0) + weight);
  const sorted = [...summed].filter(([, weight]) => weight).sort(([, one], [, other]) => one - other);
  if (sorted.length === 0) return { kind: "digits", squares: [terms[0][0]], digits: total === 0 ? 0xffff : 0 };
  const [squares, weights] = [sorted.map(([square]) => square), sorted.map(([, weight]) => weight)];
  return weights.every((weight) => Math.abs(weight) === 1)
    ? { kind: "sum", squares, total, negatives: weights.lastIndexOf(-1) + 1 }
    : { kind: "weighted", squares, weights, total };
}

const unrolled = new WeakMap<Machine, Map<number, Layers>>();

/** A machine accepts the digits of some squares. Lines of one length that share a machine unroll it once. */
export function along<State extends number | string>(
  squares: readonly number[],
  size: number,
  machine: Machine<State>,
): Condition {
  const [known, key] = [unrolled.get(machine) ?? new Map<number, Layers>(), squares.length * 32 + size];
  const layers = known.get(key) ?? unroll(machine, squares.length, size);
  unrolled.set(machine, known.set(key, layers));
  return { kind: "machine", squares, layers };
}

export const highestDigit = (mask: number): number => 32 - Math.clz32(mask);
export const unionOf = (masks: readonly number[]): number => masks.reduce((all, mask) => all | mask, 0);

/** The digits from `low` to `high`, of those that there are. */
export function digitRange(low: number, high: number): number {
  return high < 1 || low > high || low > 16 ? 0 : ((1 << Math.min(high, 16)) - 1) & -bitOf(Math.max(low, 1));
}

function removeRepeats(left: number[]): number[] {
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

const withoutRepeats = (masks: readonly number[]): number[] => removeRepeats([...masks]);

/** Writes into `left` what {@link withinSet} gives, and returns whether it gives anything. */
function fitSet(masks: readonly number[], set: number, left: number[]): boolean {
  for (let at = 0; at < masks.length; at++) {
    left[at] = masks[at] & set;
    if (left[at] === 0) return false;
  }
  removeRepeats(left);
  let once = 0;
  let twice = 0;
  for (let at = 0; at < left.length; at++) {
    twice |= once & left[at];
    once |= left[at];
  }
  for (let at = 0; at < left.length; at++) {
    const alone = left[at] & ~twice;
    if (left[at] === 0 || alone & (alone - 1)) return false;
    if (alone) left[at] = alone;
  }
  return once === set;
}

/** What is left of each square if together they hold just `set`, or nothing if they plainly cannot. */
export function withinSet(masks: readonly number[], set: number): number[] | undefined {
  const left = [...masks];
  return fitSet(masks, set, left) ? left : undefined;
}

function withinSets(masks: readonly number[], sets: readonly number[]): number[] {
  const [offered, kept, left] = [unionOf(masks), masks.map(() => 0), [...masks]];
  for (const set of sets) {
    if (set & ~offered || !fitSet(masks, set, left)) continue;
    let lost = 0;
    for (let at = 0; at < left.length; at++) {
      kept[at] |= left[at];
      lost |= kept[at] ^ masks[at];
    }
    if (lost === 0) break;
  }
  return kept;
}

function withinSum(masks: readonly number[], total: number, negatives: number): number[] {
  let low = 0;
  let high = 0;
  for (let at = 0; at < masks.length; at++) {
    low += at < negatives ? -highestDigit(masks[at]) : lowestDigit(masks[at]);
    high += at < negatives ? -lowestDigit(masks[at]) : highestDigit(masks[at]);
  }
  // A square can move from either end of its range only as far as the sum can from that end of its own.
  return masks.map((mask, at) => {
    const fall = at < negatives ? total - low : high - total;
    const rise = at < negatives ? high - total : total - low;
    return mask & digitRange(highestDigit(mask) - fall, lowestDigit(mask) + rise);
  });
}

function withinWeighted(masks: readonly number[], weights: readonly number[], total: number): number[] {
  const ends = masks.map((mask, at) => [weights[at] * lowestDigit(mask), weights[at] * highestDigit(mask)]);
  const [lows, highs] = [ends.map((both) => Math.min(...both)), ends.map((both) => Math.max(...both))];
  const [rise, fall] = [lows.reduce((rest, low) => rest - low, total), highs.reduce((sum, high) => sum + high, -total)];
  return masks.map((mask, at) => {
    const fits = (digit: number): boolean =>
      weights[at] * digit <= lows[at] + rise && weights[at] * digit >= highs[at] - fall;
    return unionOf(digitsOf(mask).filter(fits).map(bitOf));
  });
}

function withinSame(masks: readonly number[]): number[] {
  const [half, left] = [masks.length / 2, [...masks]];
  for (const bit of digitsOf(unionOf(masks)).map(bitOf)) {
    for (let own = 0, other = half; other >= 0; own += half, other -= half) {
      let spare = 0;
      for (let at = 0; at < half; at++) spare += (masks[other + at] & bit ? 1 : 0) - (masks[own + at] === bit ? 1 : 0);
      if (spare < 0) return left.fill(0);
      // One half can take no more of the digit, and the other needs it wherever it fits.
      for (let at = 0; at < half && spare === 0; at++) {
        if (masks[own + at] !== bit) left[own + at] &= ~bit;
        if (masks[other + at] & bit) left[other + at] &= bit;
      }
    }
  }
  return left;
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
    case "set":
      return withinSets(masks, condition.sets);
    case "sum":
      return withinSum(masks, condition.total, condition.negatives);
    case "weighted":
      return withinWeighted(masks, condition.weights, condition.total);
    case "same":
      return withinSame(masks);
    case "machine":
      return withinLayers(masks, condition.layers);
    case "custom":
      return condition.narrowed(masks);
  }
}
