import { Game } from "@puzzlestack/sudoku";
import { expect, test } from "vitest";
import { clashesAt, givensOf, lineOf, nextUnsure, squaresOf } from "./squares.js";

const GIVENS = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

test("a reading opens as a game in progress, even with a player's digit that clashes", () => {
  const digits = `5345${GIVENS.slice(4)}`;
  const squares = squaresOf({ digits, givens: GIVENS, unsure: [] });
  const game = new Game(lineOf(squares));
  expect([String(game.puzzle), givensOf(squares), String(game.board)]).toEqual([GIVENS, GIVENS, digits]);
  const clashes = game.board.clashes().map(({ row, column }) => 9 * row + column);
  expect(clashes).toEqual([0, 3, 14]);
  expect(squares.flatMap((_, at) => (clashesAt(squares, at) ? at : []))).toEqual(clashes);
});

test("a puzzle that nobody has begun is a plain line", () => {
  expect(lineOf(squaresOf({ digits: GIVENS, givens: GIVENS, unsure: [] }))).toBe(GIVENS);
});

test("the unsure squares are visited in turn, going round", () => {
  const unsure = [1, 7].map((row) => ({ row, column: 2 }));
  const squares = squaresOf({ digits: GIVENS, givens: GIVENS, unsure });
  expect([undefined, 11, 65].map((after) => nextUnsure(squares, after))).toEqual([11, 65, 11]);
  expect(nextUnsure(squaresOf({ digits: GIVENS, givens: GIVENS, unsure: [] }))).toBeUndefined();
});
