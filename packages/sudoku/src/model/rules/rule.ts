import type { Shape } from "@puzzlestack/stack/puzzle";
import type { Condition, Source } from "../constraint.js";
import { bitOf } from "../digits.js";
import type { Square } from "../grid.js";
import type { Sheet } from "../marks/pen.js";
import type { Clue, Variant } from "../variant.js";

/** A kind of clue: what it forbids, how it narrows candidates, how it says so, and how it is drawn. */
export interface ClueRule {
  readonly kind: string;
  /** The rule as it is stated beside a board. */
  readonly statement: string;
  /** The fewest and most squares that a clue has, and the same for its numbers. */
  readonly squares: readonly [number, number];
  readonly numbers?: readonly [number, number];
  /** Whether a clue may pass through a square twice, as a line that crosses itself does. */
  readonly mayRevisit?: boolean;
  /** What else is wrong with a clue, as a sentence, whatever the digits. */
  fault?(clue: Clue, size: number): string | undefined;
  /** Whether the digits of its squares obey it. */
  holds(digits: readonly number[], clue: Clue): boolean;
  /** The same, in the terms that searches and hints work with. `squares` are the clue's, by index. */
  conditions(squares: readonly number[], clue: Clue, size: number): Condition[];
  say(clue: Clue): Omit<Source, "rule">;
  /** What the square at some place in `squares` is to the clue, where its label would not tell. */
  sayAt?(clue: Clue, place: number): string;
  draw(clue: Clue, sheet: Sheet): Shape[];
}

/** A rule of the whole grid. */
export interface GridRule {
  readonly name: string;
  readonly statement: string;
  fault?(size: number): string | undefined;
  conditions(size: number, variant: Variant): (Condition & Omit<Source, "rule">)[];
  /** Its mark on the grid. A picture states a rule that has none in its caption. */
  draw?(size: number): Shape[];
}

/** Names a square of a line by its place, and its ends by what is drawn there. */
export function placeOn(label: string, { squares }: Clue, place: number, end?: string | false): string {
  return `${end || `square ${place + 1} of ${squares.length}`} on ${label}`;
}

export const ANY = Number.POSITIVE_INFINITY;
export const range = (length: number): number[] => Array.from({ length }, (_, at) => at);
export const total = (digits: readonly number[]): number => digits.reduce((sum, digit) => sum + digit, 0);
export const areDistinct = (digits: readonly number[]): boolean => new Set(digits).size === digits.length;
export const areNeighbours = (one: Square, other: Square): boolean =>
  Math.abs(one.row - other.row) + Math.abs(one.column - other.column) === 1;

export type Relation = (first: number, second: number) => boolean;

export const eachStep = (digits: readonly number[], holds: Relation): boolean =>
  digits.slice(1).every((digit, at) => holds(digits[at], digit));

export function partnersOf(size: number, holds: Relation): number[] {
  return range(size).map((first) =>
    range(size).reduce((mask, second) => (holds(first + 1, second + 1) ? mask | bitOf(second + 1) : mask), 0),
  );
}

/** A pair for each two squares that follow one another. */
export function stepPairs(squares: readonly number[], size: number, holds: Relation): Condition[] {
  const partners = partnersOf(size, holds);
  return squares.slice(1).map((square, at) => ({ kind: "pair", squares: [squares[at], square], partners }));
}

/** Every two squares that lie one of some steps apart. No step goes up. */
export function pairsApart(size: number, steps: readonly (readonly [number, number])[]): [number, number][] {
  return range(size * size).flatMap((square) =>
    steps.flatMap(([down, across]): [number, number][] => {
      const [row, column] = [Math.floor(square / size) + down, (square % size) + across];
      return row < size && column >= 0 && column < size ? [[square, row * size + column]] : [];
    }),
  );
}

export const SIDE_BY_SIDE = [
  [0, 1],
  [1, 0],
] as const;
