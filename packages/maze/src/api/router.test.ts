import fc from "fast-check";
import { expect, test } from "vitest";
import * as main from "../index.js";
import { MazeError, Router } from "../router.js";

const at = (row, column) => ({ row, column });
const BOTH = [
  ["light", Router],
  ["main", main.Router],
];

const side = fc.integer({ min: 1, max: 9 });
const maps = fc
  .tuple(side, side, fc.nat(4))
  .chain(([rows, columns, share]) => {
    const square = fc.nat(9).map((roll) => Number(roll < share));
    return fc.array(fc.array(square, { minLength: columns, maxLength: columns }), { minLength: rows, maxLength: rows });
  })
  .filter((rows) => rows.flat().includes(0));

/** Edits and trips, whose squares are still to be brought onto the map or just off it. */
const sides = fc.constantFrom("up", "down", "right", "left");
const changes = fc.oneof(
  { weight: 4, arbitrary: fc.record({ kind: fc.constant("block"), walls: fc.uniqueArray(sides, { maxLength: 1 }) }) },
  { weight: 3, arbitrary: fc.record({ kind: fc.constant("wall"), side: sides }) },
  fc.record({ kind: fc.constant("wall"), neighbour: fc.nat() }),
  fc.record({ kind: fc.constantFrom("start", "finish") }),
  fc.record({ kind: fc.constant("cost"), cost: fc.constantFrom(1, 1, 1, 0.25, 3, 0) }),
);
const turns = fc.array(fc.tuple(changes, fc.nat(), fc.nat(), fc.nat()), { minLength: 15, maxLength: 15 });

function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    return "refused";
  }
}

test.each(BOTH)("after any edits the %s Router answers as a new one on the edited maze", (_, Class) => {
  const check = (rows, diagonals, edits) => {
    let maze = main.parse(rows);
    const router = new Class(rows, { diagonals });
    router.edit({ kind: "start", square: maze.start });
    router.edit({ kind: "finish", square: maze.finishes[0] });
    const squareOf = (pick) => at(Math.floor((pick % (maze.cells.length + 1)) / maze.columns), pick % maze.columns);
    for (const [{ neighbour, ...rest }, place, from, to] of edits) {
      const square = squareOf(place);
      const near = at(square.row + (neighbour % 2), square.column + (neighbour % 3) - 1);
      const change = { ...rest, square, ...(neighbour !== undefined && { neighbour: near }) };
      const edited = attempt(() => main.edit(maze, change));
      // Only a router lets its ends be shut.
      const isEnd = [maze.start, ...maze.finishes].some(
        (end) => end.row === square.row && end.column === square.column,
      );
      if (change.kind === "block" && isEnd) continue;
      expect(attempt(() => router.edit(change))).toBe(edited === "refused" ? edited : undefined);
      if (edited !== "refused") maze = edited;
      const fresh = new main.Router(maze, { diagonals });
      for (const trip of [{}, { start: squareOf(from), finishes: [squareOf(to)] }]) {
        const [route, expected] = [router, fresh].map((each) => attempt(() => each.route(trip)));
        // After cheap ground has gone, A* may guess lower than a new router does, and so take another way.
        if (maze.costs && expected.cost) expect(route.cost).toBeCloseTo(expected.cost, 9);
        else if (maze.costs) expect(route.status).toBe(expected.status);
        else expect(route).toEqual(expected);
      }
      expect(router.field().distances).toEqual(fresh.field().distances);
    }
  };
  fc.assert(fc.property(maps, fc.boolean(), turns, check), { numRuns: 150 });
});

test.each(["hex", "weave"])("a Router on a %s grid follows edits", (grid) => {
  let maze = main.generate({ grid, rows: 6, seed: 1 });
  const router = new main.Router(maze);
  const way = [...router.route().path];
  for (const change of [
    { kind: "cost", square: way[2], cost: 7 },
    { kind: "block", square: way[3] },
    { kind: "block", square: way[3] },
  ]) {
    maze = main.edit(maze, change);
    router.edit(change);
    expect([router.maze, router.route().cost]).toEqual([maze, main.solve(maze, { algorithm: "dijkstra" }).cost]);
  }
  expect(() => router.canSee(way[0], way[1])).toThrow(/square grid/);
});

