// A maze's costs in a text chunk of its PNG, since shades only rank them.

import { isCost, unitCosts, withCosts } from "../../model/costs.js";
import { MazeError } from "../../model/error.js";
import type { Maze } from "../../model/maze.js";
import type { Pixels } from "../picture/pixels.js";

/** The chunk holds a checksum of the pixels, and then the costs row by row. "1*40" is a run of forty. */
export const COSTS_KEY = "Puzzlestack costs";
/** What it holds in a smoothed picture, whose cells a reader need not find again. */
export const ONLY_SHADED = "shaded";

/** FNV-1a. An editor may keep the chunk while it turns or repaints the picture, and the costs then fit it no more. */
function checksumOf({ width, height, readRow }: Pixels): number {
  const row = new Int32Array(width);
  let hash = 0x811c9dc5 ^ width;
  for (let y = 0; y < height; y++) {
    readRow(y, row);
    for (const colour of row) hash = Math.imul(hash ^ colour ^ (hash >>> 15), 0x01000193);
  }
  return hash >>> 0;
}

export function writeCosts(costs: Float64Array, pixels: Pixels): string {
  const words = [String(checksumOf(pixels))];
  for (let from = 0, to = 1; from < costs.length; from = to++) {
    while (to < costs.length && costs[to] === costs[from]) to++;
    words.push(to - from > 1 ? `${costs[from]}*${to - from}` : String(costs[from]));
  }
  return words.join(" ");
}

const unreadable = (): MazeError =>
  new MazeError(
    "bad-picture",
    "this picture is of a maze with costs, which cannot be read from its shades. Open the maze's text instead.",
  );

/** Refuses a picture whose maze has costs that it does not give. The answer puts them on the maze that is read. */
export function readCosts(pixels: Pixels): (maze: Maze) => Maze {
  if (pixels.costs === undefined) return (maze) => maze;
  const [checksum, ...runs] = pixels.costs.split(" ");
  if (runs.length === 0 || checksum !== String(checksumOf(pixels))) throw unreadable();
  return (maze) => {
    const costs = unitCosts(maze);
    let filled = 0;
    for (const run of runs) {
      const [cost, length = 1] = run.split("*").map(Number);
      if (!(isCost(cost) && Number.isInteger(length) && length > 0)) throw unreadable();
      costs.fill(cost, filled, filled + length);
      filled += length;
    }
    if (filled !== costs.length) throw unreadable();
    return withCosts(maze, costs);
  };
}
