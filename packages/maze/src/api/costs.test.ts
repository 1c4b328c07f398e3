import { decode } from "fast-png";
import { expect, test } from "vitest";
import { draw, format, generate, parse, parseWeights, Router, solve, toPng } from "../index.js";

const { maze, costs } = parseWeights("1 9 0 1\n1 2.5 1000000 1");

test("a text drawing writes each cost in its square, and is not read back without them", () => {
  const text = format(maze, { to: "drawing", costs });
  expect(text).toContain("|1     9    |#####|1    |");
  expect(text).toContain("|1     2.5   1e6   1    |");
  expect(() => parse(text)).toThrow("may be costs");
});

test.each([false, true])("a picture shades the dearer squares, with gaps %s", (gaps) => {
  const shades = draw(maze, { costs, gaps }).shapes.filter(({ role }) => role === "distance");
  expect(shades.map(({ d }) => d)).toEqual(["M1 1H2V2H1Z", "M1 0H2V1H1Z", "M2 1H3V2H2Z"]);
  const coloursIn = (png) => new Set(decode(png).data).size;
  if (!gaps) expect(coloursIn(toPng(maze, { costs }))).toBe(coloursIn(toPng(maze)) + 3);
  expect(toPng(maze, { costs, gaps })).not.toEqual(toPng(maze, { gaps }));
});

test("costs that cannot be drawn are refused", () => {
  expect(() => draw(maze, { costs: [1] })).toThrow(/8 numbers.*not 1\./);
  expect(() => draw(maze, { costs, distances: true })).toThrow(/not both/);
  expect(() => format(maze, { to: "grid", costs })).toThrow("holds no costs");
});

test("the option replaces a maze's own costs in every format and on every grid", () => {
  const hexagons = generate({ grid: "hex", rows: 1, columns: 2 });
  expect([...parse(format(hexagons, { costs: [2, 3] })).costs]).toEqual([2, 3]);
  expect(format(maze, { costs })).toBe(format({ ...maze, costs }));
  const level = { to: "drawing", costs: Array(8).fill(1) };
  expect(format({ ...maze, costs }, level)).toBe(format(maze, { to: "drawing" }));
});

test("a router keeps the costs that it was built with", () => {
  const given = Float64Array.of(1, 5, 1);
  const router = new Router([[0, 0, 0]], { costs: given });
  given.fill(9);
  expect(router.route().cost).toBe(6);
});

test.each([
  ["costs", () => solve(maze, { costs })],
  ["weights", () => new Router(maze, { weights: costs })],
  ["diagonals", () => new Router(maze).route({ diagonals: true })],
  ["finish", () => new Router(maze).route({ finish: maze.start })],
])("%s in the wrong place is refused, and gives no other question's answer", (name, ask) => {
  expect(ask).toThrow(new RegExp(`^"?${name}"? is not an option here`));
});
