import { createRandom } from "@puzzlestack/stack/puzzle";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { randomSolution } from "../../generate/dig.js";
import { transform } from "../../generate/practice/practice.js";
import { analyse, Board, canonical, generate, parse, SAMPLES, SudokuError, solve } from "../../index.js";
import { gridOf } from "../../model/grid.js";
import { leastLine } from "./least-line.js";

const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
const lineOrders = (groups, each) =>
  orders(upTo(groups)).flatMap((order) =>
    order.reduce(
      (heads, group) =>
        heads.flatMap((head) =>
          orders(upTo(each)).map((tail) => [...head, ...tail.map((line) => group * each + line)]),
        ),
      [[]],
    ),
  );

function leastByTryingAll({ size, region, values }) {
  let least = "~";
  const columnOrders = lineOrders(size / region.columns, region.columns);
  for (const isTransposed of region.rows === region.columns ? [false, true] : [false]) {
    for (const rows of lineOrders(size / region.rows, region.rows)) {
      for (const columns of columnOrders) {
        const names = ["."];
        let [line, named] = ["", 0];
        for (const row of rows) {
          for (const column of columns) {
            const digit = values[isTransposed ? column * size + row : row * size + column];
            names[digit] ??= String(++named);
            line += names[digit];
          }
        }
        if (line < least) least = line;
      }
    }
  }
  return least;
}

/** From empty to full. */
const boards = (size) =>
  fc.tuple(fc.nat(), fc.integer({ min: 0, max: 10 })).map(([seed, tenths]) => {
    const random = createRandom(seed, SudokuError);
    return new Board(randomSolution(gridOf(size), random).map((digit) => (random(10) < tenths ? digit : 0)));
  });

describe("canonical", () => {
  it.each([
    [4, 500],
    [6, 80],
  ])("is the least of all equivalents at size %i", (size, numRuns) => {
    fc.assert(
      fc.property(boards(size), (board) => canonical(board) === leastByTryingAll(board)),
      { seed: 1, numRuns },
    );
  });

  it("is the same for every disguise of a 9x9, and for itself", () => {
    const property = fc.property(boards(9), fc.nat(), (board, seed) => {
      const form = canonical(board);
      expect(canonical(transform(board, createRandom(seed, SudokuError)))).toBe(form);
      expect(canonical(form)).toBe(form);
      expect(form <= String(board)).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it("finds the two 4x4 grids that there are", () => {
    const grids = upTo(100).map((seed) => randomSolution(gridOf(4), createRandom(seed, SudokuError)));
    expect(new Set(grids.map((grid) => canonical(grid))).size).toBe(2);
  });

  it("takes few forks on the grids with the most ties", () => {
    const shifted = upTo(81).map((at) => ((3 * Math.floor(at / 9) + Math.floor(at / 27) + (at % 9)) % 9) + 1);
    for (const kept of [0, 1, 9, 27, 81]) {
      const values = shifted.map((digit, at) => (at < kept ? digit : 0));
      expect(leastLine(gridOf(9), values, 100_000)).toHaveLength(81);
    }
    expect(leastLine(gridOf(9), shifted, 100)).toBeUndefined();
  });

  it.each([12, 16])("ignores a half turn at size %i", (size) => {
    const random = createRandom(1, SudokuError);
    const values = randomSolution(gridOf(size), random).map((digit) => (random(10) < 4 ? digit : 0));
    expect(canonical(values)).toHaveLength(size * size);
    expect(canonical(values.toReversed())).toBe(canonical(values));
    expect(canonical(values.map(() => 0))).toBe(".".repeat(size * size));
  });
});

describe("analyse", () => {
  it("names just the givens whose loss leaves one solution", () => {
    for (const board of [...SAMPLES.map(parse), generate({ rules: ["diagonals"], level: "easy", seed: 1 })]) {
      const givens = upTo(81)
        .map((at) => ({ row: Math.floor(at / 9), column: at % 9 }))
        .filter((square) => board.at(square));
      const redundant = givens.filter((square) => solve(board.with(square, 0)).status === "unique");
      expect(analyse(board)).toMatchObject({ clues: givens.length, redundant, minimal: redundant.length === 0 });
    }
  });

  it.each(["none", "rotational", "mirror", "diagonal"])("names the symmetry %s as generate does", (symmetry) => {
    expect(analyse(generate({ symmetry, seed: 1 })).symmetry).toBe(symmetry);
  });

  it("says when there is not one solution", () => {
    const none = `12345678.........9${".".repeat(63)}`;
    expect(analyse(none)).toMatchObject({ status: "none", clues: 9, minimal: null, redundant: null });
    expect(analyse(".".repeat(81))).toMatchObject({ status: "multiple", clues: 0, minimal: null });
  });

  it("gives a reason for having no canonical form", () => {
    const blank = Array(16).fill(0);
    expect(analyse(generate({ rules: ["killer"], size: 6, seed: 1 })).reason).toMatch(/rules/);
    expect(analyse(new Board(blank, Array(16).fill(7)))).toMatchObject({
      canonical: null,
      reason: expect.stringMatching(/marks/),
    });
    expect(analyse(new Board(blank.with(0, 1).with(1, 1))).reason).toMatch(/clash/);
  });

  it("is not swayed by marks that only echo the givens", () => {
    const board = generate({ seed: 1 });
    expect(analyse(new Board(board.values, board.masks()))).toEqual(analyse(board));
  });

  it("stops when asked", () => {
    expect(() => analyse(SAMPLES[0], { shouldStop: () => true })).toThrow(expect.objectContaining({ code: "stopped" }));
  });
});
