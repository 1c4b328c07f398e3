import fc from "fast-check";
import { expect, test } from "vitest";
import { generate, goalBoard, replay, slide, solve, solveAll } from "../../index.js";

/** The plain twin: breadth-first search, which gives each board near the goal its distance and its number of ways. */
function explore(goal, metric, most) {
  const turns = [..."UDLR"].flatMap((way) => (metric === "single" ? [1] : [1, 2, 3, 4, 5]).map((n) => way.repeat(n)));
  const fits = ({ rows, columns, tiles }, turn) => {
    const [row, column] = [Math.floor(tiles.indexOf(0) / columns), tiles.indexOf(0) % columns];
    return turn.length <= { U: rows - 1 - row, D: row, L: columns - 1 - column, R: column }[turn[0]];
  };
  const seen = new Map([[goal.tiles.join(), { board: goal, moves: 0, ways: 1 }]]);
  for (const { board, moves, ways } of seen.values()) {
    if (seen.size > most) return [...seen.values()].filter((each) => each.moves <= moves);
    for (const next of turns.filter((turn) => fits(board, turn)).map((turn) => slide(board, turn))) {
      const known = seen.get(next.tiles.join());
      if (!known) seen.set(next.tiles.join(), { board: next, moves: moves + 1, ways });
      else if (known.moves === moves + 1) known.ways += ways;
    }
  }
  return [...seen.values()];
}

const SHAPES = [
  [2, 2],
  [2, 3],
  [3, 3],
  [4, 2],
  [3, 4],
  [2, 6],
];

test.each([...SHAPES.map((shape) => [...shape, "multi"]), ...[...SHAPES, [4, 4]].map((shape) => [...shape, "single"])])(
  "%ix%i boards have the %s-tile solutions that breadth-first search counts",
  (rows, columns, metric) => {
    const goal = generate({ rows, columns, seed: rows + columns });
    const boards = explore(goal, metric, 5000);
    const forked = boards.filter(({ ways }) => ways > 1);
    const among = (some) => fc.nat(some.length - 1).map((index) => some.at(-1 - index));
    fc.assert(
      fc.property(fc.oneof(among(boards), among(forked)), ({ board, moves, ways }) => {
        const all = solveAll(board, { goal, metric });
        expect(all).toMatchObject({ moves, lowerBound: moves, optimal: true, complete: true });
        expect([all.solutions.length, new Set(all.solutions).size]).toEqual([ways, ways]);
        for (const solution of all.solutions)
          expect(replay(board, solution, { goal })).toMatchObject({ status: "solved", moves: { [metric]: moves } });
      }),
      { numRuns: 8, examples: [[boards[0]]] },
    );
  },
);

const FARTHEST = "8 6 7/2 5 4/3 0 1";

test("the limit cuts the list short, and says so only then", () => {
  const listed = (limit) => solveAll(FARTHEST, { goal: "blank-last", limit });
  expect([39, 40].map(listed).map(({ solutions, complete }) => [solutions.length, complete])).toEqual([
    [39, false],
    [40, true],
  ]);
  expect(listed(1).solutions).toEqual([solve(FARTHEST, { goal: "blank-last" }).solution]);
  expect(() => listed(0)).toThrow(/limit must be/);
  expect(() => solveAll(generate({ rows: 5 }))).toThrow(/up to 16 squares/);
  expect(() => solveAll(generate(), { metric: "multi" })).toThrow(/up to 12 squares/);
});

test("a stop keeps the solutions found so far", () => {
  let asked = 0;
  const { solutions, complete } = solveAll(FARTHEST, { goal: "blank-last", shouldStop: () => asked++ > 100 });
  expect([solutions.length > 0 && solutions.length < 40, complete]).toEqual([true, false]);
});

test("multi-tile moves take the nearer of two goals", () => {
  for (let seed = 0; seed < 10; seed++) {
    const board = generate({ rows: 3, seed });
    const [either, ...each] = ["either", "blank-first", "blank-last"].map((goal) =>
      solve(board, { goal, metric: "multi" }),
    );
    expect(either.moves).toBe(Math.min(...each.map(({ moves }) => moves)));
    expect(slide(board, either.solution)).toEqual(goalBoard(board, either.goal));
  }
});

test("a stopped multi-tile search has told its progress, and still solves", () => {
  const [board, told] = ["0 3 2 1/8 7 6 5/4 11 10 9", []];
  const options = {
    goal: "blank-last",
    metric: "multi",
    onProgress: (made) => told.push(made),
    shouldStop: () => true,
  };
  const { solution, optimal, lowerBound } = solve(board, options);
  expect([replay(board, solution).status, optimal, told[0].lowerBound]).toEqual(["solved", false, lowerBound]);
});
