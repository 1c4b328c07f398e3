import fc from "fast-check";
import { expect, test } from "vitest";
import { generate, goalBoard, slide, solve } from "../../index.js";

test("a search that is stopped at any point still solves its board, with little more searching", () => {
  const side = fc.integer({ min: 2, max: 24 });
  fc.assert(
    fc.property(side, side, fc.nat(), fc.nat(300), (rows, columns, seed, checks) => {
      fc.pre(rows * columns > 36);
      const board = generate({ rows, columns, seed });
      let asked = 0;
      const { solution, goal, nodes } = solve(board, { quick: true, shouldStop: () => asked++ >= checks });
      expect(slide(board, solution)).toEqual(goalBoard(board, goal));
      expect(nodes).toBeLessThan(2e6);
    }),
    {
      numRuns: 8,
      examples: [
        [50, 50, 1, 0],
        [2, 50, 1, 0],
        [50, 2, 1, 200],
      ],
    },
  );
});

test("a stop that never comes changes nothing", () => {
  const board = generate({ rows: 7, seed: 1 });
  expect(solve(board, { quick: true, shouldStop: () => false })).toEqual(solve(board, { quick: true }));
});
