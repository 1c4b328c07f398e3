// What holds of every entry, so that a new one is tried with no change here.
import { STYLES } from "@puzzlestack/stack/puzzle";
import { expect, test } from "vitest";
import {
  Board,
  clueFault,
  drawRules,
  format,
  generate,
  parse,
  VARIANT_TITLES,
  VARIANTS,
  variantsOf,
} from "../../index.js";
import { CLUE_RULES, GRID_RULES, RULES } from "./list.js";
import { range } from "./rule.js";

const along = (length, down, across) => range(length).map((step) => ({ row: step * down, column: step * across }));
const SQUARES = {
  square: along(1, 0, 1),
  line: along(3, 0, 1),
  area: along(3, 0, 1),
  edge: along(2, 0, 1),
  corner: range(4).map((at) => ({ row: at >> 1, column: at & 1 })),
  diagonal: along(9, 1, 1),
  lane: along(9, 0, 1),
  side: along(9, 0, 1).reverse(),
};
const EXTRAS = [
  {},
  { groups: [1, 1, 1] },
  { table: range(9).map((at) => [at + 1]) },
  { table: [Array(10).fill(1)], name: "anything" },
];
const boardOf = (variant) => new Board(Array(81).fill(0), undefined, undefined, { rules: [], clues: [], ...variant });
const BOARDS = [
  ...[...GRID_RULES.keys()].map((name) => [name, boardOf({ rules: [name] })]),
  ...[...CLUE_RULES.values()].map(({ name: kind, shape }) => {
    const clues = [[], [12], [4]].flatMap((numbers) =>
      EXTRAS.map((more) => ({ kind, squares: SQUARES[shape], numbers, ...more })),
    );
    return [kind, boardOf({ clues: [clues.find((clue) => !clueFault(clue, 9))] })];
  }),
];

test("no two entries have one name, or give one role two looks", () => {
  expect(new Set(RULES.map(({ name }) => name)).size).toBe(RULES.length);
  for (const { roles = {} } of RULES) expect(STYLES).toMatchObject(roles);
});

test.each(BOARDS)("%s is drawn with roles that have a look, and is read as it was written", (_, board) => {
  expect(drawRules(board).shapes.filter(({ role }) => !STYLES[role])).toEqual([]);
  expect(parse(format(board)).variant).toEqual(board.variant);
});

/** Nothing, for a rule that f-puzzles lacks and that is refused by name. */
function linkOf(name, board) {
  try {
    return format(board, { to: "f-puzzles" });
  } catch (error) {
    expect([name, RULES.find((rule) => rule.name === name).fPuzzles]).toEqual([name, undefined]);
    expect(error.message).toMatch(/^f-puzzles cannot hold/);
  }
}

test("each rule comes back from f-puzzles as itself, or as what says the same there", () => {
  const changed = BOARDS.flatMap(([name, board]) => {
    const link = linkOf(name, board);
    if (!link) return [];
    const back = parse(link);
    return format(back) === format(board) ? [] : [[name, back.variant.rules[0] ?? back.variant.clues[0].kind]];
  });
  expect(Object.fromEntries(changed)).toEqual({
    windoku: "cage",
    clone: "clone",
    "all-white": "non-consecutive",
    greater: "thermo",
  });
});

test("each rule comes back from SudokuPad as itself, and its paths have only lengths, which can be scaled", () => {
  for (const [, board] of BOARDS) {
    expect(format(format(board, { to: "sudokupad" }))).toBe(format(board));
    for (const { d = "" } of drawRules(board).shapes) expect(d).toMatch(/^[MLhvz\d .e-]*$/);
  }
});

test("a title that names a rule is held against the puzzle's own", () => {
  const titled = (title, fields) => () => parse(`${title}\n${".".repeat(81)}; ${fields}`);
  expect(titled("Renban sudoku", "renban: r1c1 r1c2")).not.toThrow();
  expect(titled("Renban sudoku", "thermo: r1c1 r1c2")).toThrow(/Renban/);
  expect(titled("Sudoku X", "rule: diagonals")).not.toThrow();
  expect(titled("X-sums sudoku", "rule: diagonals")).toThrow(/X-sums/);
});

test("titles keep the order under which best times are stored", () => {
  const titles = Object.keys(VARIANT_TITLES);
  expect(titles.toSorted()).toEqual(VARIANTS.toSorted());
  expect(titles.slice(0, 6)).toEqual(["killer", "jigsaw", "diagonals", "thermo", "arrow", "kropki"]);
});

test.each([["killer", "jigsaw"], ["all-dots"], ["all-xv"], ["diagonals", "odd-even"]])(
  "variantsOf tells what a puzzle was generated with: %s",
  (...rules) => expect(variantsOf(generate({ rules, size: 6, seed: 1 }))).toEqual(rules),
);
