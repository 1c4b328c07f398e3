import fc from "fast-check";
import { expect, test } from "vitest";
import {
  buildTables,
  checkTables,
  Game,
  generate,
  goalBoard,
  hint,
  mostMoves,
  needsTables,
  parse,
  review,
  slide,
  solve,
} from "../index.js";

/** The plain twin: every board's distance from a goal, by breadth-first search. */
function distancesFrom(size, ...goals) {
  const distances = new Map(goals.map((goal) => [goalBoard(size, goal).tiles.join(), 0]));
  for (const [key, distance] of distances) {
    const tiles = key.split(",");
    const blank = tiles.indexOf("0");
    const column = blank % size.columns;
    for (const from of [
      blank - size.columns,
      blank + size.columns,
      column > 0 ? blank - 1 : -1,
      column < size.columns - 1 ? blank + 1 : -1,
    ]) {
      const next = tiles[from] && tiles.with(blank, tiles[from]).with(from, "0").join();
      if (next && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

const arrives = (board, { solution, goal }) =>
  slide(board, solution).tiles.join() === goalBoard(board, goal).tiles.join();
const SIZE = { rows: 4, columns: 4 };
const HARD = parse("15 14 13 12/10 11 8 9/2 6 5 1/3 7 4 0");
const tables = buildTables(SIZE, { small: true });

test.each([
  [3, 3, "blank-last", 181_440],
  [2, 4, "blank-first", 20_160],
  [3, 2, "either", 360],
  [2, 2, "blank-last", 12],
])("every %ix%i board takes the fewest moves to %s", (rows, columns, goal, count) => {
  const distances = distancesFrom({ rows, columns }, ...(goal === "either" ? ["blank-first", "blank-last"] : [goal]));
  const wrong = [...distances].filter(([key, distance]) => {
    const board = { rows, columns, tiles: key.split(",").map(Number) };
    const outcome = solve(board, { goal });
    return outcome.moves !== distance || !outcome.optimal || !arrives(board, outcome);
  });
  expect([distances.size, wrong]).toEqual([count, []]);
  expect([...distances.values()]).toContain(mostMoves({ rows, columns }, goal));
});

test("the tables agree with a search that has none, and quick stays within a quarter", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const board = generate({ seed });
      const [best, quick] = [solve(board, { tables }), solve(board, { quick: true })];
      expect([arrives(board, best), arrives(board, quick), best.optimal]).toEqual([true, true, true]);
      expect(quick.moves).toBeLessThanOrEqual(best.moves * 1.25);
      expect(quick.lowerBound).toBeLessThanOrEqual(best.moves);
      const near = slide(board, best.solution.slice(0, -28));
      expect([needsTables(near), solve(near, { quick: true }).solution]).toEqual([false, best.solution.slice(-28)]);
    }),
    { numRuns: 25 },
  );
});

test.each([
  [3, 4],
  [5, 2],
])("large tables give the same %ix%i solutions", (rows, columns) => {
  const large = buildTables({ rows, columns }, { large: true });
  for (let seed = 0; seed < 20; seed++) {
    const board = generate({ rows, columns, seed });
    expect(solve(board, { tables: large }).solution).toBe(solve(board).solution);
  }
});

test("stored tables are checked", () => {
  expect(checkTables(tables.slice(), SIZE)).toBe(true);
  expect(checkTables(tables.slice(), { rows: 3, columns: 4 })).toBe(false);
  expect(checkTables(tables.slice(0, -4), SIZE)).toBe(false);
  expect(() => solve(HARD, { tables: tables.with(99_999, tables[99_999] ^ 1) })).toThrow(/damaged/);
});

test("a stopped search gives its best, and a bound", () => {
  const bounds = [];
  const outcome = solve(HARD, {
    tables,
    onProgress: ({ lowerBound }) => bounds.push(lowerBound),
    shouldStop: () => bounds.length > 5,
  });
  expect([outcome.optimal, outcome.lowerBound, arrives(HARD, outcome)]).toEqual([false, bounds.at(-1), true]);
});

test("a board that reaches no goal says why", () => {
  expect(solve(parse("1 2 3/4 5 6/8 7 0"))).toEqual({ status: "unsolvable", reason: expect.stringMatching(/neither/) });
  expect(solve(parse("2 1/3 0"), { goal: "blank-last" }).reason).toMatch(/can reach the blank-first/);
});

test("a board of any size is solved", () => {
  const side = fc.integer({ min: 2, max: 12 });
  fc.assert(
    fc.property(side, side, fc.nat(), (rows, columns, seed) => {
      const board = generate({ rows, columns, seed });
      expect(arrives(board, solve(board, { quick: true }))).toBe(true);
    }),
    {
      numRuns: 40,
      examples: [
        [20, 20, 1],
        [2, 30, 1],
      ],
    },
  );
});

test.each([
  [3, 3, 1],
  [3, 3, 24],
  [4, 4, 12],
  [4, 4, 45],
  [6, 5, 20],
])("a %ix%i is dealt %i moves away", (rows, columns, moves) => {
  expect(solve(generate({ rows, columns, moves, seed: 1 }))).toMatchObject({ moves, optimal: true });
  expect(() => generate({ rows, columns, moves: 99 })).toThrow(/from 1 to/);
});

test("hints keep to their plan and win", () => {
  const game = new Game(generate({ rows: 5, seed: 1 }));
  const first = hint(game.board, { quick: true });
  for (let next = first; next; next = hint(game.board, { previous: next })) game.move(next.move);
  expect([game.isWon, game.played]).toEqual([true, first.solution]);
});

test("a review marks the moves that led away", () => {
  const { distance, moves } = review(parse("1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15"), "LDUL");
  expect([distance, moves.map(({ isAway }) => isAway), moves[1].tile]).toEqual([2, [false, true, false, false], 11]);
});
