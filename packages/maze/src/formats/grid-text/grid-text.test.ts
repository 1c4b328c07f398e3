import fc from "fast-check";
import { expect, test } from "vitest";
import { gridMazes, sampleOn } from "../../../test/grid-mazes.js";
import { FORMATS, format, GRID_NAMES, MazeError, parse, stats, toGraph, toText } from "../../index.js";

const HEX = "grid: hex\nsize: 2 3\nstart: 0 0\nfinish: 1 2\nfinish: 1 0\nca-\nhca";
const TRIANGLE = "grid: triangle\nsize: 2 3\nstart: 0 0\nfinish: 1 2\nbba\ndba";
const CIRCLE = "grid: circle\nsize: 2\nstart: 1 0\nfinish: 0 0\na\ncccccb";
const WEAVE = "grid: weave\nsize: 3 3\nstart: 1 0\nfinish: 1 2\naaa\niba\naba";
const SHAPED = "grid: shaped square\nsize: 2 2\nstart: 0 0\nfinish: 1 1\na-\nda";
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const linkTo = (text) => `https://example.com/#/maze?puzzle=${encodeURIComponent(text)}`;

test.each([
  [HEX, "0-1 0-2 1-2 2-3 3-4"],
  [TRIANGLE, "0-1 0-3 1-2 3-4 4-5"],
  [CIRCLE, "0-6 1-2 2-3 3-4 4-5 5-6"],
  [WEAVE, "1-4 3-5 4-7"],
  [SHAPED, "0-1 1-2"],
])("the letters keep their meaning\n%s", (text, passages) => {
  const pairs = toGraph(text).passages.map((ends) => ends.join("-"));
  expect([pairs.sort().join(" "), toText(text)]).toEqual([passages, text]);
});

test("a maze comes back from its text, its link, JSON and a clone", () => {
  fc.assert(
    fc.property(gridMazes, (maze) => {
      for (const copy of [
        toText(maze),
        linkTo(toText(maze)),
        JSON.stringify(maze),
        viaJson(maze),
        structuredClone(maze),
      ])
        expect(parse(copy)).toEqual(maze);
    }),
    { numRuns: 60 },
  );
});

test.each([
  ["CRLF and blank lines", `\uFEFF\r\n${HEX.replaceAll("\n", " \r\n\r\n")}`],
  ["capitals", HEX.toUpperCase()],
  ["a title that names the grid", `Hexagonal maze\nby Ann\n# hex, easy\n${HEX}`],
  ["a link to another maze above", `${linkTo(CIRCLE)}\n${HEX}`],
  ["a spreadsheet's cells", HEX.replaceAll(" ", ",").replace("hca", '"h","c","a",,')],
  ["another order, and remarks", HEX.replace("grid: hex\nsize: 2 3", "size = 2x3\ngrid = hex # pointed\nseed: 4")],
  ["a code fence", `\`\`\`text\n${HEX}\n\`\`\``],
])("%s changes nothing", (_, text) => {
  expect(parse(text)).toEqual(parse(HEX));
});

test.each([
  [HEX.replace("hex", "cairo"), '"cairo" is unknown', 1, 1],
  [HEX.replace("start: 0 0\n", ""), '"start:" line', 1, 1],
  [HEX.replace("finish: 1 2", "start: 1 2"), "second", 4, 1],
  [HEX.replace("finish: 1 2", "wrap: yes"), '"wrap"', 4, 1],
  [HEX.replace("1 2", "0 2"), "outside the maze's outline", 4, 1],
  [HEX.replace("2 3", "2"), "rows and columns", 2, 1],
  [HEX.replace("2 3", "90000 90000"), "too large", 2, 1],
  [HEX.replace("2 3", "3 3"), "ends after 2 rows", 7, 1],
  [HEX.replace("hca", "hc"), "has 2 cells, but needs 3", 7, 3],
  [HEX.replace("hca", "h, z, a"), '"z" is not a cell here. Use a to h', 7, 4],
  [HEX.replace("ca-", "cc-"), "goes right leads out", 6, 2],
  [`${HEX}\naaa`, "more follow", 8, 1],
  [`${HEX}\n${HEX}`, "second maze", 8, 1],
  [`weights: yes\n${HEX}`, "--weights", 1, 1],
  [TRIANGLE.replace("bba", "dba"), "Use a to b", 5, 1],
  [CIRCLE.replace("size: 2", "size: 90000"), "too large", 2, 1],
  [WEAVE.replace("aba", "aaa"), "row 1, column 1, which is not a straight corridor", 6, 1],
])("a fault has its place\n%s", (text, words, line, column) => {
  expect(() => parse(text)).toThrow(expect.objectContaining({ message: expect.stringContaining(words), line, column }));
});

test("text with any one character changed is refused, or is a sound maze", () => {
  const samples = fc.constantFrom(HEX, TRIANGLE, CIRCLE, WEAVE, SHAPED);
  fc.assert(
    fc.property(samples, fc.nat(80), fc.constantFrom(..."abdip-09:\n é", ""), (text, at, symbol) => {
      const changed = text.slice(0, at) + symbol + text.slice(at + 1);
      try {
        parse(changed);
      } catch (error) {
        return error instanceof MazeError;
      }
      expect(parse(viaJson(parse(changed)))).toEqual(parse(changed));
    }),
    { numRuns: 1000 },
  );
});

test.each(GRID_NAMES)("a change to any one bit of a %s grid's cells is refused", (grid) => {
  const maze = sampleOn(grid, { rows: 3 });
  for (let at = 0; at < maze.cells.length * 10; at++) {
    const damaged = structuredClone(maze);
    damaged.cells[Math.floor(at / 10)] ^= 1 << (at % 10);
    expect(() => stats(damaged)).toThrow(/damaged/);
  }
});

test("data with a tunnel under nothing, another grid or an unknown rule is refused", () => {
  const weave = parse(WEAVE);
  expect(() => stats({ ...weave, cells: weave.cells.map((ways) => ways & 0xf0) })).toThrow("not a straight corridor");
  expect(() => stats({ ...parse(HEX), grid: "triangle" })).toThrow("damaged");
  expect(() => stats({ ...weave, grid: "circle" })).toThrow("3 rings need 12 columns");
  expect(() => stats({ ...weave, grid: "cairo" })).toThrow("cairo");
  expect(() => stats({ ...viaJson(weave), weights: [1] })).toThrow("--weights");
  expect(() => stats(JSON.stringify(toGraph(weave)))).toThrow("this is a graph");
});

test("what holds only squares refuses another grid by name", () => {
  for (const to of FORMATS.filter((name) => name !== "native"))
    expect(() => format(CIRCLE, { to })).toThrow(new RegExp(`${to} format.*circle`));
  expect(stats(format(SHAPED, { to: "plus" }))).toEqual(stats(SHAPED));
});

test("a graph numbers only the floor, and gives each cell's centre", () => {
  const cell = (row, column) => ({ x: column + 0.5, y: row + 0.5, row, column });
  const cells = [cell(0, 0), cell(1, 0), cell(1, 1)];
  expect(toGraph("S#\n.F")).toMatchObject({ grid: "square", cells, start: 0, finishes: [2] });
});
