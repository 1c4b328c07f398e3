/*
 * Breadth-first search on a plain maze, with no trace. It visits what the one in ../sweeps.ts does. The maze is copied
 * over the marks, so that all it needs about a square is in one byte:
 *
 *   bit    7        6 5        4       3     2     1   0
 *        FINISH  entered by  VISITED  left  right  down  up
 *
 * A solid square has no ways in, so its bit is free to mean "visited".
 */
import { firstSide } from "../../model/grids/grid.js";
import { indexOf, offsetsOf, opposite, WAYS } from "../../model/maze.js";
import { REPORT_MASK } from "../../model/progress.js";
import { Queue } from "../queue.js";
import type { Found, Search } from "../search.js";

const VISITED = 16;
const SIDE_SHIFT = 5;
const FINISH = 128;

function walkBack(bytes: Uint8Array, offsets: Int32Array, start: number, end: number): Int32Array {
  const bySide = Int32Array.from([0, 1, 2, 3], (side) => offsets[1 << side]);
  let length = 1;
  for (let at = end; at !== start; at -= bySide[(bytes[at] >> SIDE_SHIFT) & 3]) length++;
  const path = new Int32Array(length);
  for (let at = end; length > 0; at -= bySide[(bytes[at] >> SIDE_SHIFT) & 3]) path[--length] = at;
  return path;
}

export function breadthFirstOnSquares({ maze, marks: bytes, start, report }: Search): Found {
  bytes.set(maze.cells);
  for (const finish of maze.finishes) bytes[indexOf(maze, finish)] |= FINISH;
  const offsets = offsetsOf(maze);
  const queue = new Queue();
  queue.push(start);
  bytes[start] |= VISITED;
  let visited = 0;
  while (!queue.isEmpty()) {
    const cell = queue.shift();
    if ((++visited & REPORT_MASK) === 0) report(visited);
    if (bytes[cell] & FINISH) return { path: walkBack(bytes, offsets, start, cell), visited };
    for (let ways = bytes[cell] & WAYS; ways !== 0; ways &= ways - 1) {
      const way = ways & -ways;
      const next = cell + offsets[way];
      if (bytes[next] & VISITED) continue;
      // With the way back closed, most squares have one way on, which the processor can predict.
      bytes[next] = (bytes[next] & ~opposite(way)) | VISITED | (firstSide(way) << SIDE_SHIFT);
      queue.push(next);
    }
  }
  return { path: undefined, visited };
}
