// What follows from a puzzle's units and sums. None of it changes the solutions, but it shrinks the search.
import type { Grid } from "../../model/grid.js";
import { impliedSums } from "./implied-sums.js";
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
    found.set(String(squares.toSorted()), { kind: "leftovers", squares });
  }
  return [...found.values()];
}

/** Where extra units fill all of a run of lines but one unit's worth, as windoku's do, the rest is a unit too. */
function hiddenUnits({ size, units, allDigits }: Grid, runs: readonly number[][]): Demand[] {
  const extras = units.slice(3 * size);
  return runs.flatMap((run): Demand[] => {
    if (run.length === size || run.length > (extras.length + 1) * size) return [];
    const rest = new Set(run);
    for (const { squares } of extras)
      if (squares.every((square) => rest.has(square))) for (const square of squares) rest.delete(square);
    return rest.size === size ? [{ kind: "set", squares: [...rest], sets: [allDigits] }] : [];
  });
}

/** The grid in which squares that must hold the same digit, as on a palindrome, see each other's peers. */
export function withSharedPeers(grid: Grid): Grid {
  const { area } = grid;
  const equals = grid.constraints.filter(
    (each) => each.kind === "pair" && each.partners.every((mask, bit) => mask === 1 << bit),
  );
  if (equals.length === 0) return grid;
  const sight = grid.sight.slice();
  for (const { squares } of equals) {
    for (let peer = 0; peer < area; peer++) {
      // Equal squares that see each other fail by their pair, and none may see itself.
      if (squares.includes(peer) || !squares.some((square) => sight[square * area + peer])) continue;
      for (const square of squares) sight[square * area + peer] = sight[peer * area + square] = 1;
    }
  }
  return { ...grid, sight };
}

export function impliedBy(grid: Grid): Demand[] {
  const { runs, others } = areasOf(grid);
  return [...impliedSums(grid, [...others, ...runs]), ...leftovers(grid, runs), ...hiddenUnits(grid, runs)];
}
