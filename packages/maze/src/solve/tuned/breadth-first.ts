/*
 * Breadth-first search on a plain maze, with no trace. It visits what the one in ../sweeps.ts does, in the same order.
 * The maze is copied over the marks, so that all it needs about a square is in one byte:
 *
 *   bit        5       4       3     2     1   0
 *   before   FINISH    0     left  right  down  up
 *   after      0    VISITED    0   the side that leads back
 *
 * A solid square has no ways in, so its bit is free to mean "visited". An item of the queue is a square times eight,
 * plus the side that leads back. A square may be queued more than once, and its first item counts.
 */
import { indexOf } from "../../model/maze.js";
import { REPORT_MASK } from "../../model/progress.js";
import { type Found, type Search, walkBack } from "../search.js";

const VISITED = 16;
const FINISH = 32;
/** The start's side that leads back, which no square has. */
const NO_SIDE = 7;
/** The most items that a visit writes. */
const SIDES = 4;
const FIRST_CAPACITY = 4096;

export function breadthFirstOnSquares(search: Search): Found {
  const { maze, marks: bytes, start, report } = search;
  bytes.set(maze.cells);
  for (const finish of maze.finishes) bytes[indexOf(maze, finish)] |= FINISH;
  const row = maze.columns << 3;
  const reportMask = REPORT_MASK | 0;
  let queue = new Int32Array(bytes.length > FIRST_CAPACITY ? FIRST_CAPACITY : 4 * SIDES);
  queue[0] = (start << 3) | NO_SIDE;
  let visited = 0;
  for (let tail = 1; tail > 0; ) {
    const items = queue;
    const full = items.length - SIDES;
    let head = 0;
    while (head < tail && tail <= full) {
      const item = items[head];
      head = (head + 1) | 0;
      const cell = item >> 3;
      const byte = bytes[cell];
      if (byte & VISITED) continue;
      bytes[cell] = VISITED | (item & 7);
      visited = (visited + 1) | 0;
      if ((visited & reportMask) === 0) report(visited);
      if (byte & FINISH) return { path: walkBack(search, cell), visited };
      // Every neighbour is written, and kept only if the way is open, since no processor can predict a maze's walls.
      const ways = byte & ~(1 << (item & 7));
      const here = item & ~7;
      items[tail] = (here - row) | 1;
      tail = (tail + (ways & 1)) | 0;
      items[tail] = here + row;
      tail = (tail + ((ways >> 1) & 1)) | 0;
      items[tail] = (here + 8) | 3;
      tail = (tail + ((ways >> 2) & 1)) | 0;
      items[tail] = (here - 8) | 2;
      tail = (tail + ((ways >> 3) & 1)) | 0;
    }
    items.copyWithin(0, head, tail);
    tail -= head;
    if (2 * tail > full) {
      queue = new Int32Array(4 * items.length);
      queue.set(items);
    }
  }
  return { path: undefined, visited };
}
