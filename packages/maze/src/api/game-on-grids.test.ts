import fc from "fast-check";
import { expect, test } from "vitest";
import { editFor, editPicks, gridMazes, nameOf, sampleOn } from "../../test/grid-mazes.js";
import { SIDES } from "../../test/mazes.js";
import { edit, Game, GRID_NAMES, gridOf, hint, parse, solve, toGraph, toText } from "../index.js";
import { link, walledGrid } from "../model/passages.js";

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const at = (row, column) => ({ row, column });
const WEAVE = "grid: weave\nsize: 3 3\nstart: 1 0\nfinish: 1 2\naaa\niba\naba";

/** A game at a cell with just these sides open. */
function gameAt(name, start, ways) {
  const layout = walledGrid(name, 6, 6);
  const [grid, cell] = [gridOf(layout), start.row * layout.columns + start.column];
  for (let side = 0; side < grid.sides; side++)
    if (ways & (1 << side) && grid.neighbour(cell, side) >= 0) link(grid, layout.cells, cell, side);
  return new Game({ ...layout, start, finishes: [at(5, 5)] });
}

/** Where a move leads. It is taken back. */
function tryMove(game, move) {
  if (game.move(move).status !== "moved") return undefined;
  const reached = nameOf(game.position);
  game.undo();
  return reached;
}

test.each([
  ["hex", [at(2, 2), at(3, 2)]],
  ["triangle", [at(2, 2), at(3, 2)]],
  ["circle", [at(0, 0), at(1, 0), at(1, 1), at(1, 4), at(2, 0), at(2, 1), at(2, 7), at(3, 2), at(3, 21)]],
])("on a %s grid, every open way is taken by its arrow key, its heading and its cell", (grid, cells) => {
  for (const cell of cells) {
    for (let ways = 1; ways < 1 << (grid === "triangle" ? 3 : grid === "circle" && cell.row > 0 ? 5 : 6); ways++) {
      const game = gameAt(grid, cell, ways);
      for (const { direction, heading, square } of game.ways) {
        const byKey = [tryMove(game, direction), tryMove(game, direction)];
        const reached = [byKey.includes(nameOf(square)), tryMove(game, { heading }), tryMove(game, square)];
        expect(reached.join()).toBe([true, nameOf(square), nameOf(square)].join());
      }
    }
  }
});

test("a key with no way of its own takes a slanting one, but never a square's corner", () => {
  const keysOf = (game) => SIDES.map((key) => tryMove(game, key));
  expect(keysOf(gameAt("hex", at(2, 2), 0b110001))).toEqual(["1,1", undefined, "1,2", "2,1"]);
  expect(keysOf(gameAt("square", at(2, 2), 1))).toEqual(["1,2", undefined, undefined, undefined]);
});

test.each(GRID_NAMES)("hints, and runs along them, lead out of a %s maze by the shortest way", (grid) => {
  const maze = sampleOn(grid, { rows: 8 });
  const game = new Game(maze);
  let turns = 0;
  for (; !game.isWon && turns < 200; turns++) {
    const next = nameOf(hint(maze, { from: game.position }).path[1]);
    game.move({ heading: game.ways.find(({ square }) => nameOf(square) === next).heading, run: true });
  }
  expect(game.trail).toEqual([...solve(maze).path]);
  expect(turns).toBeLessThan(game.moveCount);
  expect(game.move("up")).toEqual({ status: "illegal", reason: "The maze is solved already." });
});

test("a walk to a cell follows a corridor, or a ring past its junctions, and no wall", () => {
  const game = new Game("grid: circle\nsize: 2\nstart: 1 0\nfinish: 1 5\na\ncdccaa");
  expect([at(1, 4), at(0, 0), at(1, 5), at(1, 0), at(9, 9)].map((cell) => tryMove(game, cell))).toEqual([
    "1,4",
    ...Array(4).fill(undefined),
  ]);
  game.move(at(1, 4));
  expect([tryMove(game, at(1, 1)), game.moveCount]).toEqual(["1,1", 4]);
});

test("edits and walks keep a maze sound, and survive undo and a save", () => {
  fc.assert(
    fc.property(gridMazes, editPicks, (maze, picks) => {
      const game = new Game(maze);
      for (const pick of picks) {
        game.move(editFor(maze, pick));
        game.move({ run: SIDES[pick[2] % 4] });
        parse(structuredClone(game.board));
      }
      game.undo();
      const revived = Game.fromJSON(viaJson(game));
      const stateOf = ({ board, trail, moveCount, canRedo }) => [board, trail, moveCount, canRedo];
      expect(stateOf(revived)).toEqual(stateOf(game));
      while (game.undo());
      expect([game.board, game.isChanged]).toEqual([maze, false]);
    }),
    { numRuns: 60 },
  );
});

test("a cell that is taken out and put back has its walls again", () => {
  const game = new Game(sampleOn("hex"));
  const toggle = () => game.move({ kind: "block", square: at(2, 2) }) && game.isChanged;
  expect([toggle(), toggle(), Game.fromJSON(viaJson(game)).isChanged]).toEqual([true, false, false]);
});

test("a tunnel closes with its bridge, and opens only under one", () => {
  const tunnel = { kind: "wall", square: at(1, 0), neighbour: at(1, 2) };
  const unbridged = edit(WEAVE, { kind: "wall", square: at(1, 1), neighbour: at(0, 1) });
  expect(toGraph(unbridged).passages).toEqual([[4, 7]]);
  expect(() => edit(unbridged, tunnel)).toThrow("not a straight corridor");
  expect(toText(edit(edit(WEAVE, tunnel), tunnel))).toBe(WEAVE);
});

test.each(["0", "66", "8", "", "R", null, { kind: "wall", square: at(0, 0) }])(
  "a save with the move %j is refused",
  (move) => {
    const saved = { puzzle: WEAVE, moves: [move], cursor: 1 };
    expect(() => Game.fromJSON(saved)).toThrow(expect.objectContaining({ code: "bad-save" }));
  },
);