test("an edit reaches nothing that was handed out before it, or handed in", () => {
  const [given, costs] = [
    main.parse([[0, 0, 0, 0, 0]], { start: at(0, 0), finishes: [at(0, 4)] }),
    new Float64Array(5).fill(2),
  ];
  const [router, priced] = [new main.Router(given), new main.Router(given, { costs })];
  const [route, field, replay] = [router.route(), router.field(), new main.RouteReplay(router)];
  const before = structuredClone(router.maze);
  router.edit({ kind: "block", square: at(0, 2) });
  priced.edit({ kind: "cost", square: at(0, 2), cost: 5 });
  costs[1] = 9;
  while (replay.forward());
  expect([given, route.path.length, field.distanceFrom(at(0, 0)), replay.outcome.cost]).toEqual([before, 5, 4, 4]);
  expect([router.route().status, router.trace().next().done, priced.route().cost]).toEqual(["unsolvable", false, 11]);
  expect(costs[2]).toBe(2);
});

test.each(BOTH)("a route of the %s Router survives JSON and structuredClone", (_, Class) => {
  const ask = () => new Class([[0, 0, 0]]).route({ start: at(0, 0), finishes: [at(0, 2)] });
  const squares = [at(0, 0), at(0, 1), at(0, 2)];
  expect(JSON.parse(JSON.stringify(ask()))).toMatchObject({ algorithm: "jps", cost: 2, moves: 2, path: squares });
  expect(main.squaresOf(structuredClone(ask()).path)).toEqual(squares);
});

test.each(BOTH)("the %s Router takes tiles, flipped or empty as Tiled writes them", (_, Class) => {
  const tileCost = (tile) => ({ "-1": 1, 7: 4, 12: Infinity })[tile];
  // A flipped tile is unsigned in a map's JSON, and may be signed in a CSV.
  const tiles = [
    [-1, 12 + 2 ** 31, -1],
    [7, 7 + 2 ** 30, 7 - 2 ** 31],
  ];
  expect(new Class(tiles, { tileCost }).route({ start: at(0, 0), finishes: [at(0, 2)] }).cost).toBe(13);
  expect(() => new Class([[7, 8]], { tileCost })).toThrow(/cost of tile 8.*not undefined/);
  expect(() => new Class([[7]], { tileCost: () => 0 })).toThrow(/Infinity.*above 0/);
  expect(() => new Class([[7, NaN]], { tileCost })).toThrow(/row 0, column 1 holds NaN/);
  expect(() => new Class("7,7", { tileCost })).toThrow(/rows of numbers/);
});

test.each(BOTH)("the %s Router lets its own ends be shut, and refuses only a trip that needs them", (_, Class) => {
  const router = new Class([[0, 0, 0, 0]]);
  router.edit({ kind: "finish", square: at(0, 3) });
  router.edit({ kind: "start", square: at(0, 0) });
  for (const column of [0, 3]) router.edit({ kind: "block", square: at(0, column) });
  expect(router.route({ start: at(0, 1), finishes: [at(0, 2)] }).cost).toBe(1);
  expect(() => router.route({ finishes: [at(0, 2)] })).toThrow(/start.*inside a wall/);
  if (Class === main.Router) {
    expect(() => router.maze).toThrow(/start.*inside a wall/);
    expect(router.trace({ start: at(0, 1), finishes: [at(0, 2)] }).next().done).toBe(false);
  }
  router.edit({ kind: "start", square: at(0, 1) });
  expect(() => router.route()).toThrow(/finish.*inside a wall/);
  router.edit({ kind: "block", square: at(0, 3) });
  expect(router.route().cost).toBe(2);
});

