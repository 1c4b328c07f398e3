import { expect, test } from "vitest";
import { format, generate, isBinary, parse, parseBinary, solve } from "../../index.js";

const movesOf = (text, options) => solve(parse(text, options), { algorithm: "bfs" }).moves;
const MAZE = generate({ rows: 3, columns: 4, seed: 1 });
const GRID = format(MAZE, { to: "grid" }).trimEnd();
const BARE = GRID.replace(/[SF]/g, " ");
const parted = (text, separator) => text.replace(/.+/g, (row) => [...row].join(separator));
const bits = (text) => text.replaceAll("#", "1").replaceAll(" ", "0");

test.each([
  ...[..."Xx%"].map((wall) => GRID.replaceAll("#", wall)),
  ...[..."O+-"].map((floor) => GRID.replaceAll(" ", floor)),
  GRID.replaceAll("#", "X").replaceAll(" ", "O"),
  GRID.replaceAll("#", "%").replace("S", "P").replace("F", "."),
  ...[" ", "  ", ",", "\t"].flatMap((gap) =>
    [GRID, GRID.replaceAll(" ", "."), bits(GRID)].map((text) => parted(text, gap)),
  ),
  ` ${parted(GRID.replaceAll(" ", "."), " ")}`,
  bits(GRID),
  parted(bits(GRID), " ").replace(/\d/g, "$&.000e+00"),
  ...["7 9\n1 1\n5 7", "7 9\n2 2\n6 8", "9 7\n2 2\n8 6", "start: (1, 1)\ngoal: (5, 7)"].flatMap((header) => [
    `${header}\n${BARE}`,
    `${header}\n${parted(bits(BARE), " ")}`,
  ]),
  `https://example.org/#/maze?puzzle=${encodeURIComponent(GRID)}&from=mail`,
  JSON.stringify(parse(GRID)),
])("reads the same maze from\n%s", (text) => {
  for (const saved of [text, `\ufeff${text.replaceAll("\n", "\r\n")}\r\n\r\n`])
    expect(parse(saved)).toEqual(parse(GRID));
  if (text[0] !== "{") expect(parse(`Example maze\n\n${text}`)).toEqual(parse(GRID));
});

test("nested arrays are read from text", () => {
  expect(movesOf("maze = [[0, 1, 0], [0, 1, 0], [0, 0, 0]]", { finishes: [{ row: 0, column: 2 }] })).toBe(6);
});

test("walls that cannot be guessed are named by the caller", () => {
  const text = GRID.replaceAll("#", "@").replaceAll(" ", "~");
  expect(() => parse(text)).toThrow("--wall");
  expect(parse(text, { wall: "@" })).toEqual(parse(GRID));
  const inverted = GRID.replaceAll("#", "0").replaceAll(" ", "1");
  expect(() => parse(inverted)).toThrow("--wall 0");
  expect(parse(inverted, { wall: "0" })).toEqual(parse(GRID));
});

const SOLID = "2 2\n0 0\n0 1\n_7\n77\n# squares walled on all four sides are solid";
test.each([
  ...["grid hex", "grid: hex", "# weave", "weights: 1 2 3", "torus", "topology = klein"].map((header) => [
    `${header}\n${format(MAZE)}`,
    header.replace("# ", ""),
  ]),
  [JSON.stringify({ ...MAZE, lifts: [] }), '"lifts"'],
  ["3 4\n1 1\n2 2\n....\n...#\n#...", "either count"],
  [`8 9\n1 1\n5 7\n${BARE}`, "8 by 9"],
  [GRID.replace("S", "o"), "may mark an end"],
  ["1 1 1\n0 0 0 0\n1 1 1", "has 4 squares"],
  ["NaN,1,1,1\n0,0,0,0\n1,1,1,1", '"NaN" is not a square'],
  ["cell,E,W,N,S,cost", "pyamaze's columns"],
  [SOLID.slice(0, -3), "damaged"],
  [`${SOLID}\n# except row 1, colum`, "damaged"],
  ["1 2\n0 0\n0 1\n_7\n# except row 0, column 0", "needs the line"],
  ["example.org/#/sudoku?puzzle=1", "not a maze"],
  ["example.org/#/maze?puzzle=%2", "cut short"],
  ["o---G---o\n| S     |\no---o---o", "on a post"],
  ["0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 0 1 1\n1 1 1 1 0 1", "disagree"],
])("refuses\n%s", (text, words) => {
  expect(() => parse(text)).toThrow(words);
});

test.each(["grid: square", "weave: no", "Grid 01", "# no diagonal moves"])("%s is only a title", (title) => {
  expect(parse(`${title}\n${GRID}`)).toEqual(parse(GRID));
});

test("a mark in the top wall belongs to the square below", () => {
  expect(parse("o G o---o\n|     S |\no---o---o").finishes).toEqual([{ row: 0, column: 0 }]);
});

test("water joins only water", () => {
  const map = "type octile\nheight 2\nwidth 3\nmap\nWWW\n...";
  const start = { row: 0, column: 0 };
  expect(movesOf(map, { start, finishes: [{ row: 0, column: 2 }] })).toBe(2);
  expect(solve(parse(map, { start, finishes: [{ row: 1, column: 0 }] })).status).toBe("unsolvable");
});

test("pyamaze, .num and .maz give the walls, and their programs' ends", () => {
  const { cells } = generate({ rows: 16, seed: 2 });
  const forms = Array.from({ length: 256 }, (_, at) => {
    const [x, y] = [at >> 4, at & 15];
    const [n, s, e, w] = [1, 2, 4, 8].map((way) => (cells[(15 - y) * 16 + x] & way ? 0 : 1));
    const csv = `"(${16 - y}, ${x + 1})",${[e, w, n, s].map((wall) => 1 - wall)}`;
    return { csv, num: [x, y, n, e, s, w].join(" "), maz: n + 2 * e + 4 * s + 8 * w };
  });
  const csv = parse(["  cell  ,E,W,N,S", ...forms.map(({ csv }) => csv)].join("\n"));
  expect(csv).toMatchObject({ cells, start: { row: 15, column: 15 }, finishes: [{ row: 0, column: 0 }] });
  const num = parse(forms.map(({ num }) => num).join("\n"));
  expect(num).toMatchObject({ cells, start: { row: 15, column: 0 } });
  expect(num.finishes.map(({ row, column }) => `${row},${column}`)).toEqual(["7,7", "7,8", "8,7", "8,8"]);
  const bytes = Uint8Array.from(forms, ({ maz }) => maz);
  expect([isBinary(bytes), parseBinary(bytes)]).toEqual([true, num]);
});
