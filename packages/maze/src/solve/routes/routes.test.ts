import fc from "fast-check";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { anyMazes } from "../../../test/mazes.js";
import { isOpen, parseWeights, ROUTERS, RouteReplay, Router, toPng } from "../../index.js";
import { gridOf } from "../../model/grids/index.js";
import { link, passagesFrom, walledGrid } from "../../model/passages.js";

const squareAt = ({ columns }, cell) => ({ row: Math.floor(cell / columns), column: cell % columns });
const cellOf = ({ columns }, { row, column }) => row * columns + column;
const canGo = (maze, square, down, across) =>
  isOpen(maze, square, down ? (down < 0 ? "up" : "down") : across < 0 ? "left" : "right");

/** Each cell that is one step away, with the step's length. */
function stepsFrom(maze, diagonals, cell) {
  if (maze.grid) return new Map(passagesFrom(gridOf(maze), maze.cells, cell).map((next) => [next, 1]));
  const { row, column } = squareAt(maze, cell);
  const steps = new Map();
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1]) {
      const isBothWaysRound = () =>
        [column, column + across].every((at) => canGo(maze, { row, column: at }, down, 0)) &&
        [row, row + down].every((at) => canGo(maze, { row: at, column }, 0, across));
      if (
        down && across ? diagonals && isBothWaysRound() : (down || across) && canGo(maze, { row, column }, down, across)
      )
        steps.set(cell + down * maze.columns + across, Math.hypot(down, across));
    }
  }
  return steps;
}

/** The plain twin: lowers costs until none can be lowered. */
function leastCost(maze, { diagonals, costs }, { start, finishes }) {
  const best = new Map([[cellOf(maze, start), 0]]);
  const queue = [...best.keys()];
  for (const cell of queue) {
    for (const [next, length] of stepsFrom(maze, diagonals, cell)) {
      const cost = best.get(cell) + length * (costs?.[next] ?? 1);
      if (cost >= (best.get(next) ?? Infinity) - 1e-9) continue;
      best.set(next, cost);
      queue.push(next);
    }
  }
  return Math.min(...finishes.map((finish) => best.get(cellOf(maze, finish)) ?? Infinity));
}

const noise = fc.array(fc.nat(99), { minLength: 400, maxLength: 400 });
const side = fc.integer({ min: 1, max: 12 });
const blockMaps = fc.tuple(side, side, fc.nat(35), noise).map(([rows, columns, share, rolls]) => {
  const row = (_, at) => rolls.slice(at * columns, (at + 1) * columns).map((roll) => Number(roll >= share));
  return parseWeights(`1${Array.from({ length: rows }, row).join("\n").slice(1)}`).maze;
});
const walledGrids = (names, least) =>
  fc
    .tuple(fc.constantFrom(...names), side, side, fc.integer({ min: least, max: 99 }), noise)
    .map(([name, rows, columns, share, rolls]) => {
      const layout = walledGrid(name, name === "circle" ? 1 + (rows % 4) : rows, columns);
      const grid = gridOf(layout);
      layout.cells.forEach((ways, cell) => {
        for (let at = 0; ways !== 256 && at < grid.sides; at++)
          if (grid.neighbour(cell, at) > cell && rolls[(cell * 3 + at) % 400] < share)
            link(grid, layout.cells, cell, at);
      });
      return { ...layout, start: { row: 0, column: 0 }, finishes: [{ row: 0, column: 0 }] };
    });
const rooms = walledGrids(["square"], 70).map(({ grid: _, cells, ...rest }) => ({
  ...rest,
  cells: new Uint8Array(cells),
}));
const squareMaps = fc.oneof(anyMazes, blockMaps, rooms);
const trips = fc.array(fc.array(fc.nat(), { minLength: 2, maxLength: 20, size: "xsmall" }), {
  minLength: 3,
  maxLength: 3,
});

