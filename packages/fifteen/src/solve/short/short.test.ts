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

test.each(["single", "multi"])("any goal is reached in %s-tile moves, and time shortens a quick solution", (metric) => {
  const side = fc.integer({ min: 3, max: 7 });
  let gained = 0;
  fc.assert(
    fc.property(side, side, fc.nat(), (rows, columns, seed) => {
      fc.pre(rows * columns > 16);
      const goal = generate({ rows, columns, seed });
      const board = generate({ goal, seed: seed + 1 });
      const quick = solve(board, { goal, metric, quick: true });
      let asked = 0;
      const timed = solve(board, { goal, metric, keepImproving: true, shouldStop: () => asked++ > 5 * quick.moves });
      for (const { solution, moves } of [quick, timed])
        expect(replay(board, solution, { goal })).toMatchObject({ status: "solved", moves: { [metric]: moves } });
      expect(timed.moves).toBeLessThanOrEqual(quick.moves);
      gained += quick.moves - timed.moves;
    }),
    { numRuns: 2, endOnFailure: true },
  );
  expect(gained).toBeGreaterThan(0);
});

test("a short solution aims at its metric", () => {
  const board = generate({ rows: 6, seed: 1 });
  const [single, multi] = ["single", "multi"].map(
    (metric) => replay(board, solve(board, { metric, quick: true }).solution).moves,
  );
  expect(multi.multi).toBeLessThan(0.85 * single.multi);
  expect(single.single).toBeLessThan(multi.single);
});
