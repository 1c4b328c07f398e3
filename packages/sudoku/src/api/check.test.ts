import { expect, test } from "vitest";
import { Board, check, FORMATS, format, generate, parse, solve, VARIANTS } from "../index.js";

const PUZZLE = "1..4.4..2......1";
const SOLUTION = "1234341221434321";

test.each([
  [SOLUTION],
  ["1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1"],
  [SOLUTION.match(/..../g).map((row) => [...row].map(Number))],
  [parse(SOLUTION)],
  [{ status: "unique", solution: SOLUTION }],
  [`${format(SOLUTION, { to: "grid" })}\nThis is one of several solutions.`],
  [`It took a while.\n\`\`\`\n${SOLUTION}\n\`\`\``],
  [".23.3.12.143432."],
  [`Puzzle:\n${PUZZLE}\nSolved:\n${SOLUTION}`],
  [`The answer is ${SOLUTION}.`],
  ["1. 1234\n2. 3412\n3. 2143\n4. 4321"],
  ["| 1 | **2** | **3** | 4 |\n3 4 1 2\n2 1 4 3\n4 3 2 1"],
  ["    1 2 3 4\n  ┌3──┬7──┐\n1 │1 2│3 4│\n2 │3 4│1 2│\n3 │2 1│4 3│\n4 │4 3│2 1│\n  └───┴───┘"],
])("%j is right", (answer) => expect(check(PUZZLE, answer)).toMatchObject({ verdict: "right", digits: SOLUTION }));

test.each([
  ["2134341221434321", "wrong", "r1c1 is given as 1, but holds 2.", 1],
  ["1224341221434321", "wrong", "r1c2 and r1c3 both hold 2, in row 1.", 2],
  ["# My grid\n1224341221434321", "wrong", "r1c2 and r1c3 both hold 2", 2],
  ["My grid\n2 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1", "wrong", "r1c1 is given as 1", 1],
  ["1294341221434321", "wrong", "from 1 to 4", 1],
  ["1324241331424231", "wrong", "rows and columns swapped", 1],
  ["no solution", "wrong", "has a solution", 0],
  ["1..4341221434321", "incomplete", "2 squares are empty", 2],
  ["123434122143432", "unreadable", "15 squares", 0],
  [`1224341221434321\n${SOLUTION}`, "unreadable", "32 squares", 0],
  [`${PUZZLE}\n1224341221434321`, "wrong", "r1c2 and r1c3 both hold 2", 2],
  ["123434122143432.", "wrong", "r4c4 is given as 1, but is empty", 1],
  ["1.23434E+15", "unreadable", "spreadsheet has rounded", 0],
  ["I gave up", "unreadable", "not one grid", 0],
  ["", "unreadable", "No answer", 0],
])("%j is %s", (answer, verdict, reason, squares) => {
  const mark = check(PUZZLE, answer);
  expect([mark.verdict, mark.reason, mark.squares.length]).toEqual([verdict, expect.stringContaining(reason), squares]);
});

test("an answer of very many lines is refused unread", () =>
  expect(check(PUZZLE, "*\n".repeat(2000)).reason).toContain("more than 1,000 lines"));

test("a puzzle with no solution is unsolvable", () =>
  expect(check("12....3...4.....", "unsolvable").verdict).toBe("right"));

test("the short cut for lines agrees with the general path", () => {
  const board = generate({ seed: 1 });
  const { solution } = solve(board);
  const changed = [...solution].flatMap((_, at) => [..."10."].map((symbol) => [...solution].with(at, symbol).join("")));
  for (const answer of [solution, solution.replace(/[12]/g, (digit) => 3 - digit), ...changed])
    expect(check(String(board), answer)).toEqual(check(board, answer));
});

test.each([9, 12, 16])("a solution of size %i is right in every format", (size) => {
  const board = generate({ size, seed: 1, level: "easy" });
  const { solution } = solve(board);
  for (const to of FORMATS) expect([to, check(board, format(solution, { to })).verdict]).toEqual([to, "right"]);
});

test.each(VARIANTS)("%s: the verdict is the board's own", (rule) => {
  const size = rule === "windoku" ? 9 : 6;
  const board = generate({ rules: [rule], size, seed: 1 });
  const { solution } = solve(board);
  expect(check(board, solution).verdict).toBe("right");
  const empty = new Board(Array(size * size).fill(0), undefined, undefined, board.variant);
  for (const other of [2, 3, 4, 5, 6]) {
    const digits = [...solution].map(Number).map((digit) => (digit === 1 ? other : digit === other ? 1 : digit));
    const { isSolved } = new Board(digits, undefined, undefined, board.variant);
    expect(check(empty, digits).verdict).toBe(isSolved ? "right" : "wrong");
  }
});
