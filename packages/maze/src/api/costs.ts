// The option `costs`, by which a caller gives a maze other costs than its own.
import { checkCosts, withCosts } from "../model/costs.js";
import type { Maze } from "../model/maze.js";

/** The maze with a caller's costs in place of its own, if any are given. */
export const withGivenCosts = (maze: Maze, given: ArrayLike<number> | undefined): Maze =>
  given === undefined ? maze : withCosts(maze, checkCosts(maze, given));
