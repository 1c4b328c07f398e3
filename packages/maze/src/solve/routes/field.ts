import { checkInside, indexOf, type Maze, type Square, squareAt } from "../../model/maze.js";
import type { Network } from "./network.js";
import { Queue } from "./tuned/queue.js";

/** The cheapest way from every square to a finish, as the map was when it was made. Any number of agents can share it. */
export interface Field {
  /** What that way costs, row by row: 0 at a finish, and Infinity in a wall or with no way. */
  readonly distances: Float64Array;
  /** The same for one square. Both methods refuse a square that is off the map, or not whole. */
  distanceFrom(square: Square): number;
  /** The neighbour to step to. `undefined` at a finish, or with no way to one. */
  next(square: Square): Square | undefined;
}

/** Dijkstra's search from the finishes, until it has been everywhere. */
export function fieldTo(network: Network, maze: Maze, finishes: readonly number[]): Field {
  const { costs } = maze;
  const distances = new Float64Array(network.size).fill(Infinity);
  const nexts = new Int32Array(network.size).fill(-1);
  const queue = new Queue();
  let here = -1;
  const reach = (cell: number, distance: number): void => {
    if (distance >= distances[cell]) return;
    distances[cell] = distance;
    nexts[cell] = here;
    queue.push(distance, cell);
  };
  // An agent walks the other way, and so pays to enter `here`.
  const step = (cell: number, length: number): void => reach(cell, distances[here] + length * (costs?.[here] ?? 1));
  for (const finish of finishes) reach(finish, 0);
  for (here = queue.pop(); here >= 0; here = queue.pop())
    if (distances[here] === queue.bound) network.eachStep(here, step);

  const cellOf = (square: Square): number => indexOf(maze, checkInside(maze, "square", square));
  return {
    distances,
    distanceFrom: (square) => distances[cellOf(square)],
    next(square) {
      const next = nexts[cellOf(square)];
      return next >= 0 ? squareAt(maze, next) : undefined;
    },
  };
}
