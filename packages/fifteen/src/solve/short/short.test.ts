import fc from "fast-check";
import { expect, test } from "vitest";
import { generate, goalBoard, replay, slide, solve } from "../../index.js";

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

test.each(["single", "multi"])("any goal is reached in %s-tile moves, and more time never costs one", (metric) => {
  const side = fc.integer({ min: 2, max: 9 });
  fc.assert(
    fc.property(side, side, fc.nat(), (rows, columns, seed) => {
      fc.pre(rows * columns > 16);
      const goal = generate({ rows, columns, seed });
      const board = generate({ goal, seed: seed + 1 });
      const [sooner, later] = [3000, 6000].map((checks) => {
        let asked = 0;
        return solve(board, {
          goal,
          metric,
          keepImproving: true,
          shouldStop: () => asked++ >= checks || (rows * columns < 40 && asked > checks / 8),
        });
      });
      for (const { solution, moves } of [sooner, later])
        expect(replay(board, solution, { goal })).toMatchObject({ status: "solved", moves: { [metric]: moves } });
      expect(later.moves).toBeLessThanOrEqual(sooner.moves);
    }),
    { numRuns: 3 },
  );
});

test("a short solution aims at its metric", () => {
  const board = generate({ rows: 6, seed: 1 });
  const [single, multi] = ["single", "multi"].map(
    (metric) => replay(board, solve(board, { metric, quick: true }).solution).moves,
  );
  expect(multi.multi).toBeLessThan(0.85 * single.multi);
  expect(single.single).toBeLessThan(multi.single);
});
