import { Game, parse } from "@puzzlestack/maze";
import { expect, test } from "vitest";
import { previewMaze, reviveMaze } from "./preview.js";

test.each([
  [[]],
  [[{ kind: "block", square: { row: 2, column: 3 } }]],
  [[{ kind: "block", square: { row: 3, column: 3 } }]],
])("the preview brings back a boxed-in square that nobody walked on, after %j", (moves) => {
  const game = new Game(parse("#######\n#S....#\n#.###.#\n#.#.#.#\n#.###.#\n#....E#\n#######"));
  for (const move of moves) game.move(move);
  const saved = game.toJSON();
  const copy = reviveMaze({ ...saved, puzzle: saved.puzzle.replace(/\n# except.*/, "") }, previewMaze(game));
  expect([copy.puzzle, copy.board]).toEqual([game.puzzle, game.board]);
});