test.each(BOTH)("a door of the %s Router is asked and set, and when shut is no finish and sees nothing", (_, Class) => {
  const router = new Class([[1, 5, 1, 1, 1]], { tileCost: (tile) => tile });
  const [door, finishes] = [at(0, 1), [at(0, 1), at(0, 4)]];
  const state = () => [
    router.costOf(door),
    router.route({ start: at(0, 3), finishes: [at(0, 0)] }).cost,
    router.field(finishes).distanceFrom(door),
    router.canSee(door, door),
  ];
  for (const _ of [1, 2]) router.setCost(door, Infinity);
  expect(() => router.setCost(door, -1)).toThrow(/a cost must be/);
  expect(state()).toEqual([Infinity, undefined, Infinity, false]);
  expect(router.route({ start: at(0, 2), finishes }).cost).toBe(2);
  for (const _ of [1, 2]) router.setCost(door, 5);
  expect(state()).toEqual([5, 7, 0, true]);
});

test.each(BOTH)(
  "the %s Router refuses a stray field of an edit, and a square that is none of the map's",
  (_, Class) => {
    const router = new Class([[0, 0, 0]]);
    expect(() => router.edit({ kind: "block", square: at(0, 1), open: true })).toThrow(/field.*walls, not "open"/);
    expect(() => router.edit({ kind: "block", square: at(0, 1), cost: 3 })).toThrow(/not "cost"/);
    expect(router.costOf(at(0, 1))).toBe(1);
    const field = router.field();
    const asks = [
      field.next,
      field.distanceFrom,
      (to) => router.costOf(to),
      (to) => router.route({ finishes: [at(0, 0), to] }),
    ];
    for (const ask of asks)
      for (const square of [at(0, 0.5), at(-1, 0)]) expect(() => ask(square)).toThrow(/outside the maze/);
  },
);

test("the light Router's own ends are its first and last open squares", () => {
  expect(new Router([[1, 0, 0, 0, 1]], { costs: [1, 1, 5, 2, 1] }).route().cost).toBe(7);
});

const open = () => new Router([[0, 0, 0, 1]]);

test.each([
  [() => new Router("S.F"), /rows of numbers/],
  [() => new Router([[0, 2]]), /row 0, column 1 holds 2/],
  [() => new Router([[1]]).route(), /the start .* is outside/],
  [() => new Router([[0, 0]], { diagonal: true }), /diagonals.*not "diagonal"/],
  [() => new Router([[0, 0]], { diagonals: 1 }), /diagonals must be/],
  [() => open().route({ finish: at(0, 0) }), /finishes.*not "finish"/],
  [() => open().route({ algorithm: "greedy" }), /one of dijkstra, astar, jps/],
  [() => open().route({ finishes: [] }), /at least one finish/],
  [() => open().field([at(0, 3)]), /finish.*inside a wall/],
  [() => open().edit({ kind: "door" }), /kind must be one of/],
  [() => open().edit({ kind: "wall", square: at(0, 0) }), /a wall must be/],
  [() => open().edit({ kind: "cost", squares: [at(0, 0), at(0, 3)], cost: 2 }), /inside a wall/],
  [() => open().straighten(), /the path must be/],
  [() => new Router([[0, 1, 0]]).straighten([at(0, 0), at(0, 2)]), /wall bars the path before row 0, column 2/],
])("it refuses %s", (work, message) => {
  expect(work).toThrow(message);
  expect(work).toThrow(MazeError);
});

test("the light router takes typed arrays as rows, and still refuses a flat one or text", () => {
  const rows = [
    [0, 1, 0],
    [0, 0, 0],
  ];
  const route = (map) => new Router(map).route();
  expect(route(rows.map((row) => Uint32Array.from(row)))).toEqual(route(rows));
  expect(() => new Router(new Uint32Array(4))).toThrow("an array of rows");
  expect(() => new Router(["010"])).toThrow('holds "0"');
});
