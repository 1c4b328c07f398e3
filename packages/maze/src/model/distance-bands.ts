import { BANDS } from "./colours.js";
import { createFlood, farthest } from "./flood.js";
import { indexOf, type Maze } from "./maze.js";

/** Each square's shade by its distance from the start: from 1 to `BANDS`, or 0 where it cannot be reached. */
export function distanceBands(maze: Maze): Uint8Array {
  const bands = new Uint8Array(maze.rows * maze.columns);
  const start = indexOf(maze, maze.start);
  const span = farthest(maze, start, bands).distance + 1;
  createFlood(maze)(start, bands.fill(0), (index, distance) => {
    bands[index] = 1 + Math.floor((distance / span) * BANDS);
  });
  return bands;
}
