import fc from "fast-check";
import { expect, test } from "vitest";
import { format, Game, generate, goalBoard, review, solve } from "../index.js";

const blamed = (board, played) => review(board, played).moves.flatMap(({ isAway }, index) => (isAway ? [index] : []));

test.each([1, 2, 3])("the solver's own moves on a 5x5 are not blamed (seed %i)", (seed) => {
  const board = generate({ rows: 5, seed });
  expect(blamed(board, solve(board, { quick: true }).solution)).toEqual([]);
});

test.each([
  ["RDDUUR", [1, 2]],
  ["RDLU".repeat(3), [0, 1, 2, 3, 4, 5]],
  ["RDLU".repeat(2), []],
])("on a 5x5, %s sets out on a loop at %j", (played, expected) => {
  expect(blamed(goalBoard({ rows: 5, columns: 5 }, "blank-last"), played)).toEqual(expected);
});

test("on a 5x5, each move blamed stands for two that a walk without its loops saves", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom("U", "D", "L", "R"), { size: "medium" }), (moves) => {
      const game = new Game(generate({ rows: 5, seed: 1 }));
      const path = [format(game.board)];
      for (const move of moves) {
        game.move(move);
        const seen = path.indexOf(format(game.board));
        if (seen < 0) path.push(format(game.board));
        else path.length = seen + 1;
      }
      expect(2 * blamed(game.puzzle, game.played).length).toBe(game.moveCount - (path.length - 1));
    }),
  );
});
