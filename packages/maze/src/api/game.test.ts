import fc from "fast-check";
import { expect, test } from "vitest";
import { anyMazes, fewestMoves, SIDES } from "../../test/mazes.js";
import { edit, Game, generate, hint, parse } from "../index.js";

const CORRIDOR = "2 3\n0 0\n1 0\n__7\n__|";

test("a wall stops the walker, and backing out shortens the trail", () => {
  const game = new Game(parse(CORRIDOR));
  expect(game.move("down")).toEqual({ status: "illegal", reason: "A wall is in the way." });
  for (const way of ["right", "right", "left"]) game.move(way);
  expect([game.moveCount, game.trail.length]).toEqual([3, 2]);
});

test("a word that is no direction is an illegal move, and is named", () => {
  const result = new Game(CORRIDOR).move("north");
  expect(result).toEqual({ status: "illegal", reason: '"north" is not one of up, down, right, left.' });
});

test("a run follows the corridor in one turn", () => {
  const game = new Game(parse(CORRIDOR));
  game.move({ run: "right" });
  expect([game.isWon, game.moveCount]).toEqual([true, 5]);
  game.undo();
  expect(game.canUndo).toBe(false);
});

test("hints lead out by the shortest way", () => {
  fc.assert(
    fc.property(anyMazes, (maze) => {
      const game = new Game(maze);
      for (let next = hint(maze); next; next = hint(maze, { from: game.position })) game.move(next.direction);
      expect(game.isWon ? game.moveCount : undefined).toBe(fewestMoves(maze));
    }),
  );
});

test("a save brings back the walk, the edits and what can be redone", () => {
  const way = fc.constantFrom(...SIDES);
  const square = fc.record({ row: fc.nat(3), column: fc.nat(3) }, { noNullPrototype: true });
  const edits = fc.record({ kind: fc.constantFrom("wall", "block", "start", "finish"), square, side: way });
  fc.assert(
    fc.property(anyMazes, fc.array(fc.oneof(way, fc.record({ run: way }), square, edits)), (maze, moves) => {
      const game = new Game(maze);
      for (const move of moves) game.move(move);
      game.undo();
      const copy = Game.fromJSON(JSON.parse(JSON.stringify(game)));
      expect([copy.board, copy.trail, copy.toJSON()]).toEqual([game.board, game.trail, game.toJSON()]);
    }),
  );
});

test("a save keeps solid squares and several finishes", () => {
  const blocked = edit(generate({ rows: 4, seed: 1 }), { kind: "block", square: { row: 1, column: 1 } });
  for (const maze of [
    blocked,
    { ...blocked, finishes: [{ row: 2, column: 2 }, ...blocked.finishes] },
    parse("#####\n#S E#\n#####"),
  ]) {
    expect(Game.fromJSON(new Game(maze).toJSON()).puzzle).toEqual(maze);
  }
});

test.each([null, { puzzle: CORRIDOR, moves: ["D"], cursor: 1 }, { puzzle: CORRIDOR, moves: [], cursor: 1 }])(
  "the damaged save %j is refused",
  (saved) => expect(() => Game.fromJSON(saved)).toThrow(expect.objectContaining({ code: "bad-save" })),
);
