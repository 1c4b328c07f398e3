import { expect, test } from "vitest";
import { format, formatGoal, Game, generate, parse, parseAll, parseGoal, solve, spiralBoard } from "../index.js";

const BOARD = "1 2 3/4 0 6/7 5 8";
const all = (text) => [...parseAll(text)].map(({ board, error }) => (board ? format(board) : error.message));

test.each([
  "Puzzle 12",
  "The 8-puzzle, 3x3 (0 is the blank)",
  "Exported March 3, 2026 at 10:15",
  "Minimum number of moves = 2",
  "Level: 4",
  "15 tile game",
  "Fixed seed",
  "15-tile puzzle",
  "Easy (2 moves from the goal)",
  "Enter the board row by row, with 0 for the blank:",
  "Column 1,Column 2,Column 3",
  "size: 3x3",
  "No diagonal moves",
  "id,tiles,moves",
  "# tile 5 is fixed",
])("%j is only a title", (title) => expect(all(`${title}\n${BOARD}`)).toEqual([BOARD]));

test.each([
  "tile 5 may not move",
  "The blank is 8",
  "blank at the top left",
  "Swap 7 and 8 first",
  "locked: 1 2",
  "walls = [(1, 2)]",
  "rows: 9",
  "Spiral",
  "Goal is reversed",
  "Solve to descending order",
])("%j spoils every board, above or below", (line) => {
  for (const text of [`${line}\n${BOARD}\n${BOARD}`, `${BOARD}\n${BOARD}\n${line}`])
    expect(all(text)).toEqual([expect.stringContaining(`"${line}"`)]);
});

test("a board among words is not lost in silence", () => {
  expect(all(`${BOARD}\nand now try this one 1 2 0 3`)).toEqual([
    BOARD,
    expect.stringContaining("not read as a board"),
  ]);
});

test("a size in a title or a label shapes the boards under it, up to the next title", () => {
  const run = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0";
  const shapes = [...parseAll(`A 2x8 board\n${run}\nAnother\n${run}\nBoard 8x2: ${run}`)].map(
    ({ board }) => board.rows,
  );
  expect(shapes).toEqual([2, 4, 8]);
});

test.each([3, 9, 10, 11, 12, 17, 20, 23, 50])("a line with the size %i may stand above the rows", (rows) => {
  const board = generate({ rows, seed: 1 });
  const text = `# This puzzle is solvable\n${rows} # size\n${format(board, { to: "grid" }).replace(".", "0")}\n`;
  expect([...parseAll(text + text)].map((entry) => entry.board)).toEqual([board, board]);
});

test("a number above as many boards counts them", () => {
  expect(all(`10\n${"1 2 3 4 0 6 7 5 8\n".repeat(10)}`)).toEqual(Array(10).fill(BOARD));
});

test("a row of unknown symbols is no title", () =>
  expect(() => parse("1 2 3\n4 0 5\nq q 9")).toThrow('"q" is not a tile'));

test("a wrong size of two digits is refused as a size", () => {
  expect(() => parse(`10\n${format(generate({ rows: 10, columns: 11, seed: 1 }), { to: "grid" })}`)).toThrow(
    "given as 10x10",
  );
});

test("a binary file gets one sentence", () => {
  const bytes = Array.from({ length: 5000 }, (_, at) => (at * 37 + (at >> 4)) % 256);
  expect(all(String.fromCharCode(...bytes))).toEqual([expect.stringContaining("binary file")]);
});

const NEAR = "1 3 0/8 2 4/7 6 5";
test.each([
  `goal: spiral\n${NEAR}`,
  `To the spiral\n${NEAR}\nGoal = Snail`,
  `goal: spiral\ngoal: 1 2 3/8 0 4/7 6 5\n${NEAR}`,
  JSON.stringify({ ...parse(NEAR), goal: "spiral" }),
  `example.org/#/fifteen?puzzle=${encodeURIComponent(`goal: spiral\n${NEAR}`)}`,
])("%j names the spiral", (text) => {
  expect([formatGoal(parseGoal(text)), solve(text).moves]).toEqual(["spiral", 2]);
});

test("the spiral by name is its board, in deals and in saves", () => {
  const goal = spiralBoard({ rows: 4, columns: 4 });
  expect(format(goal)).toBe("1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7");
  const board = generate({ goal: "spiral", seed: 1 });
  expect(board).toEqual(generate({ goal, seed: 1 }));
  expect(new Game(board, { goal: "spiral" }).toJSON()).toEqual(new Game(board, { goal }).toJSON());
});
