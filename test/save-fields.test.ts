import * as fifteen from "@puzzlestack/fifteen";
import * as maze from "@puzzlestack/maze";
import * as sudoku from "@puzzlestack/sudoku";
import { describe, expect, test } from "vitest";

const at = { row: 0, column: 1 };
const MAZE = "2 3\n0 0\n1 0\n__7\n__|";
const SUDOKU = "1...............";
const refusal = (name) => expect.objectContaining({ code: "bad-save", message: expect.stringContaining(`"${name}"`) });

describe.each([
  ["maze", maze.Game, MAZE],
  ["fifteen", fifteen.Game, "1 2 3\n4 5 6\n7 0 8"],
  ["sudoku", sudoku.Game, SUDOKU],
])("a saved %s", (_, Game, puzzle) => {
  const saved = new Game(puzzle).toJSON();

  test.each(["variant", "grid", "constructor"])("is refused for the field %s", (name) => {
    expect(() => Game.fromJSON({ ...saved, [name]: "hex" })).toThrow(refusal(name));
  });

  test("opens with labels and empty fields", () => {
    expect(Game.fromJSON({ ...saved, title: "Mine", savedAt: 1, variant: null }).toJSON()).toEqual(saved);
  });
});

test.each([
  [maze.Game, MAZE, { kind: "block", square: { ...at, index: 1 } }],
  [sudoku.Game, SUDOKU, { kind: "note", ...at, digit: 2, isSelected: true }],
])("a move that was saved with a caller's own fields opens whole", (Game, puzzle, move) => {
  expect(Game.fromJSON({ puzzle, moves: [move], cursor: 1 }).toJSON().moves).toEqual([move]);
});
