// A board that digits are written in and rubbed out of, with a bit set of the digits used in each unit.
import type { Board } from "../model/board.js";
import { type Constraint, narrowed } from "../model/constraint.js";
import { bitOf, countBits, digitsOf, maskOf } from "../model/digits.js";
import type { Grid } from "../model/grid.js";

/** Why an empty square can take what it can. Each is a set of digits, in which bit 0 is the digit 1. */
export interface CandidateBits {
  /** The digits that its row, column and region hold already. */
  readonly row: number;
  readonly column: number;
  readonly region: number;
  /** Of the other digits, those that a rule, a clue or the puzzle's pencil marks forbid. */
  readonly rules: number;
  /** What they leave: `~(row | column | region | rules)`. */
  readonly free: number;
}

export class Filling {
  readonly values: number[];
  readonly #grid: Grid;
  readonly #marks: readonly number[] | undefined;
  readonly #used: number[];
  readonly #constraintsOf: readonly Constraint[][];

  constructor(board: Board) {
    const { grid, values, marks } = board;
    this.values = [...values];
    this.#grid = grid;
    this.#marks = marks;
    this.#used = grid.units.map(({ squares }) => maskOf(squares.map((square) => values[square]).filter(Boolean)));
    this.#constraintsOf = values.map((_, square) => grid.constraints.filter(({ squares }) => squares.includes(square)));
  }

  write(square: number, digit: number): void {
    this.values[square] = digit;
    for (const unit of this.#grid.unitsOf[square]) this.#used[unit] |= bitOf(digit);
  }

  erase(square: number): void {
    for (const unit of this.#grid.unitsOf[square]) this.#used[unit] &= ~bitOf(this.values[square]);
    this.values[square] = 0;
  }

  bitsOf(square: number): CandidateBits {
    const [used, units] = [this.#used, this.#grid.unitsOf[square]];
    const [region, row, column] = [used[units[0]], used[units[1]], used[units[2]]];
    const open = this.#grid.allDigits & ~(row | column | region);
    let free = open & (this.#marks?.[square] ?? open);
    if (!this.#grid.isClassic) {
      for (const unit of units) free &= ~used[unit];
      free = maskOf(digitsOf(free).filter((digit) => this.#obeysRules(square, digit)));
    }
    return { row, column, region, rules: open & ~free, free };
  }

  /** Each rule is asked alone, and as if any digit could go in the other empty squares. */
  #obeysRules(square: number, digit: number): boolean {
    const maskAt = (other: number): number =>
      other === square ? bitOf(digit) : this.values[other] ? bitOf(this.values[other]) : this.#grid.allDigits;
    return this.#constraintsOf[square].every((rule) => !narrowed(rule, rule.squares.map(maskAt)).includes(0));
  }
}

/** "first" fills the first empty square in reading order, and "fewest" the first of those with the fewest candidates. */
export type SquareOrder = "first" | "fewest";

/** Every order that a backtracker can fill the squares in. */
export const SQUARE_ORDERS: readonly SquareOrder[] = ["first", "fewest"];

/** -1 if the board is full. */
export function nextSquare(filling: Filling, order: SquareOrder): number {
  const { values } = filling;
  if (order === "first") return values.indexOf(0);
  let [best, fewest] = [-1, Number.POSITIVE_INFINITY];
  for (let square = 0; square < values.length && fewest > 0; square++) {
    if (values[square]) continue;
    const count = countBits(filling.bitsOf(square).free);
    if (count < fewest) [best, fewest] = [square, count];
  }
  return best;
}