function endOf(steps) {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

/** An agent that follows the field pays what it says, which is the least. */
function checkField(maze, { diagonals, costs }, field, start, least) {
  let [here, paid] = [start, 0];
  for (let next = field.next(here); next; here = next, next = field.next(here))
    paid += stepsFrom(maze, diagonals, cellOf(maze, here)).get(cellOf(maze, next)) * (costs?.[cellOf(maze, next)] ?? 1);
  expect(field.distanceFrom(start)).toBeCloseTo(least, 6);
  expect(paid + field.distanceFrom(here)).toBeCloseTo(least, 6);
  expect(field.distanceFrom(here)).toBe(least < Infinity ? 0 : Infinity);
}

function checkTrips(maze, options, picks, algorithms) {
  const router = new Router(maze, options);
  const floor = [...maze.cells].flatMap((ways, cell) =>
    ways === (maze.grid ? 256 : 16) ? [] : [squareAt(maze, cell)],
  );
  for (const [start, ...finishes] of picks.map((trip) => trip.map((pick) => floor[pick % floor.length]))) {
    const least = leastCost(maze, options, { start, finishes });
    checkField(maze, options, router.field(finishes), start, least);
    const routes = algorithms.flatMap((algorithm) => {
      const trip = { algorithm, start, finishes };
      return [router.route(trip), endOf(router.trace(trip))];
    });
    for (const route of routes) {
      const { algorithm } = route;
      expect(route.status).toBe(least < Infinity ? "solved" : "unsolvable");
      if (least === Infinity) continue;
      const [first, ...rest] = route.path.indices;
      const paid = rest.map(
        (cell, at) =>
          stepsFrom(maze, options.diagonals, route.path.indices[at]).get(cell) * (options.costs?.[cell] ?? 1),
      );
      expect(route.moves).toBe(rest.length);
      expect(first).toBe(cellOf(maze, start));
      expect(finishes).toContainEqual(squareAt(maze, rest.at(-1) ?? first));
      expect(route.cost).toBeCloseTo(
        paid.reduce((sum, cost) => sum + cost, 0),
        6,
      );
      if (algorithm !== "greedy") expect(route.cost, algorithm).toBeCloseTo(least, 6);
    }
  }
}

const WEIGHING = ROUTERS.filter((name) => name !== "jps");
const costsOf = ({ rows, columns }, rolls) =>
  Array.from({ length: rows * columns }, (_, at) => 0.5 + (rolls[at % 400] % 9));

test("on squares, blocks and thin walls, one router answers each trip as the plain search does", () => {
  fc.assert(
    fc.property(squareMaps, fc.boolean(), trips, (maze, diagonals, picks) =>
      checkTrips(maze, { diagonals }, picks, ROUTERS),
    ),
    { numRuns: 150 },
  );
});

test("so it does with weights", () => {
  fc.assert(
    fc.property(squareMaps, fc.boolean(), noise, trips, (maze, diagonals, rolls, picks) =>
      checkTrips(maze, { diagonals, costs: costsOf(maze, rolls) }, picks, WEIGHING),
    ),
    { numRuns: 60 },
  );
});

test("and on other grids", () => {
  fc.assert(
    fc.property(
      walledGrids(["square", "hex", "triangle", "circle"], 40),
      fc.option(noise),
      trips,
      (maze, rolls, picks) => checkTrips(maze, rolls ? { costs: costsOf(maze, rolls) } : {}, picks, WEIGHING),
    ),
    { numRuns: 60 },
  );
});

test("with many finishes the estimate is still never too high", () => {
  const many = fc.array(fc.nat(), { minLength: 19, maxLength: 19 });
  fc.assert(
    fc.property(blockMaps, many, (maze, picks) => checkTrips(maze, { diagonals: true }, [picks], ROUTERS)),
    { numRuns: 30 },
  );
});

test("on wider maps, jump points cost what a traced search finds, whatever was asked before", () => {
  const check = (seed, share, diagonals) => {
    const rolls = fc.sample(fc.noBias(fc.nat(99)), { seed, numRuns: 1700 });
    const rows = Array.from({ length: 40 }, (_, row) => rolls.slice(40 * row, 40 * row + 40).map((n) => +(n < share)));
    const router = new Router(rows, { diagonals });
    const floor = rows.flat().flatMap((wall, cell) => (wall ? [] : [squareAt({ columns: 40 }, cell)]));
    for (let trip = 0; trip < 4; trip++) {
      const [start, finish] = [0, 4].map((at) => floor[(rolls[1600 + trip + at] * 97) % floor.length]);
      const ends = { start, finishes: [finish] };
      const { cost } = endOf(router.trace({ ...ends, algorithm: "astar" }));
      expect(["jps", "astar"].map((algorithm) => router.route({ ...ends, algorithm }).cost)).toEqual([cost, cost]);
      expect(router.route(ends)).toEqual(new Router(rows, { diagonals }).route(ends));
    }
  };
  fc.assert(fc.property(fc.nat(), fc.nat(35), fc.boolean(), check), { numRuns: 25 });
});

/** The plain twin of sight: the line meets no wall, as two segments in units of half a square. */
function seesPlainly(maze, from, to) {
  const [a, b] = [from, to].map(({ row, column }) => [2 * column + 1, 2 * row + 1]);
  const turn = (p, q, r) => Math.sign((q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]));
  const meets = (c, d) => turn(a, b, c) !== turn(a, b, d) && turn(c, d, a) !== turn(c, d, b);
  return [...maze.cells.keys()].every((cell) => {
    const square = squareAt(maze, cell);
    const [x, y] = [2 * square.column, 2 * square.row];
    return (
      (isOpen(maze, square, "up") || !meets([x, y], [x + 2, y])) &&
      (isOpen(maze, square, "left") || !meets([x, y], [x, y + 2]))
    );
  });
}

