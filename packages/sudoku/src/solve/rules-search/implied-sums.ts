// The rule of 45, and other sums that follow from those that a puzzle states. The limits are found by benchmark.
import { combinations } from "../../model/combinations.js";
import type { Grid } from "../../model/grid.js";
import { type Equation, groupsOf, slackOf } from "./equation.js";
import type { Demand } from "./program.js";

/** Numbers of squares. */
const [SHORT, LONGEST] = [5, 14];
/** A total this near to an extreme rules out digits at once. */
const TIGHT = 8;
/** How much of a sum lies inside an area. */
const [WHOLLY, MOSTLY, PARTLY] = [1, 0.51, 0.01];
/** Two sums are joined if they have so many times the slack apart that they have together. */
const LEAST_GAIN = 1.1;
/** Joining takes time in the cube of the number of sums. */
const MOST_TO_JOIN = 32;

const unitTotal = ({ size }: Grid): number => (size * (size + 1)) / 2;

/**
 * Takes from an area each known sum that has at least `share` of its squares inside.
 * What is left are its innies, less its outies; whole units among the outies cancel.
 */
function remainder(grid: Grid, area: readonly number[], sums: readonly Equation[], share: number): Equation {
  const signs = new Int8Array(grid.area);
  for (const square of area) signs[square] = 1;
  let total = (area.length / grid.size) * unitTotal(grid);
  for (const { squares, negatives, total: part } of sums) {
    let inside = 0;
    for (let at = 0; at < squares.length; at++) {
      const along = at < negatives ? -signs[squares[at]] : signs[squares[at]];
      inside += along < 0 ? -Infinity : along;
    }
    if (inside < share * squares.length) continue;
    for (let at = 0; at < squares.length; at++) signs[squares[at]] += at < negatives ? 1 : -1;
    total -= part;
  }
  for (const { squares } of grid.units) {
    if (squares.some((square) => signs[square] >= 0)) continue;
    for (const square of squares) signs[square] = 0;
    total += unitTotal(grid);
  }
  const [minus, plus]: number[][] = [[], []];
  for (let square = 0; square < grid.area; square++) if (signs[square]) (signs[square] < 0 ? minus : plus).push(square);
  // A sum and its negation are written alike, so that only one is kept.
  return plus.length > minus.length || (plus.length === minus.length && plus[0] < minus[0])
    ? { kind: "sum", squares: minus.concat(plus), negatives: minus.length, total }
    : { kind: "sum", squares: plus.concat(minus), negatives: plus.length, total: -total };
}

/** Joins sums that press the same way on the same units, as neighbouring little killers do. */
function joined(grid: Grid, sums: readonly Equation[]): Equation[] {
  const rated = (sum: Equation) => ({ sum, slack: slackOf(grid, sum) });
  let pool = sums.filter(({ negatives }) => negatives === 0).map(rated);
  const found: Equation[] = [];
  while (pool.length <= MOST_TO_JOIN) {
    let [best, most] = [undefined as typeof pool | undefined, LEAST_GAIN];
    for (const [at, one] of pool.entries()) {
      for (const other of pool.slice(0, at)) {
        if (one.sum.squares.some((square) => other.sum.squares.includes(square))) continue;
        const squares = [...one.sum.squares, ...other.sum.squares];
        const both = rated({ kind: "sum", squares, negatives: 0, total: one.sum.total + other.sum.total });
        const side = both.slack[0] < both.slack[1] ? 0 : 1;
        const gain = (one.slack[side] + other.slack[side] + 1) / (Math.max(both.slack[side], 0) + 3);
        if (gain > most && both.slack[side] < one.slack[side] + other.slack[side])
          [best, most] = [[both, one, other], gain];
      }
    }
    if (!best) break;
    const [both, ...parts] = best;
    found.push(both.sum);
    pool = [...pool.filter((each) => !parts.includes(each)), both];
  }
  return found;
}

/** Whether a sum is likely to prune more than it costs: it is short, or its total is near an extreme. */
function isTelling(grid: Grid, sum: Equation): boolean {
  const { squares, negatives } = sum;
  if (squares.length <= SHORT) return true;
  if (squares.length === SHORT + 1 && negatives === 1 && groupsOf(grid, squares.slice(1)).length === 1) return true;
  const slack = slackOf(grid, sum);
  return Math.min(...slack) <= Math.max(TIGHT, Math.max(...slack) / 3);
}

export function impliedSums(grid: Grid, areas: readonly (readonly number[])[]): Demand[] {
  const sums = grid.constraints.flatMap((constraint): Equation[] => {
    if (constraint.kind === "sum") return [constraint];
    if (constraint.kind !== "set" || constraint.total === undefined) return [];
    return [{ kind: "sum", squares: constraint.squares, total: constraint.total, negatives: 0 }];
  });
  if (sums.length === 0) return [];
  const keyOf = ({ squares, negatives }: Equation): string => `${negatives} ${squares.toSorted()}`;
  const known = new Set([...sums.map(keyOf), ...grid.units.map(({ squares }) => `0 ${squares.toSorted()}`)]);
  const found: Demand[] = joined(
    grid,
    grid.constraints.filter((constraint) => constraint.kind === "sum"),
  );
  const extras = grid.units
    .slice(3 * grid.size)
    .map(({ squares }): Equation => ({ kind: "sum", squares, negatives: 0, total: unitTotal(grid) }));
  const ways: [Equation[], number][] = [
    [sums, WHOLLY],
    [sums, MOSTLY],
    [sums, PARTLY],
  ];
  // A diagonal can fill the gap between little killers.
  if (extras.length > 0) ways.push([[...sums, ...extras], PARTLY]);
  for (const area of areas) {
    for (const [pieces, share] of ways) {
      const sum = remainder(grid, area, pieces, share);
      const { squares, negatives, total } = sum;
      if (squares.length === 0 && total !== 0) return [{ kind: "set", squares: [0], sets: [] }];
      if (squares.length === 0 || squares.length > LONGEST || known.has(keyOf(sum))) continue;
      known.add(keyOf(sum));
      if (negatives === 0 && groupsOf(grid, squares).length === 1)
        found.push({ kind: "set", squares, total, sets: combinations(grid.size, squares.length, total) });
      else if (isTelling(grid, sum)) found.push(sum);
    }
  }
  return found.sort((one, other) => one.squares.length - other.squares.length);
}
