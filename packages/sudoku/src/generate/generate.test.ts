import { expect, test } from "vitest";
import { explain, generate, LEVELS, rate, SIZES, solve } from "../index.js";

test.each(LEVELS)("makes %s puzzles", (level) => {
  for (let seed = 0; seed < 5; seed++) expect(rate(generate({ level, seed })).level).toBe(level);
});

test.each(SIZES)("makes size %i, the same for the same seed", (size) => {
  const [puzzle, again, other] = [1, 1, 2].map((seed) => generate({ size, seed, level: "easy" }));
  expect([puzzle.size, solve(puzzle).status, String(again)]).toEqual([size, "unique", String(puzzle)]);
  expect(String(other)).not.toBe(String(puzzle));
});

test.each([
  ["rotational", (row, column) => ({ row: 8 - row, column: 8 - column })],
  ["mirror", (row, column) => ({ row, column: 8 - column })],
  ["diagonal", (row, column) => ({ row: column, column: row })],
])("keeps %s symmetry", (symmetry, twinOf) => {
  const puzzle = generate({ symmetry, level: "easy", seed: 4 });
  expect(puzzle.values.map((_, at) => puzzle.at(twinOf(Math.floor(at / 9), at % 9)) > 0)).toEqual(
    puzzle.values.map(Boolean),
  );
});

test("meets a range of ratings, and a technique", () => {
  expect([3, 3.2, 3.4]).toContain(rate(generate({ rating: [3, 3.4], seed: 1 })).rating);
  expect(explain(generate({ technique: "X-chain", seed: 1 })).steps.map((step) => step.technique)).toContain("X-chain");
});

test.each([
  { size: 4, level: "medium" },
  { size: 4, technique: "naked pair" },
  { size: 6, technique: "jellyfish" },
  { size: 9, rating: [1.8, 1.9] },
  { size: 9, technique: "direct claiming" },
])("does not begin to look for %o", (options) =>
  expect(() => generate({ ...options, shouldStop: () => true })).toThrow(/there is no \dx\d puzzle/),
);

test.each([
  [{ size: 4, level: "diabolical" }, "not-found"],
  [{ level: "easy", technique: "X-Wing" }, "bad-option"],
  [{ rating: [1.3, 1.4] }, "bad-option"],
  [{ rating: [4.21, 4.29] }, "bad-option"],
  [{ rating: [5, 3] }, "bad-option"],
  [{ level: "tough" }, "bad-option"],
  [{ size: 5 }, "bad-option"],
  [{ shouldStop: () => true }, "stopped"],
])("refuses %o", (options, code) =>
  expect(() => generate({ seed: 1, ...options })).toThrow(expect.objectContaining({ code })),
);
