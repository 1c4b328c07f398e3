import fc from "fast-check";
import { expect, test } from "vitest";
import { cellAt, gridMazes } from "../../test/grid-mazes.js";
import { anyMazes } from "../../test/mazes.js";
import {
  edit,
  format,
  Game,
  generate,
  getSolution,
  hint,
  parse,
  parseWeights,
  Router,
  solve,
  toGraph,
  toText,
  trace,
} from "../index.js";

const at = (row, column) => ({ row, column });
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const ROOM = "2 3\n0 0\n0 2\n__7\n**|";
const HILL = `${ROOM}\ncosts:\n191\n111`;
const costs = fc.oneof(fc.integer({ min: 1, max: 9 }), fc.constantFrom(0.1, 2.5, 12, 1e-7, 1e9));
const picks = (cost) => fc.array(fc.tuple(fc.nat(), cost), { maxLength: 30 });

function painted(maze, some) {
  const game = new Game(maze);
  for (const [place, cost] of some) game.move({ kind: "cost", square: cellAt(maze, place % maze.cells.length), cost });
  return game;
}
const mazes = fc.oneof(anyMazes, gridMazes);
const games = fc
  .tuple(mazes, fc.oneof(picks(costs), picks(fc.integer({ min: 1, max: 9 }))))
  .map((both) => painted(...both));

/** The plain twin of the searches by cost. It knows nothing of grids. */
function leastCost(maze) {
  const { cells, passages, start, finishes } = toGraph(maze);
  const least = cells.map((_, cell) => (cell === start ? 0 : Infinity));
  for (const _ of cells)
    for (const ends of passages)
      for (const [from, to] of [ends, ends.toReversed()])
        least[to] = Math.min(least[to], least[from] + (cells[to].cost ?? 1));
  return Math.min(...finishes.map((finish) => least[finish]));
}

test("costs survive text, a link, JSON, a clone and a save, and undo takes them back", () => {
  fc.assert(
    fc.property(games, (game) => {
      const { board, puzzle } = game;
      const link = `https://example.org/#/maze?puzzle=${encodeURIComponent(toText(board))}`;
      const copies = [format(board), link, JSON.stringify(board), viaJson(board), structuredClone(board)];
      for (const copy of copies) expect(parse(copy)).toEqual(board);
      for (const saved of [game, new Game(board)]) expect(Game.fromJSON(viaJson(saved)).board).toEqual(board);
      const held = structuredClone(board);
      expect(game.isChanged).toBe(board.costs !== undefined);
      while (game.undo());
      expect([game.board, board]).toEqual([puzzle, held]);
    }),
  );
});

test("solve and hints find the least cost on every grid", () => {
  fc.assert(
    fc.property(mazes, picks(fc.integer({ min: 2, max: 9 })), (maze, some) => {
      const game = new Game(painted(maze, some).board);
      const { board } = game;
      fc.pre(board.costs !== undefined);
      expect(solve(board).cost ?? Infinity).toBe(leastCost(board));
      let paid = 0;
      for (let next = hint(board); next; next = hint(board, { from: game.position })) {
        game.move(next.path[1]);
        paid += board.costs[next.path[1].row * board.columns + next.path[1].column];
      }
      expect(game.isWon ? paid : Infinity).toBe(leastCost(board));
    }),
  );
});

test("a solver that counts moves tells what its way costs, and takes no diagonals", () => {
  expect([solve(HILL), solve(HILL, { algorithm: "bfs" })]).toMatchObject([
    { moves: 4, cost: 4 },
    { moves: 2, cost: 10 },
  ]);
  expect(solve(HILL, { diagonals: true })).toMatchObject({ moves: 2, cost: 2 * Math.SQRT2 });
  expect(() => solve(HILL, { algorithm: "bfs", diagonals: true })).toThrow("bfs takes no diagonals");
  expect([...getSolution(HILL)]).toEqual([...getSolution(ROOM)]);
  expect(hint(HILL).text).toBe("Go down. The finish is 4 moves away, at a cost of 4.");
  expect(new Router(HILL).route().cost).toBe(4);
});

test.each([undefined, "bfs", "dijkstra"])("a trace by %s ends as solve does", (algorithm) => {
  const steps = trace(HILL, { algorithm });
  let step = steps.next();
  while (!step.done) step = steps.next();
  expect(step.value).toEqual(solve(HILL, { algorithm }));
});

