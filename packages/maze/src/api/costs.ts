// The option `costs`, by which a caller gives a maze other costs than its own.
import { checkCosts, withCosts } from "../model/costs.js";
import { type Maze, noFloorIn } from "../model/maze.js";
import type { Prices } from "../solve/routes/router.js";

/** Nothing if every square costs 1. The costs are a copy, since a router outlives the call that gives them. */
export function pricesOf(maze: Maze, given: ArrayLike<number>): Prices | undefined {
  const [costs, { cells }, noFloor] = [checkCosts(maze, given), maze, noFloorIn(maze)];
  let [least, most] = [Infinity, 0];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] & noFloor) continue;
    least = Math.min(least, costs[cell]);
    most = Math.max(most, costs[cell]);
  }
  return least === 1 && most === 1 ? undefined : { costs: costs === given ? costs.slice() : costs, least };
}

/** The maze with a caller's costs in place of its own, if any are given. */
export const withGivenCosts = (maze: Maze, given: ArrayLike<number> | undefined): Maze =>
  given === undefined ? maze : withCosts(maze, checkCosts(maze, given));
