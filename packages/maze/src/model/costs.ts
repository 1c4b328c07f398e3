// What it costs to enter each cell. A cell with no floor costs 1, and a maze in which all cost 1 has no `costs`.
import { refuse } from "@puzzlestack/stack/puzzle";
import { MazeError } from "./error.js";
import { describe, type Layout, type Maze, noFloorIn, squareAt } from "./maze.js";

/** A maze whose squares differ in what it costs to enter them. */
export interface Terrain {
  readonly maze: Maze;
  /** The cost of each square, row by row. */
  readonly costs: Float64Array;
}

/** The most squares in a map to route on, at about 40 bytes each, and the most that one may cost. */
export const ROUTE_LIMITS = { squares: 25_000_000, cost: 1_000_000_000 } as const;

export function checkRouteSize(rows: number, columns: number): void {
  if (rows * columns <= ROUTE_LIMITS.squares) return;
  const limit = `${ROUTE_LIMITS.squares.toLocaleString("en")} squares`;
  throw new MazeError("too-large", `${rows} by ${columns} is too large to search by cost. The limit is ${limit}.`);
}

/** A function, since the first number to be formatted loads the locale, which takes over 10 ms. */
export const costRange = (): string => `a number above 0, up to ${ROUTE_LIMITS.cost.toLocaleString("en")}`;

export const isCost = (cost: unknown): cost is number =>
  typeof cost === "number" && cost > 0 && cost <= ROUTE_LIMITS.cost;

export function checkCost(name: string, cost: unknown): number {
  return isCost(cost) ? cost : refuse(name, costRange(), cost, MazeError);
}

/** A cost of 1 for each cell, to be changed. */
export function unitCosts({ rows, columns }: Pick<Maze, "rows" | "columns">): Float64Array {
  checkRouteSize(rows, columns);
  return new Float64Array(rows * columns).fill(1);
}

type GivenCosts = { readonly [cell: number]: number; readonly length?: number };

/** A copy of a caller's costs, checked. What a cell with no floor holds is not read. */
export function copyCosts(layout: Layout, given: GivenCosts): Float64Array {
  const { cells } = layout;
  if (typeof given !== "object" || given?.[cells.length - 1] === undefined || given[cells.length] !== undefined) {
    const found = (typeof given === "object" && given?.length) || given;
    refuse("costs", `${cells.length} numbers, one for each square, row by row`, found, MazeError);
  }
  const costs = unitCosts(layout);
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] & noFloorIn(layout)) continue;
    if (!isCost(given[cell])) checkCost(`the cost of ${describe(squareAt(layout, cell))}`, given[cell]);
    costs[cell] = given[cell];
  }
  return costs;
}

/** As `copyCosts`, but sound ones come back as the same array. */
export function checkCosts(layout: Layout, given: GivenCosts): Float64Array {
  const [{ cells }, noFloor] = [layout, noFloorIn(layout)];
  if (!(given instanceof Float64Array) || given.length !== cells.length) return copyCosts(layout, given);
  checkRouteSize(layout.rows, layout.columns);
  for (let cell = 0; cell < cells.length; cell++)
    if (cells[cell] & noFloor ? given[cell] !== 1 : !isCost(given[cell])) return copyCosts(layout, given);
  return given;
}

/** A maze with these costs in place of its own. */
export function withCosts({ costs: _, ...maze }: Maze, costs: Float64Array): Maze {
  return costs.some((cost) => cost !== 1) ? { ...maze, costs } : maze;
}

/** What a walk costs, its first cell aside. */
export function costAlong(costs: Float64Array, cells: Int32Array): number {
  return cells.subarray(1).reduce((sum, cell) => sum + costs[cell], 0);
}
