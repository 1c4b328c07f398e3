import * as maze from "@puzzlestack/maze";
import * as sudoku from "@puzzlestack/sudoku";
import { expect, test } from "vitest";
import { collect } from "./collect.js";
import { readPlan } from "./plan.js";

const sectionsOf = (...sections) => collect(readPlan({ seed: 1, sections }), () => []).sections;
const textsOf = ({ entries }) => entries.map(({ text }) => text);

test("puzzles rise in difficulty", () => {
  const ratings = textsOf(sectionsOf({ kind: "sudoku", count: 8 })[0]).map((text) => sudoku.rate(text).rating);
  expect(ratings).toEqual(ratings.toSorted((one, other) => one - other));
  expect(ratings[0]).toBeLessThan(ratings[7]);
});

test("a new section leaves the others alone", () => {
  const section = { kind: "maze", grid: "hex", count: 3 };
  expect(textsOf(sectionsOf({ kind: "maze" }, section)[1])).toEqual(textsOf(sectionsOf(section)[0]));
});

const killer = sudoku.generate({ rules: ["killer"], size: 4, seed: 1 });
// Transposed, with each digit d as 5 - d.
const clues = killer.variant.clues.map(({ kind, squares, numbers }) => ({
  kind,
  squares: squares.map(({ row, column }) => ({ row: column, column: row })),
  numbers: [5 * squares.length - numbers[0]],
}));
const drawn = (rows) => rows.join("\n");

test.each([
  ["sudoku", sudoku.format(killer), sudoku.format({ values: killer.values, variant: { rules: [], clues } })],
  ["maze", drawn(["#####", "#S..#", "#.#.#", "#.#F#", "#####"]), drawn(["#####", "#..S#", "#.#.#", "#F#.#", "#####"])],
  ["fifteen", "goal: blank-last\n1 2 3/4 5 6/7 0 8", "goal: blank-last\n1 2 3/4 5 0/7 8 6"],
])("a turned %s is a repeat, and both are named", (kind, ...puzzles) => {
  expect(() => sectionsOf({ kind, puzzles })).toThrow(/puzzles\[1\]: .*repeats sections\[0\]\.puzzles\[0\]/);
});

test.each(["square", "circle"])("a file of several %s mazes is read whole", (grid) => {
  const texts = [1, 2, 3].map((seed) => maze.toText(maze.generate({ grid, rows: 4, seed })));
  expect(textsOf(sectionsOf({ kind: "maze", puzzles: texts.join("\n\n") })[0])).toEqual(texts);
});
