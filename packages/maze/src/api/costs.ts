// Checks of the costs that callers give for a map's squares.

import { refuse } from "@puzzlestack/stack/puzzle";
import { unitCosts, withCosts } from "../model/costs.js";
import { MazeError } from "../model/error.js";
import { describe, type Maze, noFloorIn, squareAt } from "../model/maze.js";
import { ROUTE_LIMITS } from "../model/terrain.js";
import type { Prices } from "../solve/routes/router.js";

/** Nothing if every square costs 1. */
export function pricesOf(maze: Maze, given: ArrayLike<number>): Prices | undefined {
  const size = maze.rows * maze.columns;
  if (given?.length !== size) refuse("costs", `${size} numbers, one for each square, row by row`, given, MazeError);
  const [places, noFloor] = [maze.cells, noFloorIn(maze)];
  const costs = new Float64Array(size);
  let [least, most] = [Infinity, 0];
  for (let index = 0; index < size; index++) {
    if (places[index] & noFloor) continue;
    const cost = given[index];
    if (typeof cost !== "number" || !(cost > 0 && cost <= ROUTE_LIMITS.cost)) {
      const range = `a number above 0, up to ${ROUTE_LIMITS.cost.toLocaleString("en")}`;
      refuse(`the cost of ${describe(squareAt(maze, index))}`, range, cost, MazeError);
    }
    costs[index] = cost;
    least = Math.min(least, cost);
    most = Math.max(most, cost);
  }
  return least === 1 && most === 1 ? undefined : { costs, least };
}

/** The maze with a caller's costs in place of its own, if any are given. */
export function withGivenCosts(maze: Maze, given: ArrayLike<number> | undefined): Maze {
  if (given === undefined) return maze;
  return withCosts(maze, pricesOf(maze, given)?.costs.map((cost) => cost || 1) ?? unitCosts(maze));
}