test("a straightened path turns only where the next square is out of sight", () => {
  const check = (maze, diagonals, picks) => {
    const router = new Router(maze, { diagonals });
    const floor = [...maze.cells].flatMap((ways, cell) => (ways === 16 ? [] : [squareAt(maze, cell)]));
    for (const [start, finish] of picks.map((trip) => trip.map((pick) => floor[pick % floor.length]))) {
      expect(router.canSee(start, finish)).toBe(seesPlainly(maze, start, finish));
      const way = [...(router.route({ start, finishes: [finish] }).path ?? [])];
      const turns = way.slice(0, 1);
      way.forEach((square, at) => {
        if (!seesPlainly(maze, turns.at(-1), square)) turns.push(way[at - 1]);
      });
      expect(router.straighten(way)).toEqual(way.length > 1 ? [...turns, finish] : way);
    }
  };
  fc.assert(fc.property(fc.oneof(blockMaps, rooms), fc.boolean(), trips, check), { numRuns: 80 });
});

test("a straightened path keeps off the dear ground that it went round", () => {
  const { maze, costs } = parseWeights("19991\n11111");
  const router = new Router(maze, { costs });
  const { path } = router.route({ finishes: [{ row: 0, column: 4 }] });
  expect(router.straighten(path).map((square) => cellOf(maze, square))).toEqual([0, 6, 9, 4]);
  expect(new Router(maze).straighten(path).map((square) => cellOf(maze, square))).toEqual([0, 4]);
});

test.each([0, 1])("a diagonal from column %i is a slanted line in a PNG", (column) => {
  const maze = {
    ...parseWeights("110\n110").maze,
    start: { row: 0, column },
    finishes: [{ row: 1, column: 1 - column }],
  };
  const { data, width } = decode(toPng(maze, { path: new Router(maze, { diagonals: true }).route().path }));
  const isInked = (across, down) =>
    data[Math.round((down * width) / 3) * width + Math.round((across * width) / 3)] !== 0;
  expect([isInked(1, 1), isInked(1.5 - column, 0.5), isInked(0.5 + column, 1.5)]).toEqual([true, false, false]);
});

test("what cannot be done is refused by name", () => {
  const { maze, costs } = parseWeights("12\n11");
  const hex = { ...walledGrid("hex", 2, 2), start: maze.start, finishes: maze.finishes };
  expect(() => new Router(maze, { costs }).route({ algorithm: "jps" })).toThrow(/jps.*weights/);
  expect(() => new Router(hex).trace({ algorithm: "jps" })).toThrow(/jps.*square grid/);
  expect(() => new Router(hex, { diagonals: true })).toThrow(/diagonals.*hex/);
  expect(() => new Router(maze, { costs: [1, 0, 1, 1] })).toThrow(/cost of row 0, column 1/);
  expect(() => new Router(maze).route({ start: { row: 2, column: 0 } })).toThrow(/outside/);
});

test.each(ROUTERS)("a replay of %s pops the head of its open list, and steps back as it came", (algorithm) => {
  const check = (maze) => {
    const router = new Router(maze, { diagonals: true });
    const replay = new RouteReplay(router, { algorithm });
    const state = () => JSON.stringify([replay.openList(999), replay.waiting(999), replay.scoreOf(maze.finishes[0])]);
    const states = [state()];
    for (
      let [head] = replay.openList(1), step = replay.forward();
      step;
      [head] = replay.openList(1), step = replay.forward()
    ) {
      if (step.action === "pop") expect({ ...step, action: "push" }).toEqual(head);
      expect(step.f).toBe(algorithm === "greedy" ? step.h : step.g + step.h);
      states.push(state());
      router.route({ start: step.square });
    }
    expect(replay.outcome).toEqual(endOf(router.trace({ algorithm })));
    for (states.pop(); replay.back(); ) expect(state()).toBe(states.pop());
    expect(states).toEqual([]);
  };
  fc.assert(fc.property(blockMaps, check), { numRuns: 15 });
});
