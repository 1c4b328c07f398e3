import { type Condition, highestDigit, narrowed } from "../../../model/constraint.js";
import { isSingle, lowestDigit } from "../../../model/digits.js";
import { type Grid, sees } from "../../../model/grid.js";

/** The squares add up to `total`, when the first `negatives` of them are subtracted. */
export interface Sum {
  readonly squares: readonly number[];
  readonly negatives: number;
  readonly total: number;
}

/** With more open squares than this, only the least and the most that they can make are weighed. */
const MOST_OPEN = 6;

/** The candidates that take part in some way to make a sum, in which squares that see each other differ. */
export function narrowedSum(
  grid: Grid,
  sum: Sum | Extract<Condition, { kind: "weighted" }>,
  masks: readonly number[],
  mostOpen: number = MOST_OPEN,
): number[] {
  const { squares, total } = sum;
  const left = narrowed("weights" in sum ? sum : { kind: "sum", squares, negatives: sum.negatives, total }, masks);
  if (left.includes(0) || left.filter((mask) => !isSingle(mask)).length > mostOpen) return left;
  const { length } = squares;
  const weights = "weights" in sum ? sum.weights : squares.map((_, at) => (at < sum.negatives ? -1 : 1));
  const [kept, chosen] = [left.map(() => 0), left.map(() => 0)];
  const [least, most] = [new Array<number>(length + 1).fill(0), new Array<number>(length + 1).fill(0)];
  const fill = (at: number, rest: number): boolean => {
    if (rest < least[at] || rest > most[at]) return false;
    if (at === length) return true;
    let open = left[at];
    for (let before = 0; before < at; before++) if (sees(grid, squares[at], squares[before])) open &= ~chosen[before];
    for (; open !== 0; open &= open - 1) {
      chosen[at] = open & -open;
      if (fill(at + 1, rest - weights[at] * lowestDigit(open))) return true;
    }
    return false;
  };
  const canFill = (): boolean => {
    for (let at = length - 1; at >= 0; at--) {
      const [low, high] = [weights[at] * lowestDigit(left[at]), weights[at] * highestDigit(left[at])];
      least[at] = least[at + 1] + Math.min(low, high);
      most[at] = most[at + 1] + Math.max(low, high);
    }
    return fill(0, total);
  };
  for (let at = 0; at < length; at++) {
    for (let untried = left[at] & ~kept[at]; untried !== 0; untried &= untried - 1) {
      left[at] = untried & -untried;
      if (canFill()) for (let each = 0; each < length; each++) kept[each] |= chosen[each];
    }
    if (kept[at] === 0) break;
    left[at] = kept[at];
  }
  return kept;
}
