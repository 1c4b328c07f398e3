import { BANDS } from "../model/colours.js";
import { distanceBands } from "../model/distance-bands.js";
import { type AnyMaze, isGridMaze, passagesFrom } from "../model/grid-maze.js";
import { gridOf } from "../model/grids/index.js";
import { indexOf } from "../model/maze.js";

/** As {@link distanceBands}, on any grid. */
export function bandsOf(maze: AnyMaze): Uint8Array {
  if (!isGridMaze(maze)) return distanceBands(maze);
  const [grid, order] = [gridOf(maze), [indexOf(maze, maze.start)]];
  const distances = new Int32Array(maze.cells.length).fill(-1);
  distances[order[0]] = 0;
  for (const cell of order) {
    for (const next of passagesFrom(grid, maze.cells, cell)) {
      if (distances[next] >= 0) continue;
      distances[next] = distances[cell] + 1;
      order.push(next);
    }
  }
  const span = distances[order[order.length - 1]] + 1;
  return Uint8Array.from(distances, (distance) => (distance < 0 ? 0 : 1 + Math.floor((distance / span) * BANDS)));
}
