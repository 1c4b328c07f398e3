// What follows from a puzzle's units and sums. None of it changes the solutions, but it shrinks the search.
import { combinations } from "../../model/combinations.js";
import type { Grid } from "../../model/grid.js";
import { type Equation, groupsOf, slackOf } from "./equation.js";
import type { Demand } from "./program.js";

/** Squares that hold every digit equally often: a unit, a run of rows or columns, or regions that touch. */
function areasOf({ size, units }: Grid): { runs: number[][]; others: (readonly number[])[] } {
  const runs: number[][] = [];
  for (const first of [size, 2 * size]) {
    for (let from = 0; from < size; from++) {
      for (let to = from + 1; to <= size; to++)
        runs.push(([] as number[]).concat(...units.slice(first + from, first + to).map(({ squares }) => squares)));
    }
  }
  const regions = units.slice(0, size).map(({ squares }) => squares);
  const touch = (one: readonly number[], other: readonly number[]): boolean =>
    one.some((square) => other.includes(square + size) || ((square + 1) % size > 0 && other.includes(square + 1)));
  const pairs = regions.flatMap((one) =>
    regions.filter((other) => one !== other && touch(one, other)).map((other) => [...one, ...other]),
  );
  return { runs, others: [...regions, ...units.slice(3 * size).map(({ squares }) => squares), ...pairs] };
}

/**
 * Takes from an area each known sum that has at least `share` of its squares inside.
 * What is left are its innies, less its outies.
 */
function remainder(grid: Grid, area: readonly number[], sums: readonly Equation[], share: number): Equation {
  const signs = new Int8Array(grid.area);
  for (const square of area) signs[square] = 1;
  let total = (area.length * (grid.size + 1)) / 2;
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
  const [minus, plus]: number[][] = [[], []];
  for (let square = 0; square < grid.area; square++) if (signs[square]) (signs[square] < 0 ? minus : plus).push(square);
  return plus.length > 0
    ? { kind: "sum", squares: minus.concat(plus), negatives: minus.length, total }
    : { kind: "sum", squares: minus, negatives: 0, total: -total };
}

/** Joins sums that press the same way on the same units, as neighbouring little killers do. */
function joined(grid: Grid, sums: readonly Equation[]): Equation[] {
  const rated = (sum: Equation) => ({ sum, slack: slackOf(grid, sum) });
  let pool = sums.filter(({ negatives }) => negatives === 0).map(rated);
  const found: Equation[] = [];
  while (pool.length <= 32) {
    let [best, most] = [undefined as typeof pool | undefined, 1.1];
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

function impliedSums(grid: Grid, areas: readonly (readonly number[])[]): Demand[] {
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
  for (const area of areas) {
    for (const share of [1, 0.51, 0.01]) {
      const sum = remainder(grid, area, sums, share);
      const { squares, negatives, total } = sum;
      if (squares.length === 0 && total !== 0) return [{ kind: "set", squares: [0], sets: [] }];
      if (squares.length === 0 || squares.length > 14 || known.has(keyOf(sum))) continue;
      known.add(keyOf(sum));
      if (negatives === 0 && groupsOf(grid, squares).length === 1)
        found.push({ kind: "set", squares, sets: combinations(grid.size, squares.length, total) });
      else if (squares.length <= 5 || Math.min(...slackOf(grid, sum)) <= 8) found.push(sum);
    }
  }
  return found.sort((one, other) => one.squares.length - other.squares.length);
}

/** The law of leftovers: what sticks out of a run of lines holds the same digits as what it leaves uncovered. */
function leftovers({ size, area, units, unitsOf }: Grid, runs: readonly number[][]): Demand[] {
  const found = new Map<string, Demand>();
  for (const run of runs) {
    const [shares, isInside] = [new Uint8Array(size), new Uint8Array(area)];
    for (const square of run) [isInside[square], shares[unitsOf[square][0]]] = [1, shares[unitsOf[square][0]] + 1];
    const innies = run.filter((square) => 2 * shares[unitsOf[square][0]] <= size);
    if (innies.length === 0 || innies.length >= size) continue;
    const outies = units
      .filter((_, region) => 2 * shares[region] > size)
      .flatMap(({ squares }) => squares.filter((square) => !isInside[square]));
    if (outies.length !== innies.length) continue;
    const squares = [...innies, ...outies];
    found.set(String(squares.toSorted()), { kind: "same", squares });
  }
  return [...found.values()];
}

export function impliedBy(grid: Grid): Demand[] {
  const { runs, others } = areasOf(grid);
  return [...impliedSums(grid, [...others, ...runs]), ...leftovers(grid, runs)];
}
