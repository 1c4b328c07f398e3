// How the techniques of the rules look through clues, and what they conclude.
import { isSingle, lowestDigit, symbolOf } from "../../../model/digits.js";
import { type Candidate, candidateAt, type Grid, squareName } from "../../../model/grid.js";
import type { Position } from "../position.js";
import { candidatesIn, type Finder, type Step } from "../step.js";
import { list, sayDigits, sayRemoved, saySquare } from "../words.js";

/** A finder that tries each item, and passes over one that gave nothing until one of its squares changes. */
export function scan<Item extends { readonly squares: readonly number[] }>(
  itemsOf: (grid: Grid) => readonly Item[],
  find: (position: Position, item: Item) => Step | undefined,
): Finder {
  const memory = new WeakMap<Position, Int32Array>();
  return function* (position) {
    const items = itemsOf(position.grid);
    let triedAt = memory.get(position);
    if (!triedAt) {
      triedAt = new Int32Array(items.length).fill(-1);
      memory.set(position, triedAt);
    }
    for (let at = 0; at < items.length; at++) {
      if (!position.hasChanged(items[at].squares, triedAt[at])) continue;
      const step = find(position, items[at]);
      if (step) yield step;
      else triedAt[at] = position.clock;
    }
  };
}

export interface Outcome {
  readonly placements: readonly Candidate[];
  readonly eliminations: readonly Candidate[];
}

/** What it comes to that some squares keep only `left`: a digit, if just one square changes and has one left. */
export function outcomeOf(
  position: Position,
  squares: readonly number[],
  left: readonly number[],
): Outcome | undefined {
  const changed = squares.filter((square, at) => position.candidates[square] & ~left[at]);
  if (changed.length === 0) return undefined;
  const kept = (square: number): number => left[squares.indexOf(square)] & position.candidates[square];
  return changed.length === 1 && isSingle(kept(changed[0]))
    ? { placements: [candidateAt(position.grid, changed[0], lowestDigit(kept(changed[0])))], eliminations: [] }
    : { placements: [], eliminations: changed.flatMap((square) => candidatesIn(position, [square], ~kept(square))) };
}

/** "r1c1 and r1c2 can only be 1 or 2; r1c3 cannot be 9": for each square, the shorter way to say it. */
export function sayOutcome(position: Position, { placements, eliminations }: Outcome): string {
  const [placed] = placements;
  if (placed) return `${squareName(placed)} must be ${symbolOf(placed.digit)}`;
  const { grid, candidates } = position;
  const indexOf = ({ row, column }: Candidate): number => row * grid.size + column;
  const byKept = new Map<number, string[]>();
  const removed: Candidate[] = [];
  for (const square of new Set(eliminations.map(indexOf))) {
    const gone = eliminations.filter((each) => indexOf(each) === square);
    const kept = gone.reduce((mask, { digit }) => mask & ~(1 << (digit - 1)), candidates[square]);
    if (kept === 0 || 2 * gone.length < candidatesIn(position, [square], grid.allDigits).length) removed.push(...gone);
    else byKept.set(kept, [...(byKept.get(kept) ?? []), saySquare(position, square)]);
  }
  const only = [...byKept].map(([kept, names]) => `${list(names)} can only be ${sayDigits(kept, "or")}`);
  return [...only, ...(removed.length > 0 ? [sayRemoved(removed)] : [])].join("; ");
}

/** As few of the squares as must be known for `narrow` to leave no more than `left`. */
export function groundsFor(
  position: Position,
  squares: readonly number[],
  narrow: (masks: readonly number[]) => number[],
  left: readonly number[],
): number[] {
  const known = position.masksOf(squares);
  let masks = known;
  for (let at = 0; at < squares.length; at++) {
    const looser = masks.with(at, position.grid.allDigits);
    if (narrow(looser).every((mask, each) => (mask & known[each] & ~left[each]) === 0)) masks = looser;
  }
  return squares.filter((_, at) => masks[at] !== position.grid.allDigits);
}
