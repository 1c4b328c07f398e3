// The way through a maze of small blocks as a person would draw it: down the middle of the passages.
import { clearances, SLANT, STRAIGHT } from "../model/clearance.js";
import { indexOf, type Maze, SOLID, type Square, squareAt } from "../model/maze.js";

/** A step beside a wall costs this many times more than one in the open. */
const SHYNESS = 40;

/** Dijkstra's search, with a bucket for each cost. `room` is the usual distance from the way to a wall, in squares. */
export function clearWay(maze: Maze): { squares: Square[]; room: number } | undefined {
  const { rows, columns, cells } = maze;
  const far = clearances(rows, columns, (index) => cells[index] === SOLID);
  const isFloor = (row: number, column: number): boolean =>
    row >= 0 && row < rows && column >= 0 && column < columns && far[row * columns + column] > 0;
  const finishes = new Set(maze.finishes.map((finish) => indexOf(maze, finish)));
  const costs = new Uint32Array(cells.length).fill(0xffffffff);
  const before = new Int32Array(cells.length).fill(-1);
  const buckets = Array.from({ length: SLANT * (SHYNESS + 1) + 1 }, (): number[] => []);
  buckets[0].push(indexOf(maze, maze.start));
  costs[buckets[0][0]] = 0;
  for (let cost = 0, waiting = 1; waiting > 0; cost++) {
    const bucket = buckets[cost % buckets.length];
    for (let at = bucket.pop(); at !== undefined; at = bucket.pop()) {
      waiting--;
      if (costs[at] < cost) continue;
      if (finishes.has(at)) {
        const way: number[] = [];
        for (let index = at; index >= 0; index = before[index]) way.push(index);
        const room = Uint16Array.from(way, (index) => far[index]).sort()[way.length >> 1] / STRAIGHT;
        return { squares: way.reverse().map((index) => squareAt(maze, index)), room };
      }
      const { row, column } = squareAt(maze, at);
      for (let y = row - 1; y <= row + 1; y++) {
        for (let x = column - 1; x <= column + 1; x++) {
          if (!isFloor(y, x) || !isFloor(row, x) || !isFloor(y, column)) continue;
          const next = y * columns + x;
          const length = y === row || x === column ? STRAIGHT : SLANT;
          const total = cost + Math.round(length * (1 + SHYNESS * (STRAIGHT / far[next]) ** 2));
          if (total >= costs[next]) continue;
          costs[next] = total;
          before[next] = at;
          buckets[total % buckets.length].push(next);
          waiting++;
        }
      }
    }
  }
  return undefined;
}
