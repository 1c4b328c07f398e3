// An almost locked set is n squares of one unit with n + 1 digits between them: if it loses one, it holds all the others.
import { countBits, digitsOf, lowestDigit } from "../../../../model/digits.js";
import type { Position } from "../../position.js";
import { perGrid } from "../../rules/clues.js";

/** Some squares, and the digits that they have between them. */
export interface Choice {
  readonly squares: readonly number[];
  readonly digits: number;
}

/** Above 9x9 a unit has too many subsets to try them all. */
const MOST_SQUARES_ON_LARGE_GRIDS = 4;

/** Every choice among some squares that has at most `spare` more digits than squares. */
export function choices({ grid, candidates }: Position, among: readonly number[], spare: number): Choice[] {
  const most = grid.size > 9 ? MOST_SQUARES_ON_LARGE_GRIDS : grid.size - 1;
  const found: Choice[] = [];
  const chosen: number[] = [];
  const extend = (from: number, union: number): void => {
    for (let next = from; next < among.length; next++) {
      const digits = union | candidates[among[next]];
      const excess = countBits(digits) - chosen.push(among[next]);
      if (excess <= spare) found.push({ squares: [...chosen], digits });
      const room = Math.min(most - chosen.length, among.length - next - 1);
      if (room > 0 && excess - room <= spare) extend(next + 1, digits);
      chosen.pop();
    }
  };
  extend(0, 0);
  return found;
}

/** Only so many sets are used, the smallest, which bounds the work on a large or nearly empty grid. */
const MOST_SETS = 600;

export interface AlmostLocked {
  /** Its place among the position's sets, which are ordered by size. */
  readonly index: number;
  readonly unit: number;
  readonly squares: readonly number[];
  readonly digits: number;
  /** For each digit, the set's squares that have it. */
  readonly holders: readonly SquareBits[];
  /** For each digit, the squares that have it and see all its holders. */
  readonly watchers: readonly SquareBits[];
  /** The sets that share a restricted digit with it: one that cannot be in both. */
  readonly neighbours: { readonly set: AlmostLocked; readonly restricted: number }[];
}

/** Square `i` is bit `i % 32` of word `i / 32`. */
type SquareBits = readonly number[];

function bitsOf(area: number, squares: readonly number[]): SquareBits {
  const words: number[] = [];
  for (let first = 0; first < area; first += 32) words.push(0);
  for (const square of squares) words[square >> 5] |= 1 << square;
  return words;
}

const peerBits = perGrid(({ area, peers }) => peers.map((squares) => bitsOf(area, squares)));

/** Whether a square has a digit, and would take it from the whole set. */
export const seesAll = (square: number, set: AlmostLocked, digit: number): boolean =>
  ((set.digits >> (digit - 1)) & (set.watchers[digit][square >> 5] >> square) & 1) === 1;

/** The squares that would take a digit from each of some sets. */
export function squaresSeeing(sets: readonly AlmostLocked[], digit: number): number[] {
  const squares: number[] = [];
  for (let word = 0; word < sets[0].watchers[digit].length; word++) {
    let bits = -1;
    for (const set of sets) bits &= set.watchers[digit][word];
    for (; bits !== 0; bits &= bits - 1) squares.push(word * 32 + lowestDigit(bits) - 1);
  }
  return squares;
}

function restrictedDigits(one: AlmostLocked, other: AlmostLocked): number {
  let restricted = 0;
  for (let rest = one.digits & other.digits; rest !== 0; rest &= rest - 1) {
    const digit = lowestDigit(rest);
    const holders = one.holders[digit];
    const watchers = other.watchers[digit];
    let word = 0;
    while (word < holders.length && (holders[word] & ~watchers[word]) === 0) word++;
    if (word === holders.length) restricted |= rest & -rest;
  }
  return restricted;
}

type Bare = Pick<AlmostLocked, "unit" | "squares" | "digits">;

function smallestSets(position: Position): Bare[] {
  const { grid, candidates } = position;
  const found = new Map<string, Bare>();
  for (const [unit, { squares: all }] of grid.units.entries()) {
    // A square with one candidate is a single, and no part of a pattern.
    const open = all.filter((square) => countBits(candidates[square]) > 1);
    for (const { squares, digits } of choices(position, open, 1)) {
      if (countBits(digits) === squares.length + 1 && !found.has(`${squares}`))
        found.set(`${squares}`, { unit, squares, digits });
    }
  }
  return [...found.values()].sort((one, other) => one.squares.length - other.squares.length).slice(0, MOST_SETS);
}

function findSets(position: Position): AlmostLocked[] {
  const { grid } = position;
  const peers = peerBits(grid);
  const nowhere = bitsOf(grid.area, []);
  const everySquare = [...position.candidates.keys()];
  const homes = Array.from({ length: grid.size + 1 }, (_, digit) =>
    bitsOf(grid.area, digit ? everySquare.filter((square) => position.has(square, digit)) : []),
  );
  const sets = smallestSets(position).map(({ unit, squares, digits }, index): AlmostLocked => {
    const [holders, watchers] = [homes.map(() => nowhere), homes.map(() => nowhere)];
    for (const digit of digitsOf(digits)) {
      const holding = squares.filter((square) => position.has(square, digit));
      holders[digit] = bitsOf(grid.area, holding);
      watchers[digit] = homes[digit].map((bits, word) => holding.reduce((all, at) => all & peers[at][word], bits));
    }
    return { index, unit, squares, digits, holders, watchers, neighbours: [] };
  });
  for (const one of sets) {
    for (let index = 0; index < one.index; index++) {
      const restricted = restrictedDigits(one, sets[index]);
      if (restricted === 0) continue;
      one.neighbours.push({ set: sets[index], restricted });
      sets[index].neighbours.push({ set: one, restricted });
    }
  }
  return sets;
}

const known = new WeakMap<Position, { readonly clock: number; readonly sets: readonly AlmostLocked[] }>();

/** A position's sets, smallest first, found once for all the techniques that use them. */
export function setsOf(position: Position): readonly AlmostLocked[] {
  const last = known.get(position);
  if (last?.clock === position.clock) return last.sets;
  const sets = findSets(position);
  known.set(position, { clock: position.clock, sets });
  return sets;
}

/** Each candidate that would take its digit from two or more sets, with those sets. */
export function* threats(position: Position): Generator<{ digit: number; sets: AlmostLocked[] }> {
  const all = setsOf(position);
  for (const [square, digits] of position.candidates.entries()) {
    for (const digit of digitsOf(digits)) {
      const sets = all.filter((set) => seesAll(square, set, digit));
      if (sets.length > 1) yield { digit, sets };
    }
  }
}
