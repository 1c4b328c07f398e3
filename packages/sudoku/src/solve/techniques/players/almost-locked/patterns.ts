// Many patterns remove the same candidates. Only the smallest is worth showing, and it is put into words last.
import { digitsOf } from "../../../../model/digits.js";
import { candidateAt } from "../../../../model/grid.js";
import type { Position } from "../../position.js";
import { candidatesIn, type Draft, type Step, tell } from "../../step.js";
import type { Technique } from "../../table.js";
import { sayDigits, sayRemoved, saySquares, sayUnit } from "../../words.js";
import { type AlmostLocked, squaresSeeing } from "./sets.js";

export interface Pattern {
  /** How many squares the reader must take in. */
  readonly size: number;
  /** The candidates that go, each as `codeOf` writes it. */
  readonly removed: readonly number[];
  /** Its text is the reasoning, to which the conclusion is added. */
  readonly describe: () => Required<Pick<Draft, "where" | "text" | "units" | "squares">> &
    Pick<Draft, "candidates" | "links">;
}

export const codeOf = (square: number, digit: number): number => square * 32 + digit;

/** The steps of some patterns, smallest first, one for each set of eliminations. */
export function* smallestSteps(
  position: Position,
  technique: Technique,
  patterns: readonly Pattern[],
): Generator<Step> {
  const { grid } = position;
  const shown = new Set<string>();
  const order = (one: Pattern, other: Pattern): number =>
    one.size - other.size || other.removed.length - one.removed.length;
  for (const { removed, describe } of patterns.toSorted(order)) {
    const codes = [...new Set(removed)].sort((one, other) => one - other);
    if (codes.length === 0 || shown.has(`${codes}`)) continue;
    shown.add(`${codes}`);
    const eliminations = codes.map((code) => candidateAt(grid, code >> 5, code & 31));
    yield tell(position, technique, { eliminations }, () => {
      const telling = describe();
      const [units, squares] = [[...new Set(telling.units)], [...new Set(telling.squares)]];
      const candidates = telling.candidates ?? candidatesIn(position, squares, grid.allDigits);
      return { ...telling, units, squares, candidates, text: `${telling.text} So ${sayRemoved(eliminations)}.` };
    });
  }
}

/** What goes when each of some digits must be in one of some sets. */
export function removedBy(sets: readonly AlmostLocked[], digits: number): number[] {
  const removed: number[] = [];
  for (const digit of digitsOf(digits))
    for (const square of squaresSeeing(sets, digit)) removed.push(codeOf(square, digit));
  return removed;
}

export const sizeOf = (sets: readonly AlmostLocked[]): number => sets.reduce((sum, set) => sum + set.squares.length, 0);
export const letterOf = (index: number): string => String.fromCharCode(65 + index);

/** Names some sets A, B and so on, and says what makes them useful. */
export function introduce(
  position: Position,
  sets: readonly AlmostLocked[],
): { where: string; text: string; units: number[]; squares: number[] } {
  const named = sets.map(
    ({ squares, digits }, index) => `${letterOf(index)} is ${saySquares(position, squares)} (${sayDigits(digits)})`,
  );
  return {
    where: `Look for almost locked sets, starting in ${sayUnit(position, sets[0].unit)}.`,
    text: `An almost locked set has one more digit than squares, so if it lacks one digit it holds all the others. ${named.join("; ")}.`,
    units: sets.filter(({ squares }) => squares.length > 1).map(({ unit }) => unit),
    squares: sets.flatMap(({ squares }) => squares),
  };
}
