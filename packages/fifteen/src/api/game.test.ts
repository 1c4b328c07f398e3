import fc from "fast-check";
import { expect, test } from "vitest";
import { Game, generate, generateMany, goalBoard, hint, parse, reachableGoals, slide } from "../index.js";

const SIZE = { rows: 4, columns: 4 };

test("a 4x4 reaches exactly one goal, and sliding never changes which", () => {
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.constantFrom("U", "D", "L", "R")), (seed, moves) => {
      const game = new Game(generate({ seed }));
      for (const move of moves) game.move(move);
      expect(game.goals).toHaveLength(1);
      expect(reachableGoals(game.board)).toEqual(game.goals);
      game.restart();
      expect([game.board, game.moveCount]).toEqual([game.puzzle, 0]);
    }),
  );
});

test.each([
  ["blank-first", "L", "R"],
  ["blank-last", "R", "L"],
])("%s wins", (goal, away, back) => {
  const game = new Game(slide(goalBoard(SIZE, goal), away));
  expect([game.goals, game.isWon]).toEqual([[goal], false]);
  game.move(back);
  expect([game.isWon, game.moveCount]).toEqual([true, 1]);
});

test("an illegal move has a reason and is not counted", () => {
  const game = new Game(slide(goalBoard(SIZE, "blank-last"), "R"));
  expect(game.move("U")).toEqual({ status: "illegal", reason: "No tile can slide up." });
  expect(game.move({ row: 0, column: 0 }).status).toBe("illegal");
  expect([game.moveCount, game.canUndo]).toEqual([0, false]);
});

test("a whole column slides at a move a tile, and comes back with one undo", () => {
  const game = new Game(slide(goalBoard(SIZE, "blank-last"), "R"));
  game.move({ row: 0, column: 2 });
  expect([game.played, game.moveCount]).toEqual(["DDD", 3]);
  game.undo();
  expect(game.board).toEqual(game.puzzle);
  game.redo();
  expect(game.moveCount).toBe(3);
});

test("deals are uniform among the winnable boards that are not solved", () => {
  const counts = new Map();
  const deals = generateMany({ rows: 2, goal: "blank-last", seed: 1 });
  for (let i = 0; i < 11_000; i++) {
    const key = deals.next().value.tiles.join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(11);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

test("a save brings back the moves and what can be redone, and a damaged one is refused", () => {
  const game = new Game(slide(goalBoard(SIZE, "blank-last"), "R"));
  for (const move of [{ row: 0, column: 2 }, "R", "U"]) game.move(move);
  game.undo();
  const saved = JSON.parse(JSON.stringify(game));
  const copy = Game.fromJSON(saved);
  expect([copy.board, copy.moveCount, copy.toJSON()]).toEqual([game.board, 4, saved]);
  expect(() => Game.fromJSON({ ...saved, moves: ["U", "U"] })).toThrow(expect.objectContaining({ code: "bad-save" }));
});

test("rewinding stops at any move, also inside a turn, and the rest can be redone", () => {
  const square = fc.record({ row: fc.nat(3), column: fc.nat(3) });
  fc.assert(
    fc.property(fc.array(square), fc.nat(), (squares, pick) => {
      const game = new Game(generate({ seed: 1 }));
      for (const each of squares) game.move(each);
      const { played } = game;
      const count = pick % (played.length + 1);
      game.rewind(count);
      expect([game.moveCount, game.board]).toEqual([count, slide(game.puzzle, played.slice(0, count))]);
      while (game.redo());
      expect(game.played).toBe(played);
    }),
  );
});

test("a hint drops a plan that leads to the other goal", () => {
  const board = parse("1 2 7/3 0 5/6 4 8");
  const previous = hint(board);
  expect(previous.solution).toHaveLength(12);
  expect(hint(board, { previous, goal: "blank-last" }).solution).toHaveLength(24);
});
