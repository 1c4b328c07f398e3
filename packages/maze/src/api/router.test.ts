import fc from "fast-check";
import { expect, test } from "vitest";
import * as main from "../index.js";
import { MazeError, ROUTERS, Router } from "../router.js";

const maps = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 }))
  .chain(([rows, columns]) => {
    const row = fc.array(fc.constantFrom(0, 1), { minLength: columns, maxLength: columns });
    return fc.array(row, { minLength: rows, maxLength: rows });
  })
  .filter((rows) => rows.flat().includes(0));

test("the light Router has the main one's ends and routes", () => {
  fc.assert(
    fc.property(maps, fc.boolean(), fc.constantFrom(...ROUTERS), (rows, diagonals, algorithm) => {
      const [light, whole] = [Router, main.Router].map((Class) => new Class(rows, { diagonals }));
      expect([light.maze, light.route({ algorithm })]).toEqual([whole.maze, whole.route({ algorithm })]);
    }),
    { numRuns: 300 },
  );
});

test("it takes costs, and its search can be replayed", () => {
  const router = new Router([[0, 0, 0]], { costs: [1, 5, 2] });
  const replay = new main.RouteReplay(router);
  while (replay.forward());
  expect([router.route().cost, replay.outcome.cost]).toEqual([7, 7]);
});

test.each([
  [["S.F"], /rows of 0 and 1.*@puzzlestack\/maze takes any maze/],
  [[[[0, 2]]], /row 0, column 1 holds 2/],
  [[[[0, 0]], { diagonal: true }], /Did you mean "diagonals"/],
])("it refuses %j", (given, message) => {
  expect(() => new Router(...given)).toThrow(message);
  expect(() => new Router(...given)).toThrow(MazeError);
});
