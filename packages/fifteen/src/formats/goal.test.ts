import fc from "fast-check";
import { expect, test } from "vitest";
import { format, formatGoal, generate, parse, parseGoal } from "../index.js";

const BOARD = "1 2 3/4 0 6/7 5 8";

test.each(["line", "grid"])("a board and its goal come back from a %s", (to) => {
  const text = format(parse(BOARD), { to, goal: "blank-first" });
  expect([format(parse(text)), parseGoal(text)]).toEqual([BOARD, "blank-first"]);
});

test.each([
  `\ufeffGoal = Blank last\r\n${BOARD}`,
  `${BOARD}\r"goal: blank-last",,`,
  `goal:\tblank-last # usual\n${BOARD}`,
])("%j names a goal", (text) => expect([format(parse(text)), parseGoal(text)]).toEqual([BOARD, "blank-last"]));

test("a text may name no goal, but not two", () => {
  expect(parseGoal(`# goal: blank-first\n${BOARD}`)).toBeUndefined();
  expect(() => parseGoal(`goal: blank-first\n${BOARD}\ngoal: blank-last`)).toThrow(
    expect.objectContaining({ code: "bad-text", line: 3 }),
  );
});

const SPIRAL = "1 2 3/8 0 4/7 6 5";
const rowsOf = (board) => board.replaceAll("/", "\n");
const arraysOf = (board) => JSON.stringify(board.split("/").map((row) => row.split(" ").map(Number)));
const read = (text) => [format(parse(text)), formatGoal(parseGoal(text))];

test.each([
  `goal: ${SPIRAL}\n${BOARD}`,
  `${rowsOf(BOARD)}\nGoal state:\n${rowsOf(SPIRAL)}`,
  `goal: ${rowsOf(SPIRAL)}\n${rowsOf(BOARD)}`,
  `GOAL\n\n${rowsOf(SPIRAL)}\n\nSTART\n\n${rowsOf(BOARD)}`.replaceAll("\n", "\n\n"),
  `To the spiral\nThe goal is: 123804765\n${BOARD}`,
  `goal,1,2,3\n,8,,4\n,7,6,5\n,,,\nstart,,,\n,1,2,3\n,4,,6\n,7,5,8`,
  `goal:\n+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n| 8 |   | 4 |\n| 7 | 6 | 5 |\n+---+---+---+\n${BOARD}`,
  `start = ${arraysOf(BOARD)}\ngoal_state = ${arraysOf(SPIRAL).replaceAll("],", "],\n")}`,
  `goal = [1, 2, 3, 8, 0, 4, 7, 6, 5]\n${BOARD}`,
  `https://example.org/#/fifteen?puzzle=${encodeURIComponent(`goal: ${SPIRAL}\n${BOARD}`)}`,
  ...[SPIRAL, parse(SPIRAL), parse(SPIRAL).tiles, JSON.parse(arraysOf(SPIRAL))].flatMap((goal) =>
    [0, 2].map((indent) => JSON.stringify({ ...parse(BOARD), goal }, null, indent)),
  ),
])("%j gives a goal board", (text) => expect(read(text)).toEqual([BOARD, SPIRAL]));

test("a goal's rows end where the board's begin, though its first rows may make a board", () => {
  const goal = "0 1 2 3/4 5 6 7/8 9 10 11/12 13 15 14";
  expect(read(`goal:\n${rowsOf(goal)}\n${rowsOf(goal)}`)).toEqual([goal, goal]);
  const side = fc.integer({ min: 2, max: 6 });
  fc.assert(
    fc.property(side, side, fc.nat(), (rows, columns, seed) => {
      const boards = [seed, seed + 1].map((each) => format(generate({ rows, columns, seed: each })));
      expect(read(`goal:\n${rowsOf(boards[1])}\n${rowsOf(boards[0])}`)).toEqual(boards);
    }),
  );
});

test.each([
  [`goal:\n0 1 2\n3 4 5\n6 7 7\n\n${BOARD}`, /tile 7 is repeated/, 4],
  [`${BOARD}\ngoal:`, /cannot be read/, 2],
  [`${BOARD}\nPuzzle one, and its goal: ${SPIRAL}`, /line of its own/, 2],
  [`${BOARD}\nMy goal:\n${SPIRAL}`, /line of its own/, 2],
])("%j is refused, with its line", (text, message, line) =>
  expect(() => parse(text)).toThrow(expect.objectContaining({ message: expect.stringMatching(message), line })),
);

test("parseGoal names a goal board if it can, and never passes over one", () => {
  expect(parseGoal(`goal: 1 2 3/4 5 6/7 8 0\ngoal: blank-last\n${BOARD}`)).toBe("blank-last");
  expect(parseGoal(`goal: ${SPIRAL}\n${BOARD}`)).toEqual(parse(SPIRAL));
});
