// Checks of the costs that callers give for a map's squares.
import { MazeError } from "../model/error.js";
import { describe, isPlain, type Maze, noFloorIn, squareAt } from "../model/maze.js";
import { ROUTE_LIMITS } from "../model/terrain.js";
import type { Prices } from "../solve/routes/router.js";
import { refuse } from "./arguments.js";

/** Nothing if every square costs 1. */
export function pricesOf(maze: Maze, given: ArrayLike<number>): Prices | undefined {
  const size = maze.rows * maze.columns;
  if (given?.length !== size) refuse("costs", `${size} numbers, one for each square, row by row`, given);
  const [places, noFloor] = [maze.cells, noFloorIn(maze)];
  const costs = new Float64Array(size);
  let [least, most] = [Infinity, 0];
  for (let index = 0; index < size; index++) {
    if (places[index] & noFloor) continue;
    const cost = given[index];
    if (typeof cost !== "number" || !(cost > 0 && cost <= ROUTE_LIMITS.cost)) {
      const range = `a number above 0, up to ${ROUTE_LIMITS.cost.toLocaleString("en")}`;
      refuse(`the cost of ${describe(squareAt(maze, index))}`, range, cost);
    }
    costs[index] = cost;
    least = Math.min(least, cost);
    most = Math.max(most, cost);
  }
  return least === 1 && most === 1 ? undefined : { costs, least };
}

/** Nothing if there are none to show. */
export function costsToDraw(maze: Maze, given: ArrayLike<number> | undefined): Float64Array | undefined {
  if (given === undefined) return undefined;
  if (!isPlain(maze)) throw new MazeError("bad-option", "costs are drawn only on a plain maze of squares.");
  return pricesOf(maze, given)?.costs;
}
