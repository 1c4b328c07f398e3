import { expect, test } from "vitest";
import * as exported from "../index.js";

const api = { ...exported };
const { Board, Game, parse, Reader, SAMPLES, SudokuError } = api;
const [TEXT] = SAMPLES;
const BOARD = parse(TEXT);
const ROWS = TEXT.match(/.{9}/g);
const VERBS = "parse format solve count explain rate survey hint findMistakes draw toSvg".split(" ");
const WRONG = [undefined, null, -7, 1.5, 7n, true, "?!", Symbol("s"), () => 0, [], [[]], Object.create(null), {}];
const MARKED = parse(api.format(TEXT, { to: "pencil-marks" }));

test.each(VERBS)("%s gives one answer for every form of a puzzle, and the answer survives cloning", (verb) => {
  const answer = api[verb](BOARD);
  const numbers = ROWS.map((row) => [...row].map((symbol) => Number(symbol) || 0));
  const arrays = [ROWS, ROWS.map((row) => [...row]), numbers, numbers.map((row) => row.map((digit) => digit || null))];
  for (const form of [TEXT, ...arrays, Uint8Array.from(BOARD.values)]) expect(api[verb](form)).toEqual(answer);
  for (const crossed of [structuredClone(MARKED), JSON.parse(JSON.stringify(MARKED))])
    expect(api[verb](crossed)).toEqual(api[verb](MARKED));
  expect(structuredClone(answer)).toEqual(answer);
  expect([TEXT, TEXT].map(api[verb])).toEqual([answer, answer]);
});

test("a cloned invalid entry keeps its cause and place", () => {
  const [{ error, line, fault }] = structuredClone([...api.parseAll(`11${".".repeat(79)}`)]);
  expect([error.message, line, fault]).toEqual([expect.stringContaining("r1c2"), 1, { code: "clash", column: 2 }]);
});

test("arrays are refused with the place of the fault", () => {
  expect(() => parse(ROWS.with(2, "12345678"))).toThrow("row 3 has 8");
  expect(() => parse(BOARD.values.with(10, 10))).toThrow("r2c2 holds 10");
  expect(() => parse(BOARD.values.with(0, 6))).toThrow("r1c1 and r1c7");
});

const CALLS = {
  ...Object.fromEntries(
    [...VERBS, "analyse", "canonical", "parseAll", "symbolOf", "squareName"].map((name) => [name, api[name]]),
  ),
  ...Object.fromEntries(
    ["at", "with", "legalMoves", "peers", "regionOf", "squaresOf", "bordersOf", "isShaded"].map((name) => [
      `board.${name}`,
      (wrong) => BOARD[name](wrong),
    ]),
  ),
  ...Object.fromEntries(
    ["drawRules", "statements", "variantsOf", "steps", "techniqueNamed", "practice", "judge"].map((name) => [
      name,
      api[name],
    ]),
  ),
  ...Object.fromEntries(
    "candidates decidingGivens hintsEnd spareClues withoutFog dailyOptions machineClue pairClue"
      .split(" ")
      .map((name) => [name, api[name]]),
  ),
  check: (wrong) => api.check(wrong, TEXT),
  cluesAt: (wrong) => api.cluesAt(BOARD, wrong),
  cageCombinations: (wrong) => api.cageCombinations(BOARD, wrong),
  clueFault: (wrong) => api.clueFault({ kind: "odd", squares: [], numbers: [] }, wrong),
  Board: (wrong) => new Board(wrong),
  "Board's marks": (wrong) => new Board(BOARD.values, Array(81).fill(wrong)),
  "board.with a digit": (wrong) => BOARD.with({ row: 0, column: 0 }, wrong),
  Game: (wrong) => new Game(wrong),
  "Game.fromJSON": Game.fromJSON,
  "game.notes": (wrong) => new Game(TEXT).notes(wrong),
  "game.move": (wrong) => new Game(TEXT).move(wrong),
  "game.move's square": (row) => new Game(TEXT).move({ kind: "enter", row, column: 0, digit: 1 }),
  "game.move's step": (wrong) => new Game(TEXT).move({ kind: "step", placements: [], eliminations: [wrong] }),
  Reader: (wrong) => new Reader().read(wrong),
  generate: (wrong) => api.generate({ size: [wrong] }),
  Backtracker: (wrong) => new api.Backtracker(wrong),
  generateMany: (wrong) => api.generateMany([wrong]),
};

test("the wrong arguments below reach every export that can be called", () => {
  const callable = Object.keys(api).filter((name) => typeof api[name] === "function" && !name.endsWith("Error"));
  expect(Object.keys(CALLS)).toEqual(expect.arrayContaining(callable));
});

test.each(Object.keys(CALLS))("%s refuses a wrong argument with the package's error", (name) => {
  const takesAnyText = name === "parseAll" || name === "Reader";
  for (const wrong of WRONG.filter((value) => !takesAnyText || typeof value !== "string"))
    expect(() => CALLS[name](wrong)).toThrow(SudokuError);
});

test("wrong options are refused with the package's error", () => {
  for (const verb of VERBS.slice(1))
    for (const wrong of ["grid", [], { shouldStop: 1 }]) expect(() => api[verb](TEXT, wrong)).toThrow(SudokuError);
  const options = { format: "to", count: "limit", draw: "solution", survey: "smart", explain: "onProgress" };
  for (const wrong of WRONG.filter((value) => ![undefined, true, "?!"].includes(value) && !value?.call)) {
    for (const [verb, name] of Object.entries(options))
      expect(() => api[verb](TEXT, { [name]: wrong })).toThrow(SudokuError);
    for (const name of ["size", "symmetry", "seed", "level", "rating", "technique"])
      expect(() => api.generate({ [name]: wrong })).toThrow(SudokuError);
  }
});

test("a seed may be text", () => {
  const [one, same, other] = ["4b", "4b", "4c"].map((seed) => String(api.generate({ seed })));
  expect([one === same, one === other]).toEqual([true, false]);
});

test("explain tells of each square that it fills", () => {
  const told = [];
  api.explain(TEXT, { onProgress: (share) => told.push(share) });
  const total = TEXT.match(/\./g).length;
  expect(told).toEqual(Array.from({ length: total }, (_, done) => ({ done, total })));
});

test("a board knows its regions", () => {
  const board = parse(".".repeat(36));
  const square = { row: 2, column: 4 };
  expect([board.regionOf(square), board.bordersOf(square)]).toEqual([3, { top: true, left: false }]);
  expect(board.squaresOf({ kind: "region", index: 3 }).map(api.squareName).join(" ")).toBe(
    "r3c4 r3c5 r3c6 r4c4 r4c5 r4c6",
  );
  expect([0, 2, 4].map((row) => board.isShaded({ row, column: 0 }))).toEqual([false, true, false]);
});
