import { expect, test } from "vitest";
import * as exported from "../index.js";

const api = { ...exported };
const { draw, FifteenError, format, Game, generate, hint, parse, review, solve, toSvg } = api;
const TEXT = "1 2 7/3 0 5/6 4 8";
const board = parse(TEXT);
const ROWS = JSON.parse("[[1,2,7],[3,null,5],[6,4,8]]");

test.each([[TEXT], [ROWS], [structuredClone(board)], [JSON.stringify(board)]])("every verb takes %j", (input) => {
  for (const verb of [parse, format, solve, hint, draw, toSvg, (each) => new Game(each).toJSON()]) {
    expect(structuredClone(verb(input))).toEqual(verb(board));
  }
});

test("a goal line counts unless the options name a goal", () => {
  const text = `goal: blank-last\n${TEXT}`;
  expect([solve(text).moves, review(text, "").distance, solve(text, { goal: "either" }).moves]).toEqual([24, 24, 12]);
  expect([new Game(text).goals, format(text)]).toEqual([["blank-last"], text]);
});

test("a result does not depend on the tables of earlier calls", () => {
  const boards = [generate({ moves: 12, seed: 1 }), "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3"];
  const first = boards.map((each) => solve(each));
  expect(boards.map((each) => api.needsTables(each))).toEqual([false, true]);
  expect(boards.map((each) => solve(each))).toEqual(first);
});

const WRONG = [null, true, Symbol("x"), 1n, () => {}, Number.NaN, [[{}]]];
const SIZE = { rows: 2, columns: 2 };
const CALLS = {
  ...Object.fromEntries(["parse", "format", "solve", "hint", "needsTables", "Game"].map((name) => [name, [board, {}]])),
  ...Object.fromEntries(["draw", "toSvg", "tileSquares", "methodFor", "spiralBoard"].map((name) => [name, [board]])),
  ...Object.fromEntries(["generate", "generateMany", "dealsNeedTables", "dealtSize"].map((name) => [name, [{}]])),
  ...Object.fromEntries(
    ["goalBoard", "reachableGoals", "mostMoves", "tablesName"].map((name) => [name, [board, "blank-last"]]),
  ),
  ...Object.fromEntries(["search", "compare", "SearchReplay"].map((name) => [name, [board, {}]])),
  heuristicsFor: [board],
  // An answer may be anything, and is then unreadable.
  check: [board],
  dailyOptions: [{ day: "2027-01-01", level: "easy" }],
  dealtGoal: [{}],
  parseAll: [TEXT, {}],
  parseGoal: [TEXT, {}],
  formatGoal: [TEXT],
  slide: [board, "U"],
  rollingAverages: [[1, 2, 3], 3],
  parseMoves: ["U2"],
  formatMoves: ["UU"],
  replay: [board, "U", {}],
  solveAll: [board, {}],
  optimalSquares: ["multi"],
  review: [board, "U", {}],
  buildTables: [SIZE, {}],
  checkTables: [new Uint8Array(), SIZE],
};

test.each(Object.keys(api).filter((name) => api[name].call && api[name].length > 0 && !name.endsWith("Error")))(
  "%s refuses each wrong argument",
  (name) => {
    const call = (args) => (/^[A-Z]/.test(name) ? new api[name](...args) : api[name](...args));
    call(CALLS[name]);
    for (const at of CALLS[name].keys()) {
      for (const wrong of WRONG) expect(() => call(CALLS[name].with(at, wrong))).toThrow(FifteenError);
    }
  },
);

test.each(Object.entries(CALLS).filter(([, args]) => JSON.stringify(args.at(-1)) === "{}"))(
  "%s refuses a mistyped option by name",
  (name, args) => {
    const given = args.with(-1, { gaol: "either" });
    expect(() => (/^[A-Z]/.test(name) ? new api[name](...given) : api[name](...given))).toThrow(
      '"gaol" is not an option',
    );
  },
);

test.each(WRONG.map((wrong) => [wrong]))("%s is refused as an option, and by a game", (wrong) => {
  const game = new Game(board);
  for (const call of [
    ...["goal", "tables", "team", "previous"].map((name) => () => hint(board, { [name]: wrong })),
    ...["rows", "columns", "moves", "seed"].map((name) => () => generate({ [name]: wrong })),
    () => format(board, { to: wrong }),
    () => game.move(wrong),
    () => game.rewind(wrong),
    () => Game.fromJSON(wrong),
  ])
    expect(call).toThrow(FifteenError);
});

test("a drawing has each tile on its square", () => {
  const labels = draw("3 1/0 2").shapes.filter(({ kind }) => kind === "text");
  expect(labels.map(({ text, x, y }) => `${text} ${x} ${y}`)).toEqual(["3 0.5 0.5", "1 1.5 0.5", "2 1.5 1.5"]);
});
