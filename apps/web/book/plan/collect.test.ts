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

test("a game in progress is printed as the puzzle that it began as", () => {
  const puzzle = sudoku.format(sudoku.generate({ seed: 1 }));
  const { solution } = sudoku.solve(puzzle);
  const saved = `:0000:x:${puzzle.replace(".", `+${solution[puzzle.indexOf(".")]}`)}:::`;
  expect(sectionsOf({ kind: "sudoku", puzzles: saved })).toEqual(sectionsOf({ kind: "sudoku", puzzles: puzzle }));
});

const BLOCKS = [
  ["###.###", "#.....#", "#.#####", "#.....#", "###.###"],
  ["###.###", "#.#...#", "#.###.#", "#.....#", "###.###"],
];
const blockTexts = BLOCKS.map((rows) => maze.toText(maze.parse(drawn(rows))));
const asCells = (row) => Array.from(row, (symbol) => +(symbol === "#")).join();

test.each([
  ["with no marks", BLOCKS.map(drawn).join("\n\n")],
  ["under one title", `My mazes\n\n${BLOCKS.map(drawn).join("\n\n\n")}\n`],
  ["with a title each", BLOCKS.map((rows, at) => `Maze number ${at + 1}\n\n${drawn(rows)}`).join("\n\n")],
  ["from a spreadsheet", BLOCKS.map((rows) => drawn(rows.map(asCells))).join("\n,,,,,,\n")],
])("mazes of blocks %s are parted by empty lines", (_, puzzles) => {
  expect(textsOf(sectionsOf({ kind: "maze", puzzles })[0])).toEqual(blockTexts);
});

test.each([
  ["after each row", BLOCKS[0].join("\n\n")],
  ["under its title", `Mine\n\n${drawn(BLOCKS[0])}`],
])("an empty line %s leaves a maze whole", (_, puzzles) => {
  expect(textsOf(sectionsOf({ kind: "maze", puzzles })[0])).toEqual([blockTexts[0]]);
});

test("mazes with no border are parted if each has its ends", () => {
  expect(sectionsOf({ kind: "maze", puzzles: "S.#\n#.F\n\nS#.\n..F" })[0].entries).toHaveLength(2);
});

const large = maze.toText(maze.generate({ rows: 300, columns: 300, seed: 1 }));

test.each([
  [{ kind: "maze", puzzles: drawn(BLOCKS[0].toSpliced(2, 0, "")) }, /line 3: this empty line may part two mazes/],
  [{ kind: "maze", puzzles: `${blockTexts[0]}\n\n${large}` }, /the puzzle in line \d+ would be too small/],
  [{ kind: "maze", puzzles: "S..#\n.#..\n\n..#.\n#..F\n\nS#.\n..F" }, /line 3: this empty line may part/],
  [{ kind: "maze", unsolvable: true }, /unsolvable: takes only false, as a book prints an answer/],
  [{ kind: "fifteen", unsolvable: true }, /unsolvable: takes only false, as a book prints an answer/],
  [{ kind: "maze", rows: 1, columns: 1 }, /solved already/],
  [{ kind: "sudoku", pattern: "heart.txt" }, /pattern: takes the pattern itself/],
  [{ kind: "sudoku", puzzles: Array(4).fill([1, 0, 0, 0]) }, /^sections\[0\]\.puzzles: .*put them in a list\.$/],
])("mistake %# is told by its cause", (section, message) => {
  expect(() => sectionsOf(section)).toThrow(message);
});

test.each([
  ["a round maze", "maze", maze.toPng(maze.generate({ grid: "circle", rows: 4, seed: 1 })), /mine: no even squares/],
  ["two goals", "fifteen", Buffer.from("goal: blank-last\n1 2/0 3\ngoal: blank-first\n1 0/2 3"), /file: mine: line 3/],
])("a file of %s is refused by name", (_, kind, bytes, message) => {
  const plan = readPlan({ sections: [{ kind, file: "mine" }] });
  expect(() => collect(plan, () => [], { files: () => bytes })).toThrow(message);
});

test("a seed that decides no puzzle is not printed", () => {
  const seedOf = (section) => collect(readPlan({ seed: 5, sections: [{ kind: "maze", ...section }] }), () => []).seed;
  expect([{}, { seed: 5 }, { seed: 6 }, { puzzles: blockTexts }].map(seedOf)).toEqual(["5", "5", undefined, undefined]);
});

test("answers are explained only where there are any", () => {
  const rulesOf = (answers) =>
    collect(readPlan({ answers, sections: [{ kind: "fifteen", size: "2x3" }] }), () => []).sections[0].rules.join();
  expect([true, false].map((answers) => rulesOf(answers).includes("An answer"))).toEqual([true, false]);
});

test("a maze with costs is answered by its cheapest way, and its rules say so", () => {
  const text = "3 4\n1 0\n1 3\n___7\n***|\n***|\ncosts:\n1111\n1991\n2221";
  const [{ rules, entries }] = sectionsOf({ kind: "maze", gaps: false, puzzles: [text] });
  const { path, cost } = maze.solve(text, { algorithm: "dijkstra" });
  expect(cost).toBe(5);
  expect(entries[0].answer).toEqual(maze.draw(text, { gaps: false, blocks: false, path }));
  expect(rules.join()).toContain("cheapest way");
  expect(sectionsOf({ kind: "maze" })[0].rules.join()).not.toContain("cheapest");
});
