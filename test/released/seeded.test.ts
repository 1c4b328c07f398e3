// People keep seeds, ratings and games, so add rows to the .jsonl files but change none.
import { readFileSync } from "node:fs";
import * as fifteen from "@puzzlestack/fifteen";
import * as maze from "@puzzlestack/maze";
import * as sudoku from "@puzzlestack/sudoku";
import { describe, expect, test } from "vitest";

const rowsOf = (name) =>
  readFileSync(new URL(`${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const PUZZLES = [
  { name: "maze", generate: maze.generate, write: maze.format },
  { name: "fifteen", ...fifteen, write: fifteen.format },
  { name: "sudoku", ...sudoku, write: (board) => sudoku.format(board, { to: "line" }) },
];

describe.each(PUZZLES)("$name", ({ name, generate, generateMany, write }) => {
  test.each(rowsOf(name).map(({ options, puzzles }) => [options, puzzles]))("generates from %j", (options, puzzles) => {
    expect(write(generate(options))).toBe(puzzles[0]);
    if (puzzles.length === 1) return;
    const many = generateMany(options);
    expect(puzzles.map(() => write(many.next().value))).toEqual(puzzles);
  });
});

test.each(rowsOf("ratings"))("sudoku rates $rating.hardest at $rating.rating", ({ puzzle, rating }) => {
  expect(sudoku.rate(puzzle)).toMatchObject(rating);
});

test.each(rowsOf("games"))("stored sudoku %# keeps its rules, digits and fog", ({ saved, digits, fogged }) => {
  const game = sudoku.Game.fromJSON(saved);
  expect([game.toJSON(), game.board.values.join(""), game.fogged.length]).toEqual([saved, digits, fogged]);
});
