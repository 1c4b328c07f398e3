// The fewest blanks that a difficulty takes. Each bound is proved, so a puzzle with more givens cannot exist.
import { boxOf } from "../../model/grid.js";
import { baseRating, descriptionOf } from "../../solve/techniques/table.js";

const LAST_SQUARE = baseRating("last square");
const { rating: IN_REGION = 0, highest: IN_LINE = 0 } = descriptionOf("hidden single");

/** With fewer blanks than a rectangle's, some row or column always has a last square. */
export const RECTANGLE = 4;
/** Five blanks leave a last square, and a rectangle with one solution has a single. */
const PAST_SINGLES = 6;
/** Fewer always leave a classic puzzle of any size a hidden single in a box: scripts/fewest-blanks.ts tries them all. */
const PAST_BOX_SINGLES = 11;

/** The fewest blanks of a puzzle that is rated at least so high. */
export function fewestBlanks(rating: number, isClassic: boolean): number {
  if (isClassic && rating > IN_REGION) return PAST_BOX_SINGLES;
  return rating > IN_LINE ? PAST_SINGLES : rating > LAST_SQUARE ? RECTANGLE : 1;
}

/** How many of a pattern's blanks are left once every last square is filled, whatever its digits are. */
export function blanksPastLastSquares(pattern: readonly boolean[], hasBoxes: boolean): number {
  const size = Math.sqrt(pattern.length);
  const box = hasBoxes ? boxOf(size) : { rows: 1, columns: size };
  const unitsOf = (square: number): string[] => {
    const [row, column] = [Math.floor(square / size), square % size];
    return [`r${row}`, `c${column}`, `${Math.floor(row / box.rows)},${Math.floor(column / box.columns)}`];
  };
  for (let blanks = pattern.flatMap((isGiven, square) => (isGiven ? [] : [unitsOf(square)])); ; ) {
    const units = blanks.flat();
    const left = blanks.filter((own) => own.every((unit) => units.indexOf(unit) !== units.lastIndexOf(unit)));
    if (left.length === blanks.length) return left.length;
    blanks = left;
  }
}
