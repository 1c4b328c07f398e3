import fc from "fast-check";
import { expect, test } from "vitest";
import {
  buildTables,
  checkTables,
  draw,
  format,
  Game,
  generate,
  goalBoard,
  hint,
  mostMoves,
  parse,
  review,
  slide,
  solve,
  spiralBoard,
  tablesName,
} from "../index.js";
import { MOVES, movingTile } from "../model/board.js";

const [TEXTBOOK, SPIRAL] = ["2 8 3/1 6 4/7 0 5", "1 2 3/8 0 4/7 6 5"];
const keyOf = ({ tiles }) => tiles.join();

/** Breadth-first search: the boards up to `depth` moves from the goal, the nearest first. */
function explore(goal, depth = Number.POSITIVE_INFINITY) {
  const seen = new Map([[keyOf(goal), { board: goal, moves: 0 }]]);
  for (const { board, moves } of seen.values()) {
    if (moves === depth) break;
    for (const move of MOVES.filter((each) => movingTile(board, board.tiles.indexOf(0), each) >= 0)) {
      const next = slide(board, move);
      if (!seen.has(keyOf(next))) seen.set(keyOf(next), { board: next, moves: moves + 1 });
    }
  }
  return seen;
}

const boardsOf = (rows, columns) =>
  fc
    .shuffledSubarray([...Array(rows * columns).keys()], { minLength: rows * columns })
    .map((tiles) => ({ rows, columns, tiles }));
const withBlankAt = (size, square) => {
  const { tiles } = goalBoard(size, "blank-first");
  return { ...size, tiles: tiles.with(0, square).with(square, 0) };
};

test.each([
  [2, 2],
  [2, 3],
  [3, 2],
  [2, 4],
])("on a %ix%i, solving, hints, review and deals agree with breadth-first search", (rows, columns) => {
  const boards = boardsOf(rows, columns);
  fc.assert(
    fc.property(boards, fc.array(boards, { minLength: 10 }), fc.nat(), (goal, some, seed) => {
      const known = explore(goal);
      for (const board of some) {
        const [outcome, fewest] = [solve(board, { goal }), known.get(keyOf(board))?.moves];
        expect(outcome.moves).toBe(fewest);
        if (!fewest) continue;
        expect(slide(board, outcome.solution)).toEqual(goal);
        expect(hint(board, { goal }).solution).toHaveLength(fewest);
        expect(review(board, outcome.solution, { goal }).moves.filter(({ isAway }) => isAway)).toEqual([]);
      }
      expect([...known.values()].at(-1).moves).toBeGreaterThanOrEqual(mostMoves(goal, goal));
      const moves = 1 + (seed % Math.min(20, mostMoves(goal, goal)));
      expect(known.get(keyOf(generate({ goal, moves, seed }))).moves).toBe(moves);
      expect(known.get(keyOf(generate({ goal, seed }))).moves).toBeGreaterThan(0);
    }),
    { numRuns: 5 },
  );
});

test.each([
  [3, 3, 17],
  [4, 3, 9],
  [4, 4, 8],
])("a %ix%i gets the fewest moves wherever the blank ends", (rows, columns, depth) => {
  for (let square = 0; square < rows * columns; square++) {
    const goal = withBlankAt({ rows, columns }, square);
    for (const { board } of [...explore(goal, depth).values()].slice(-5)) {
      const { solution, optimal } = solve(board, { goal });
      expect([solution.length, optimal, slide(board, solution)]).toEqual([depth, true, goal]);
    }
  }
});

test.each([1, 4])("a 3x3 whose blank ends at square %i can be dealt at its most moves", (square) => {
  const goal = withBlankAt({ rows: 3, columns: 3 }, square);
  expect(solve(generate({ goal, moves: mostMoves(goal, goal), seed: 1 }), { goal }).moves).toBe(30);
});

test("a large board gets a way to any goal", () => {
  fc.assert(
    fc.property(fc.oneof(boardsOf(5, 5), boardsOf(3, 7)), fc.nat(), (goal, seed) => {
      const board = generate({ goal, seed });
      expect(slide(board, solve(board, { goal, quick: true }).solution)).toEqual(goal);
    }),
    { numRuns: 4 },
  );
});

test("a goal comes as text, rows or a board, and one that has a name is that goal", () => {
  for (const goal of [SPIRAL, JSON.parse("[[1,2,3],[8,null,4],[7,6,5]]"), spiralBoard(TEXTBOOK)])
    expect(solve(TEXTBOOK, { goal })).toMatchObject({ goal: parse(SPIRAL), solution: "DDRUL" });
  expect(solve("1 2/0 3", { goal: "1 2/3 0" }).goal).toBe("blank-last");
  expect(new Game("1 2/0 3", { goal: "1 2/3 0" }).toJSON()).toMatchObject({ puzzle: "1 2/0 3", goal: "blank-last" });
  expect(format(spiralBoard({ rows: 3, columns: 4 }))).toBe("1 2 3 4/10 11 0 5/9 8 7 6");
});

test("a goal of another size is refused, even one with a name", () => {
  for (const goal of ["1 2/3 0", "1 2 3/5 0 4"]) {
    for (const call of [() => solve(TEXTBOOK, { goal }), () => generate({ rows: 3, goal })])
      expect(call).toThrow(/the goal is 2x., but the board is 3x3/);
  }
});

test("an unsolvable board's reason suits its goal", () => {
  expect(solve("1 2 3/4 5 6/7 8 0", { goal: SPIRAL }).reason).toMatch(/cannot reach the goal given/);
});

test("a game is won at its goal board alone, and its save keeps the goal", () => {
  const game = new Game(TEXTBOOK, { goal: SPIRAL });
  for (const move of "DDRU") game.move(move);
  const copy = Game.fromJSON(JSON.parse(JSON.stringify(game)));
  expect([copy.isWon, copy.targets, copy.toJSON()]).toEqual([false, [parse(SPIRAL)], game.toJSON()]);
  copy.move("L");
  expect(copy.isWon).toBe(true);
  expect(new Game("1 2/3 0", { goal: "1 2/0 3" }).isWon).toBe(false);
});

test("tables serve the goals that share their name", () => {
  const size = { rows: 2, columns: 4 };
  const tables = buildTables(size, { goal: withBlankAt(size, 1) });
  for (let square = 0; square < 8; square++) {
    const goal = withBlankAt(size, square);
    const isInner = [1, 2, 5, 6].includes(square);
    expect([checkTables(tables, size, goal), tablesName(size, goal)]).toEqual([
      isInner,
      isInner ? "2x4-blank1" : "2x4",
    ]);
  }
});

test("a drawing can have the goal beside the board", () => {
  const { shapes, width } = draw("3 1/0 2", { goal: "1 0/3 2" });
  const labels = shapes.filter(({ kind }) => kind === "text");
  expect(labels.map(({ text }) => text).join(" ")).toBe("3 1 2 Start → 1 3 2 Goal");
  expect(labels.slice(5).every(({ x }) => x > 2 && x < width)).toBe(true);
});
