import { expect, test } from "vitest";
import { buildTables, generate, goalBoard, slide, solve } from "../index.js";

/** The plain twin for boards too large to list: IDA* with Manhattan distance, sharing no code with the solver. */
function fewestMoves({ columns, tiles: start }, goal) {
  const tiles = [...start];
  const homes = tiles.map((_, tile) => goal.tiles.indexOf(tile));
  const apart = (a, b) =>
    Math.abs(Math.floor(a / columns) - Math.floor(b / columns)) + Math.abs((a % columns) - (b % columns));
  const neighbours = tiles.map((_, square) => [...tiles.keys()].filter((other) => apart(square, other) === 1));
  const reaches = (blank, last, distance, left) =>
    distance === 0 ||
    neighbours[blank].some((from) => {
      const tile = tiles[from];
      const next = distance + apart(blank, homes[tile]) - apart(from, homes[tile]);
      if (from === last || next >= left) return false;
      tiles[blank] = tile;
      const isFound = reaches(from, blank, next, left - 1);
      tiles[from] = tile;
      return isFound;
    });
  const distance = tiles.reduce((sum, tile, square) => sum + (tile && apart(square, homes[tile])), 0);
  let bound = distance;
  while (!reaches(start.indexOf(0), -1, distance, bound)) bound += 2;
  return bound;
}

test.each([
  [3, 4, "blank-last"],
  [4, 4, "blank-first"],
])("%ix%i boards take as few moves to %s as a plain search finds", (rows, columns, goal) => {
  const tables = buildTables({ rows, columns }, { small: rows * columns > 12 });
  const target = goalBoard({ rows, columns }, goal);
  for (let seed = 0; seed < 8; seed++) {
    const board = generate({ rows, columns, goal, tables, seed, moves: 25 + seed });
    const fewest = fewestMoves(board, target);
    for (const { solution } of [solve(board, { goal }), solve(board, { goal, tables })]) {
      expect([solution.length, slide(board, solution)]).toEqual([fewest, target]);
    }
  }
});
