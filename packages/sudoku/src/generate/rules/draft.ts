import { Board } from "../../model/board.js";
import type { Clue, Variant } from "../../model/variant.js";
import { clueOn } from "./canvas.js";
import type { Cage } from "./cut.js";

/** A puzzle in the making. */
export interface Draft {
  /** Its regions and rules, with the clues that must all stay. */
  readonly frame: Variant;
  /** The clues that it can do with fewer of. */
  readonly clues: readonly Clue[];
  readonly cages: readonly Cage[];
  /** The squares that are given, in the groups that symmetry keeps together. */
  readonly givens: readonly (readonly number[])[];
}

/** In reading order. */
const cluesFor = (cages: readonly Cage[], size: number): Clue[] =>
  cages
    .map(({ squares, total }) => ({ squares: squares.toSorted((one, other) => one - other), total }))
    .sort((one, other) => one.squares[0] - other.squares[0])
    .map(({ squares, total }) => clueOn(size, "cage", squares, [total]));

export function boardOf({ frame, clues, cages, givens }: Draft, solution: readonly number[]): Board {
  const values = solution.map(() => 0);
  for (const orbit of givens) for (const square of orbit) values[square] = solution[square];
  const more = [...cluesFor(cages, Math.sqrt(solution.length)), ...clues];
  // The very same variant brings its grid with it.
  const variant = more.length > 0 ? { ...frame, clues: [...frame.clues, ...more] } : frame;
  return new Board(values, undefined, undefined, variant);
}
