import { expect, test } from "vitest";
import { Game, parse } from "../index.js";

test.each([
  [[]],
  [[{ kind: "block", square: { row: 2, column: 3 } }]],
  [[{ kind: "block", square: { row: 3, column: 3 } }]],
])("the preview brings back a boxed-in square that nobody walked on, after %j", (moves) => {
  const game = new Game(parse("#######\n#S....#\n#.###.#\n#.#.#.#\n#.###.#\n#....E#\n#######"));
  for (const move of moves) game.move(move);
  const saved = game.toJSON();
  const copy = Game.fromPreviewedJSON({ ...saved, puzzle: saved.puzzle.replace(/\n# except.*/, "") }, game.toPreview());
  expect([copy.puzzle, copy.board]).toEqual([game.puzzle, game.board]);
});

test("a preview's cells are the open ways, 16 for a solid square, and 32 on the trail", () => {
  const game = new Game("S.F\n.##");
  game.move("right");
  expect(game.toPreview()).toEqual({ columns: 3, cells: [38, 44, 8, 1, 16, 16] });
});
