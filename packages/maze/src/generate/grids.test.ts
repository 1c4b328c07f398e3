import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Carving, generate, generatorsFor, maskOfShape, maskOfText } from "../index.js";
import { gridOf } from "../model/grids/index.js";
import { asShaped, OUTSIDE } from "../model/maze.js";
import { GRID_NAMES } from "../model/names.js";
import { passagesFrom } from "../model/passages.js";

const PAIRS = GRID_NAMES.flatMap((grid) => generatorsFor(grid).map((algorithm) => [grid, algorithm]));
const cellOf = (maze, { row, column }) => row * maze.columns + column;

/** Counts a maze's parts, having checked that it is in one piece and that each tunnel is under a corridor. */
function survey(anyMaze) {
  const maze = asShaped(anyMaze);
  const grid = gridOf(maze);
  const reached = new Set([cellOf(maze, maze.start)]);
  let [ends, deadEnds, tunnels] = [0, 0, 0];
  for (const cell of reached) {
    const others = passagesFrom(grid, maze.cells, cell);
    for (const other of others) reached.add(other);
    ends += others.length;
    if (others.length === 1) deadEnds++;
    for (const side of maze.grid === "weave" ? [1, 2] : []) {
      if (!(maze.cells[cell] & (16 << side))) continue;
      expect(maze.cells[grid.neighbour(cell, side)]).toBe(side === 1 ? 12 : 3);
      tunnels++;
    }
  }
  expect(reached.size).toBe(maze.cells.filter((bits) => bits !== OUTSIDE).length);
  expect(reached.has(cellOf(maze, maze.finishes[0]))).toBe(true);
  return { loops: ends / 2 - reached.size + 1, deadEnds, tunnels };
}

function isOnBorder(maze, square) {
  const [grid, cell] = [gridOf(maze), cellOf(maze, square)];
  const isBorder = (side) => grid.edgeOf(cell, side) && (maze.cells[grid.neighbour(cell, side)] ?? OUTSIDE) === OUTSIDE;
  return Array.from({ length: grid.sides }, (_, side) => side).some(isBorder);
}

test.each(PAIRS)("a %s maze by %s is perfect, whole or cut to a shape", (grid, algorithm) => {
  const side = fc.integer({ min: 1, max: 12 });
  const property = fc.property(side, side, fc.nat(), (rows, columns, seed) => {
    fc.pre(grid !== "triangle" || columns > 1);
    expect(survey(generate({ grid, algorithm, rows, columns, seed })).loops).toBe(0);
  });
  fc.assert(property, { numRuns: 25 });
  const word = generate({ grid, algorithm, shape: maskOfText("UO"), finish: "across", seed: 1 });
  expect(survey(word).loops).toBe(0);
  expect([word.start, ...word.finishes].map((end) => isOnBorder(word, end))).toEqual([true, true]);
});

test.each(PAIRS.filter(([, name]) => name !== "division"))("the %s maze watched by %s results", (grid, algorithm) => {
  const options = { grid, algorithm, rows: 8, braid: 0.4, seed: 5 };
  const carving = new Carving(options);
  const look = () => JSON.stringify([carving.waiting(Infinity), [...asShaped(carving.maze).cells]]);
  const seen = [look()];
  while (carving.forward()) seen.push(look());
  expect(carving.maze).toEqual(generate(options));
  for (seen.pop(); carving.back(); ) expect(look()).toBe(seen.pop());
  expect(seen).toEqual([]);
});

test("a watched maze results without a seed, and at a level", () => {
  for (const options of [{}, { grid: "hex", level: "medium" }, { shape: maskOfShape("heart") }]) {
    const carving = new Carving(options);
    while (carving.forward());
    expect(carving.maze).toEqual(carving.result);
  }
});

