// The weak links that rules and clues add to those of squares and units.
import { bitOf, digitsOf } from "../../../model/digits.js";
import type { Position } from "../position.js";
import { cluesOf } from "../rules/clues.js";

/** For each option, those that cannot be true with it, each with the name of the rule or clue that says so. */
export type Rivals = readonly ReadonlyMap<number, string>[];

function findRivals(position: Position): Rivals {
  const { grid, candidates } = position;
  const rivals: Map<number, string>[] = [];
  const options = candidates.map((mask) => {
    const byDigit: number[] = [];
    for (const digit of digitsOf(mask)) byDigit[digit] = rivals.push(new Map()) - 1;
    return byDigit;
  });
  const link = (square: number, digit: number, other: number, lost: number, label: string): void => {
    if (other === square) return;
    for (const gone of digitsOf(candidates[other] & lost)) {
      if (gone === digit && grid.unitsOf[square].some((unit) => grid.unitsOf[other].includes(unit))) continue;
      rivals[options[square][digit]].set(options[other][gone], label);
      rivals[options[other][gone]].set(options[square][digit], label);
    }
  };
  for (const { squares, narrow, label } of cluesOf(grid).all) {
    const masks = position.masksOf(squares);
    squares.forEach((square, at) => {
      for (const digit of digitsOf(candidates[square])) {
        const left = narrow(masks.with(at, bitOf(digit)));
        for (const [each, other] of squares.entries()) link(square, digit, other, ~left[each], label);
      }
    });
  }
  for (const { kind, squares, source } of grid.constraints) {
    if (kind !== "distinct") continue;
    for (const square of squares) {
      for (const digit of digitsOf(candidates[square]))
        for (const other of squares) link(square, digit, other, bitOf(digit), source.label);
    }
  }
  return rivals;
}

const known = new WeakMap<Position, { readonly clock: number; readonly rivals: Rivals }>();

/** Options are numbered by square, and then by digit. Without rules the list is empty. */
export function rivalsOf(position: Position): Rivals {
  if (position.grid.constraints.length === 0) return [];
  const last = known.get(position);
  if (last?.clock === position.clock) return last.rivals;
  const rivals = findRivals(position);
  known.set(position, { clock: position.clock, rivals });
  return rivals;
}
