import fc from "fast-check";
import { edit, GENERATORS, generate, isOpen } from "../src/index.js";

export const SIDES = ["up", "down", "right", "left"];
const STEPS = { up: [-1, 0], down: [1, 0], right: [0, 1], left: [0, -1] };
export const beside = ({ row, column }, side) => ({ row: row + STEPS[side][0], column: column + STEPS[side][1] });
const side = fc.integer({ min: 2, max: 9 });

export const perfectMazes = fc
  .record({ rows: side, columns: side, algorithm: fc.constantFrom(...GENERATORS), seed: fc.nat() })
  .map(generate);

/** Mazes with loops, rooms and parts that are cut off, and with the ends anywhere. */
export const anyMazes = fc
  .tuple(perfectMazes, fc.array(fc.tuple(fc.nat(), fc.nat(), fc.boolean()), { maxLength: 40 }), fc.nat(), fc.nat())
  .map(([perfect, walls, from, to]) => {
    const { rows, columns } = perfect;
    const at = (index) => ({ row: index % rows, column: Math.floor(index / rows) % columns });
    let maze = { ...perfect, start: at(from), finishes: [at(to)] };
    for (const [row, column, isDown] of walls) {
      const square = { row: row % (rows - 1), column: column % (columns - 1) };
      maze = edit(maze, { kind: "wall", square, side: isDown ? "down" : "right" });
    }
    return maze;
  });

/** The plain twin of the solvers: the fewest moves, or undefined. */
export function fewestMoves(maze) {
  const key = ({ row, column }) => `${row},${column}`;
  const distances = new Map([[key(maze.start), 0]]);
  const queue = [maze.start];
  for (const square of queue) {
    if (maze.finishes.some((finish) => key(finish) === key(square))) return distances.get(key(square));
    for (const next of SIDES.filter((way) => isOpen(maze, square, way)).map((way) => beside(square, way))) {
      if (distances.has(key(next))) continue;
      distances.set(key(next), distances.get(key(square)) + 1);
      queue.push(next);
    }
  }
  return undefined;
}
