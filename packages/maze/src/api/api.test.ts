import fc from "fast-check";
import { expect, test } from "vitest";
import { anyMazes } from "../../test/mazes.js";
import * as api from "../index.js";

const { Game, MazeError, Replay, draw, format, generate, parse, solve, squaresOf, toSvg, wallsOf } = api;
const EXPORTS = { ...api, generateMany: (options) => api.generateMany(options).next() };
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const maze = generate({ rows: 3, seed: 1 });
const { start: square } = maze;
const hex = generate({ grid: "hex", rows: 3, seed: 1 });
const saved = new Game(maze).toJSON();
const drawOptions = { path: [square], distances: true };
const parseOptions = { start: square, finishes: [square], columnsFirst: false, onNote() {}, onOtherOrder() {} };
const formatOptions = { to: "plus", path: [square], shade: (text) => text, onNote() {} };
const watch = { onProgress() {}, shouldStop: () => false };
const routeOptions = { algorithm: "jps", start: square, finishes: [square], canStepBack: true, ...watch };

/** Good arguments for each export that takes any. */
const CALLS = {
  Game: [maze],
  Replay: [maze, { algorithm: "bfs", canStepBack: true }],
  Router: [maze, { diagonals: true, costs: Array(9).fill(2) }],
  RouteReplay: [new api.Router(maze), routeOptions],
  draw: [maze, drawOptions],
  edit: [maze, { kind: "wall", square, side: "down" }],
  format: [maze, formatOptions],
  formatLines: [maze, formatOptions],
  generate: [{ rows: 2, columns: 2, algorithm: "prim", braid: 1, ends: "longest", seed: 1, mask: undefined, ...watch }],
  getSolution: [maze],
  hint: [maze, { from: square }],
  isMadeOfBlocks: [maze],
  isOpen: [maze, square, "up"],
  isBinary: [api.toPng(maze)],
  parse: [format(maze), parseOptions],
  parseScenarios: ["0 a.map 3 3 0 0 1 1 2", maze],
  parseWeights: ["12\n34", parseOptions],
  isPicture: [api.toPng(maze)],
  pictureFormat: [api.toPng(maze)],
  parsePicture: [api.toPng(maze), { ...parseOptions, endsInPixels: false }],
  parseBinary: [api.toPng(maze), parseOptions],
  solve: [maze, { algorithm: "bfs", ...watch }],
  squaresOf: [[square]],
  stats: [maze],
  toPng: [maze, drawOptions],
  toSvg: [maze, drawOptions],
  toText: [maze],
  trace: [maze, { algorithm: "bfs", ...watch }],
  wallsOf: [maze],
  Carving: [{ grid: "hex", rows: 2, seed: 1 }],
  checkPictureSize: [{ rows: 2, columns: 2 }, "svg", { gaps: true }],
  // An answer may be anything, and is then unreadable.
  check: [maze],
  dailyOptions: [{ day: "2027-01-01", level: "easy", series: "Gazette" }],
  flatPicture: [api.toPng(maze)],
  difficulty: [hex],
  distanceShades: [hex],
  generateMany: [{ grid: "hex", rows: 2, seed: 1 }],
  generatorsFor: ["hex"],
  gridOf: [{ grid: "hex", rows: 2, columns: 2 }],
  maskOfPicture: [api.toPng(maze)],
  maskOfShape: [api.SHAPES[0]],
  maskOfText: ["HI"],
  planOf: [hex],
  sizeForShape: [api.maskOfText("I"), 100, "hex"],
  sketch: [hex, { path: [square], shade: (text) => text }],
  toGraph: [hex],
};
const isClass = (name) => /^[A-Z]/.test(name);
const exported = (name) => (isClass(name) ? (...given) => new EXPORTS[name](...given) : EXPORTS[name]);
const CASES = [
  ...Object.entries(CALLS).map(([name, good]) => [name, exported(name), good]),
  ["fromJSON", Game.fromJSON, [saved]],
  ["fromPreviewedJSON", Game.fromPreviewedJSON, [saved, { cells: [] }]],
  ["move", (move) => new Game(maze).move(move), [{ run: "up" }]],
  ["edit on a grid", api.edit, [hex, { kind: "wall", square, neighbour: { row: 0, column: 1 } }]],
  ["a grid's fromJSON", api.Game.fromJSON, [new api.Game(hex).toJSON()]],
  ...[{ run: "up" }, { heading: 0, run: true }, square, { kind: "block", square, walls: [square] }].map((good) => [
    `a grid's move by ${Object.keys(good)}`,
    (move) => new api.Game(hex).move(move),
    [good],
  ]),
  ["waiting", (most) => new Replay(maze).waiting(most), [1]],
  ["stateOf", (at) => new Replay(maze).stateOf(at), [square]],
];
const WRONG = [null, -1, Symbol("odd"), 7n, [[]]];
/** One may ask about a square outside the maze, and a preview's cells are only a clue. */
const isAllowed = (field, value) =>
  field === "cells" ? Array.isArray(value) : ["row", "column", "heading"].includes(field) && value === -1;

