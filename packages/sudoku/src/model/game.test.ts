import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Game, parse, SAMPLES, solve, survey } from "../index.js";

const SPARSE = "12345678".padEnd(81, ".");
const enter = (row, column, digit, tidy = false) => ({ kind: "enter", row, column, digit, tidy });

test("legal moves leave out the row, column and region", () => {
  const { legalMoves, constrained, dead } = survey(SPARSE);
  expect(legalMoves[10]).toEqual([4, 5, 6, 7, 8, 9]);
  expect([constrained, dead]).toEqual([[{ row: 0, column: 8, digit: 9 }], []]);
  expect(survey(parse(SPARSE).with({ row: 5, column: 8 }, 9)).dead).toEqual([{ row: 0, column: 8 }]);
});

test("the smart example has a constrained square only by smart reasoning, and it is right", () => {
  const text = readFileSync("examples/sudoku/smart.txt", "utf8");
  const { constrained } = survey(text, { smart: true });
  const solution = parse(solve(text).solution);
  expect(survey(text).constrained).toEqual([]);
  expect(constrained.length).toBeGreaterThan(0);
  for (const square of constrained) expect(solution.at(square)).toBe(square.digit);
});

test("each sample has one solution, and entering it wins", () => {
  for (const sample of SAMPLES) {
    const { status, solution } = solve(sample);
    const game = new Game(sample);
    for (const [index, digit] of [...solution].entries())
      game.move(enter(Math.floor(index / 9), index % 9, Number(digit)));
    expect([status, game.isWon, game.moveCount]).toEqual(["unique", true, sample.match(/\./g).length]);
  }
});

test("a clash is allowed and shown, but a given cannot change", () => {
  const game = new Game(SPARSE);
  expect(game.move(enter(0, 0, 9)).reason).toMatch(/given/);
  game.move(enter(4, 0, 1));
  expect(game.board.clashes()).toEqual([
    { row: 0, column: 0 },
    { row: 4, column: 0 },
  ]);
});

test("strict takes only legal moves, and keeps them", () => {
  const game = Object.assign(new Game(SPARSE), { strict: true });
  const moves = [enter(4, 0, 1), enter(4, 0, 2), enter(4, 0, 3), enter(4, 0, 0)];
  expect(moves.map((move) => game.move(move).status)).toEqual(["illegal", "moved", "illegal", "illegal"]);
});

test("a copy is independent, and has the same past", () => {
  const game = new Game(SPARSE);
  game.move(enter(4, 0, 2));
  const copy = game.copy();
  copy.undo();
  expect([game, copy].map(({ board }) => board.at({ row: 4, column: 0 }))).toEqual([2, 0]);
});

test("notes are filled, tidied and restored by undo", () => {
  const game = new Game(SPARSE);
  game.move({ kind: "fill-notes" });
  game.move(enter(1, 0, 9, true));
  expect(game.notes({ row: 1, column: 1 })).toEqual([4, 5, 6, 7, 8]);
  game.undo();
  expect(game.notes({ row: 1, column: 1 })).toEqual([4, 5, 6, 7, 8, 9]);
});

test("a save keeps the moves, the undo cursor and the switches, and a damaged one is refused", () => {
  const game = new Game(SPARSE);
  for (const move of [enter(4, 0, 1), { kind: "fill-notes" }, enter(5, 5, 2)]) game.move(move);
  game.undo();
  game.strict = true;
  const saved = JSON.parse(JSON.stringify(game));
  expect(Game.fromJSON(saved).toJSON()).toEqual(saved);
  expect(() => Game.fromJSON({ ...saved, moves: [enter(0, 0, 5)], cursor: 1 })).toThrow(/damaged/);
});

test("erasing or correcting a digit gives the peers' notes back, even those filled in later", () => {
  for (const order of [
    [0, 1],
    [1, 0],
  ]) {
    const game = new Game(SPARSE);
    for (const turn of order) game.move([{ kind: "fill-notes" }, enter(1, 0, 9, true)][turn]);
    game.move(enter(1, 0, 4, true));
    expect(game.notes({ row: 1, column: 1 })).toEqual([5, 6, 7, 8, 9]);
    game.move(enter(1, 0, 0));
    expect(game.notes({ row: 1, column: 0 })).toEqual([4, 5, 6, 7, 8, 9]);
  }
});
