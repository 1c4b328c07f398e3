import fc from "fast-check";
import { expect, test } from "vitest";
import { GENERATORS, generate, stats } from "../index.js";

const side = fc.integer({ min: 1, max: 24 });

test.each(GENERATORS)("%s makes a perfect maze, the same for a seed", (algorithm) => {
  fc.assert(
    fc.property(side, side, fc.nat(), (rows, columns, seed) => {
      const maze = generate({ rows, columns, seed, algorithm });
      expect(stats(maze)).toMatchObject({ rows, columns, perfect: true });
      expect(generate({ rows, columns, seed, algorithm })).toEqual(maze);
    }),
  );
});

test.each(["wilson", "aldous-broder"])("%s favours none of the fifteen 2x3 mazes", (algorithm) => {
  const counts = new Map();
  for (let seed = 0; seed < 4500; seed++) {
    const key = generate({ rows: 2, columns: 3, seed, algorithm }).cells.join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(15);
  for (const count of counts.values()) expect(Math.abs(count - 300)).toBeLessThan(65);
});

test("a braid removes its share of the dead ends", () => {
  const [none, half, all] = [0, 0.5, 1].map((braid) => stats(generate({ rows: 60, seed: 1, braid })).deadEnds);
  expect(half / none).toBeCloseTo(0.5, 1);
  expect(all).toBe(0);
});

test.each(GENERATORS)("%s fills a mask", (algorithm) => {
  const maze = generate({ mask: "X...X\n..X..\nX...X\n", algorithm, seed: 3 });
  expect(stats(maze).perfect).toBe(true);
  expect(maze.cells.filter((square) => square === 16)).toHaveLength(5);
});

test("the longest path beats the corners, and a size past the limit is refused", () => {
  const length = (ends) => stats(generate({ rows: 30, seed: 1, ends })).solutionLength;
  expect(length("longest")).toBeGreaterThan(length("corners"));
  expect(() => generate({ rows: 99_999 })).toThrow(/too large/);
});

test.each(GENERATORS)("%s makes the longest strips", (algorithm) => {
  for (const size of [
    { rows: 2, columns: 100_000 },
    { rows: 100_000, columns: 1 },
  ]) {
    expect(stats(generate({ ...size, algorithm, seed: 1 })).perfect).toBe(true);
  }
});

// Among all the spanning trees of a long ladder, a rung is in 1 of √3 (its effective resistance).
test.each([
  ["wilson", 2, 100_000, 2],
  ["aldous-broder", 100_000, 2, 4],
])("%s opens a fair share of the rungs of %i by %i", (algorithm, rows, columns, rung) => {
  const { cells: squares } = generate({ rows, columns, algorithm, seed: 2 });
  expect(squares.filter((ways) => ways & rung).length / 100_000).toBeCloseTo(1 / Math.sqrt(3), 2);
});