test("the cases cover every function that is exported", () => {
  const functions = Object.keys(api).filter((name) => typeof EXPORTS[name] === "function" && !name.endsWith("Error"));
  // The last two reject, and are tested with the picture files.
  expect([...Object.keys(CALLS), "openPicture", "plainPicture"].sort()).toEqual(functions.sort());
});

test.each(CASES)("%s refuses each wrong argument and field with a MazeError", (name, call, good) => {
  call(...good);
  const ignoresEnds = ["isOpen", "isMadeOfBlocks", "wallsOf"].includes(name);
  good.forEach((argument, at) => {
    const fields = Object.keys(argument.constructor === Object ? argument : {}).filter(
      (field) => !(ignoresEnds && ["start", "finishes"].includes(field)),
    );
    for (const wrong of WRONG) {
      expect(() => call(...good.with(at, wrong)), `argument ${at}`).toThrow(MazeError);
      for (const field of fields.filter((key) => !isAllowed(key, wrong)))
        expect(() => call(...good.with(at, { ...argument, [field]: wrong })), field).toThrow(MazeError);
    }
  });
  if (!["generate", "generateMany", "Carving"].includes(name))
    for (const wrong of [undefined, {}]) expect(() => call(wrong)).toThrow(MazeError);
});

test("a maze gives the same answers as text, as a clone and through JSON", () => {
  const answers = (given) => [solve(given), api.stats(given), api.hint(given), draw(given), new Game(given).toJSON()];
  fc.assert(
    fc.property(anyMazes, (made) => {
      const expected = answers(made);
      expect(structuredClone(expected)).toEqual(expected);
      for (const given of [format(made), structuredClone(made), viaJson(made)])
        expect(answers(given)).toEqual(expected);
    }),
    { numRuns: 40 },
  );
});

test("a change to any one bit of the walls is refused", () => {
  for (let index = 0; index < maze.cells.length; index++) {
    for (let bit = 0; bit < 9; bit++) {
      const damaged = viaJson(maze);
      damaged.cells[index] ^= 1 << bit;
      expect(() => solve(damaged)).toThrow(/damaged/);
    }
  }
  expect(() => solve({ ...maze, rows: 1, columns: 9 })).toThrow(/damaged/);
});

test("a path keeps its squares as a clone and through JSON", () => {
  const { path } = solve(maze);
  for (const copy of [structuredClone(path), viaJson(path)]) {
    expect([squaresOf(copy), copy.length]).toEqual([[...path], path.indices.length]);
    expect(toSvg(maze, { path: copy })).toBe(toSvg(maze, { path }));
  }
});

test("rows of 0 and 1 are a grid, and a fault among them is named", () => {
  const rows = (text) => text.split(" ").map((row) => [...row].map(Number));
  expect(parse(rows("101 100 111"))).toEqual(parse("#.#\n#..\n###"));
  expect(() => parse(rows("101 120"))).toThrow("row 1, column 1 holds 2");
  expect(() => parse(rows("101 10"))).toThrow("row 1 must be");
});

test("a view is told of the border, the walls inside and solid squares", () => {
  const { isAbove, isLeftOf, isSolid } = wallsOf("S.\nF#");
  const map = (ask) => [0, 1, 2].map((row) => [0, 1, 2].map((column) => Number(ask(row, column))).join("")).join(" ");
  expect([isAbove, isLeftOf, isSolid].map(map)).toEqual(["110 010 110", "101 111 000", "000 010 000"]);
});

test("an edit that another reverses leaves the maze unchanged", () => {
  const game = new Game(maze);
  const toggle = () => game.move({ kind: "wall", square, side: "down" }) && game.isChanged;
  expect([toggle(), toggle()]).toEqual([true, false]);
});