test("the backtracker's stack is the way back to its first cell", () => {
  const carving = new Carving({ grid: "circle", rows: 5, seed: 2 });
  const first = carving.forward().square;
  while (carving.forward().action !== "back");
  const stack = carving.waiting(Infinity);
  expect([carving.holder, stack.at(-1), carving.stateOf(first)]).toEqual(["stack", first, "waiting"]);
  const { maze } = carving;
  for (let at = 1; at < stack.length; at++)
    expect(passagesFrom(gridOf(maze), maze.cells, cellOf(maze, stack[at]))).toContain(cellOf(maze, stack[at - 1]));
});

test.each(generatorsFor("weave"))("%s weaves, and a braid spares its bridges", (algorithm) => {
  for (const braid of [0, 1])
    expect(survey(generate({ weave: true, algorithm, rows: 30, braid, seed: 1 })).tunnels).toBeGreaterThan(30);
});

test.each(["hex", "circle"])("a braid removes its share of a %s maze's dead ends", (grid) => {
  const [none, half, all] = [0, 0.5, 1].map((braid) => survey(generate({ grid, rows: 30, seed: 1, braid })).deadEnds);
  expect(half / none).toBeCloseTo(0.5, 1);
  expect(all).toBe(0);
});

test.each(["wilson", "aldous-broder"])("%s favours none of the eight 2x2 hexagonal mazes", (algorithm) => {
  const counts = new Map();
  for (let seed = 0; seed < 2400; seed++) {
    const key = generate({ grid: "hex", rows: 2, seed, algorithm }).cells.join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(8);
  for (const count of counts.values()) expect(Math.abs(count - 300)).toBeLessThan(65);
});

test("a circle starts on its rim, and finishes in the centre or across", () => {
  expect(generate({ grid: "circle", rows: 3 })).toMatchObject({
    start: { row: 2, column: 0 },
    finishes: [{ row: 0, column: 0 }],
  });
  expect(generate({ grid: "circle", rows: 3, finish: "across" }).finishes).toEqual([{ row: 2, column: 6 }]);
});

test("a seed's circle does not hang on an engine's last digit of a sine", () => {
  const make = () =>
    [undefined, maskOfShape("heart"), maskOfText("HI")].flatMap((shape) =>
      ["centre", "across"].map((finish) => generate({ grid: "circle", shape, finish, seed: 1 })),
    );
  const exact = make();
  for (const name of ["sin", "cos"]) {
    const real = Math[name];
    for (const factor of [1 + 2 ** -52, 1 - 2 ** -52]) {
      vi.stubGlobal("Math", Object.create(Math, { [name]: { value: (angle) => real(angle) * factor } }));
      const nudged = make();
      vi.unstubAllGlobals();
      expect(nudged).toEqual(exact);
    }
  }
});

test.each(GRID_NAMES.slice(1))("a text mask shapes a %s maze", (grid) => {
  const maze = generate({ grid, mask: "......\n..XX..\n..XX..\n......\n", seed: 1 });
  expect(survey(maze).loops).toBe(0);
  expect(maze.cells).toContain(OUTSIDE);
});

test.each([
  [{ grid: "hex", algorithm: "division" }, /division cannot make a hex maze. These can: backtracker/],
  [{ weave: true, algorithm: "wilson" }, /wilson cannot/],
  [{ grid: "circle", weave: true }, /only a square grid/],
  [{ grid: "cairo" }, /cairo/],
  [{ grid: "triangle", rows: 3, columns: 1 }, /2 columns/],
  [{ grid: "hex", rows: 6000 }, /25 million cells/],
  [{ grid: "circle", rows: 2035 }, /2034 rings/],
  [{ grid: "circle", rows: 0 }, /whole number from 1/],
  [{ grid: "hex", rows: 2, columns: 9000, algorithm: "wilson" }, /too long for wilson/],
  [{ grid: "circle", ends: "longest", finish: "centre" }, /ends of its own/],
  [{ grid: "hex", rows: 600, shouldStop: () => true }, /stopped/],
])("%o is refused", (options, message) => expect(() => generate(options)).toThrow(message));
