import { format, parse } from "@puzzlestack/sudoku";
import * as v from "valibot";
import { expect, test } from "vitest";
import { draftOf, ownText, puzzleOf } from "./puzzle.js";
import { readSketch, StoredSketch, sketchOf, storedOf } from "./sketch.js";

const EMPTY = ".".repeat(16);

function stored(puzzle) {
  const { sketch, about } = draftOf(parse(puzzle));
  const data = JSON.parse(JSON.stringify({ sketch: storedOf(sketch), about }));
  expect(v.is(StoredSketch, data.sketch)).toBe(true);
  return { sketch: sketchOf(data.sketch), about: data.about };
}

test.each([
  "1..............2",
  `${EMPTY}; title: Mist; author: A setter; fog: r1c1; text: Find the way.; solution: 1234341221434321`,
  `${EMPTY}; fog:`,
  `${EMPTY}; regions: AAABABBBCCDDCCDD; rule: diagonals; region-sum: r1c3 r1c4 r2c4`,
  `${".".repeat(25)}; rule: no-boxes; skyscraper 2: r1; skyscraper 3: r1 right`,
  `${EMPTY}; clone: r1c1 r1c2 / r3c3 r3c4; pairs: r2c1 r2c2 = 2 / 3 / 4 / - "next"`,
  `12..${"1234".repeat(14)}.23.`,
])("nothing is lost of %s", (puzzle) => {
  const { sketch, about } = stored(puzzle);
  expect(readSketch(sketch).faults).toEqual([]);
  expect(format(puzzleOf(sketch, about))).toBe(format(parse(puzzle)));
});

test("a solution is carried for as long as it fits", () => {
  const { sketch } = stored(`${EMPTY}; solution: 1234341221434321`);
  const solutionWith = (changes) => puzzleOf({ ...sketch, ...changes }).variant?.solution;
  expect(solutionWith({ values: sketch.values.with(0, 1) })).toBe("1234341221434321");
  expect(solutionWith({ values: sketch.values.with(0, 2) })).toBeUndefined();
  expect(solutionWith({ marks: [{ kind: "even", squares: [0], numbers: [] }] })).toBeUndefined();
});

test("the editor's board has no text to be refused for, and our own text states its rules", () => {
  const { board } = readSketch(stored(`${EMPTY}; rule: no-boxes; thermo: r1c1 r1c2; text: Mine.`).sketch);
  expect(board.variant.text).toBeUndefined();
  expect(ownText(board)).toMatch(/^Fill the grid so that each row and column has every digit once\..* thermometer/);
});

test("a clue that does not fit the grid is a fault, and the others stay", () => {
  const { sketch } = stored(`${EMPTY}; region-sum: r1c2 r1c3 r1c4; thermo: r2c1 r2c2`);
  const { board, faults, faulty } = readSketch({ ...sketch, rules: ["no-boxes"] });
  expect(faults).toEqual([expect.stringMatching(/^Region sum at r1c2: .*needs boxes/)]);
  expect(faulty).toEqual([sketch.marks[0]]);
  expect(board.variant.clues.map(({ kind }) => kind)).toEqual(["thermo"]);
});
