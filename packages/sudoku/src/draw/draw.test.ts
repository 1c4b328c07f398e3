import { expect, test } from "vitest";
import { cageCombinations, cluesAt, drawRules, toSvg } from "../index.js";

const EMPTY = ".".repeat(36);

test("cages that overlap have different outlines, and clues outside widen the box", () => {
  const { shapes, left } = drawRules(`${EMPTY}; cage: r1c1 r1c2; cage 3: r1c1 r1c2; sandwich 5: r2`);
  const starts = shapes.filter(({ role }) => role === "cage").map(({ d }) => d.split("L")[1].split("M")[0]);
  expect(starts).toEqual(["1.905 0.095", "1.84 0.16"]);
  expect(left).toBeLessThan(-0.5);
});

test("a picture has its title as text, and states the rules that have no mark", () => {
  const svg = toSvg(`${EMPTY}; title: <b>; rule: anti-king; rule: diagonals`);
  expect([/>&#60;b&#62;<\/text>/, /Anti-king/, /diagonals/].map((part) => part.test(svg))).toEqual([true, true, false]);
});

test("a square's clues are named, and its cage's combinations marked", () => {
  const [puzzle, square] = [`...1${EMPTY.slice(4)}; cage 6: r1c1 r1c2; greater: r2c1 r1c1`, { row: 0, column: 0 }];
  expect(cluesAt(puzzle, square)).toEqual(["the 6 cage at r1c1", "less than r2c1"]);
  expect(cageCombinations(puzzle, square)[0].combinations).toEqual([
    { digits: [1, 5], isPossible: false },
    { digits: [2, 4], isPossible: true },
  ]);
});