test("few costs are listed, and many are a table", () => {
  const wide = edit(generate({ rows: 9, seed: 1 }), { kind: "cost", squares: [at(0, 1), at(8, 2)], cost: 2.5 });
  expect(format(wide).split("\n").at(-1)).toBe("cost 2.5: r0c1 r8c2");
  expect(format(HILL)).toBe(HILL);
  const { maze, costs } = parseWeights("1 12 0\n2 3 1");
  expect(format({ ...maze, costs })).toMatch(/costs:\n1 12 -\n2 3 1$/);
});

test.each([
  "Costs:\n1 9 1\n\n1,1,1",
  'costs:,,\r\n"1";"9";"1"\r\n# the valley\r\n1\t1\t1',
  "cost 9: R0C1 # the hill",
  "costs:\n111\n111\ncost 9: r0c1",
])("%j gives the costs", (text) => expect(parse(`${ROOM}\n${text}`)).toEqual(parse(HILL)));

test.each([
  ["costs:", 6, "end after 0 rows"],
  ["costs:\n191", 7, "end after 1 row"],
  ["costs:\n191\n111\n111", 9, "follows the last row"],
  ["costs:\n1 2,5 1\n111", 7, "has 4 costs"],
  ["costs:\n101\n111", 7, '"0" is not a cost'],
  ["costs:\n1-1\n111", 7, '"-" is not a cost'],
  ["cost -2: r0c1", 6, '"-2" is not a cost'],
  ["cost 2,5: r0c1", 6, '"2,5" is not a cost'],
  ["cost 9: 0 1", 6, "r0c2"],
  ["# cost 9: r0c1", 6, '"cost 9: r0c1 r2c3"'],
  ["cost 9 r0c1", 6, '"cost 9: r0c1 r2c3"'],
  ["cost 8: r1c1\ncost: 9 r0c1", 7, '"cost 9: r0c1 r2c3"'],
  ["cost 9:", 6, "r0c2"],
  ["cost 9: r2c1", 6, "outside the maze"],
  ["cost 9: r0c1\ncost 8: r0c1", 7, "listed twice"],
  ["cost 9: r0c1\nr1c1", 7, "follows the costs"],
])("%j is refused at line %i", (text, line, message) => {
  expect(() => parse(`${ROOM}\n${text}`)).toThrow(
    expect.objectContaining({ line, message: expect.stringContaining(message) }),
  );
});

test("costs follow any format, and a block has none", () => {
  expect([...parse("S.#\n#.F\ncosts:\n12-\n-31").costs]).toEqual([1, 2, 1, 1, 3, 1]);
  expect(() => parse("S.#\n#.F\ncosts:\n125\n-31")).toThrow("has no floor");
  const twoWays = { ...parse(HILL), finishes: [at(0, 2), at(1, 2)] };
  expect(parse(toText(twoWays))).toEqual(twoWays);
  expect(() => parse("Two hills\ncosts:\n191\n111")).toThrow("--weights");
});

test.each(["micromouse", "grid", "movingai"])("the %s format refuses costs, or says that it leaves them out", (to) => {
  expect(() => format(HILL, { to })).toThrow("holds no costs");
  const notes = [];
  expect(format(HILL, { to, onNote: (note) => notes.push(note) })).toBe(format(ROOM, { to }));
  expect(notes.join()).toMatch("left out");
});

test("a cost leaves the walker in place, outlasts a restart, and goes with its floor", () => {
  const game = new Game(ROOM);
  for (const move of ["down", { kind: "cost", square: at(0, 1), cost: 9 }, "right"]) game.move(move);
  expect(game.position).toEqual(at(1, 1));
  game.restart();
  expect([game.moveCount, format(game.board)]).toEqual([0, HILL]);
  game.move({ kind: "block", square: at(0, 1) });
  expect(game.board.costs).toBeUndefined();
  expect(game.move({ kind: "cost", square: at(0, 1), cost: 2 }).status).toBe("illegal");
  game.undo();
  expect(format(game.board)).toBe(HILL);
});

test.each([0, -1, Number.NaN, Infinity, "9", undefined])("%s is no cost", (cost) => {
  expect(() => edit(ROOM, { kind: "cost", square: at(0, 1), cost })).toThrow("above 0");
  expect(() => parse({ ...parse(ROOM), costs: [1, cost, 1, 1, 1, 1] })).toThrow("row 0, column 1");
});

test("JSON that calls the cells squares opens", () => {
  const { cells, ...rest } = parse(ROOM);
  expect(parse(JSON.stringify({ ...rest, squares: cells }))).toEqual(parse(ROOM));
});
