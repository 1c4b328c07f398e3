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

function checkTrips(maze, options, picks, algorithms) {
  const router = new Router(maze, options);
  const floor = [...maze.cells].flatMap((ways, cell) =>
    ways === (maze.grid ? 256 : 16) ? [] : [squareAt(maze, cell)],
  );
  for (const [start, ...finishes] of picks.map((trip) => trip.map((pick) => floor[pick % floor.length]))) {
    const least = leastCost(maze, options, { start, finishes });
    for (const algorithm of algorithms) {
      const route = router.route({ algorithm, start, finishes });
      expect(route.status).toBe(least < Infinity ? "solved" : "unsolvable");
      if (least === Infinity) continue;
      const [first, ...rest] = route.path.indices;
      const paid = rest.map(
        (cell, at) =>
          stepsFrom(maze, options.diagonals, route.path.indices[at]).get(cell) * (options.costs?.[cell] ?? 1),
      );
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
    expect(replay.outcome).toEqual(router.route({ algorithm }));
    for (states.pop(); replay.back(); ) expect(state()).toBe(states.pop());
    expect(states).toEqual([]);
  };
  fc.assert(fc.property(blockMaps, check), { numRuns: 15 });
});
