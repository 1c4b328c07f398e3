import { describe, expect, test } from "vitest";
import { crossingsOf, gridOf, onPage, pageOf, photograph, printOf } from "../../../test/camera.js";
import { cornersOf, findGrids, fitGrid } from "./find.js";
import { MARGIN, SIDE, SQUARE, straighten } from "./straighten.js";

const GRID = { x: 120, y: 120, square: 40 };
const SHOT = { width: 640, height: 480, zoom: 1, blur: 0.5, noise: 5 };
const CROSSWORD = { rows: 13, box: 13, thickWidth: 0.03, digits: "...#......#.....#" };
const paper = (...marks) => pageOf(600, 600, "#eee8dc", ...marks);

/** How far, in squares, the worst of a grid's crossings is from one that was found. */
function errorOf(lattice, grid, toPage = (point) => point) {
  const found = lattice.crossings.map(toPage);
  const nearest = ({ x, y }) => Math.min(...found.map((point) => Math.hypot(point.x - x, point.y - y)));
  return Math.max(...crossingsOf(grid).map(nearest)) / grid.square;
}

function plainOf(width, height, greyAt) {
  const data = new Uint8Array(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) data.fill(greyAt(at % width, Math.floor(at / width)), 4 * at, 4 * at + 3);
  return { width, height, data };
}

describe("a photo", () => {
  const framed = '<rect x="104" y="104" width="392" height="392" fill="none" stroke="#111" stroke-width="3"/>';
  test.each([
    ["at a steep slant", { zoom: 0.85, slant: { x: 0.25, y: 0.3 } }],
    ["turned by an eighth", { zoom: 0.85, turn: Math.PI / 4 }],
    ["of curved paper", { bend: 7 }],
    ["half in shadow", { shadow: 0.7 }],
    ["that is blurred, with faint lines", { blur: 1.6 }, { thin: "#999" }],
    ["whose edge cuts the border off", { zoom: 1.37 }],
    ["of a frame and print that touch the grid", {}, {}, framed + printOf(0, 0, 600, 122, 12)],
    ["with a crossword beside the grid", { zoom: 0.8 }, {}, gridOf({ ...GRID, ...CROSSWORD, x: 490, y: 60 })],
    ["with a second grid in line with the first", {}, {}, gridOf({ ...GRID, x: 496 })],
  ])("%s gives every crossing", async (_, changes, style = {}, more = "") => {
    const [page, shot] = [await paper(gridOf({ ...GRID, ...style }), more), { ...SHOT, ...changes }];
    const [lattice] = findGrids(await photograph(page, shot));
    expect(errorOf(lattice, GRID, (point) => onPage(page, shot, point))).toBeLessThan(0.1);
    expect(lattice.beyond).toBeLessThan(0.6 * lattice.seen);
  });

  test("of a large page gives its small sudoku before its crossword", async () => {
    const grid = { x: 1300, y: 900, square: 28 };
    const crossword = gridOf({ x: 100, y: 500, square: 60, ...CROSSWORD });
    const page = await pageOf(1800, 1400, "#eee8dc", gridOf(grid), crossword, printOf(20, 20, 1700, 300, 22));
    expect(errorOf(findGrids(page)[0], grid)).toBeLessThan(0.1);
  });

  test("of two grids gives both, the larger first", async () => {
    const grids = [
      { x: 250, y: 260, square: 36 },
      { x: 15, y: 15, square: 24 },
    ];
    const found = findGrids(await paper(...grids.map(gridOf)));
    expect(found.map((lattice, index) => errorOf(lattice, grids[index]) < 0.05)).toEqual([true, true]);
  });

  test.each([2, 3.8])("turned by %d radians gives corners clockwise from the top left", async (turn) => {
    const [lattice] = findGrids(await photograph(await paper(gridOf(GRID)), { ...SHOT, zoom: 0.85, turn }));
    const [first, second, , last] = cornersOf(lattice);
    expect(second.x - first.x).toBeGreaterThan(Math.abs(second.y - first.y));
    expect(last.y - first.y).toBeGreaterThan(Math.abs(last.x - first.x));
  });
});

describe("a screenshot", () => {
  const discs = crossingsOf(GRID)
    .filter((_, at) => at < 90 && at % 10 < 9)
    .map(({ x, y }) => `<circle cx="${x + 20}" cy="${y + 20}" r="18" fill="#ccd"/>`);
  const keys = gridOf({ ...GRID, y: 500, rows: 1, columns: 9, digits: "123456789", tiles: "#ccc", thinWidth: 0.1 });
  test.each([
    ["light on dark", "#111", { ink: "#ddd", thin: "#444" }],
    ["of low contrast", "#202020", { ink: "#383838", thin: "#2a2a2a" }],
    ["with broken lines and no border", "#fff", { thin: "#ddd", broken: 0.2, hasBorder: false }],
    ["with lines between boxes only", "#fff", { thinWidth: 0 }],
    ["of separate tiles", "#fff", { tiles: "#dde", thinWidth: 0.1, thickWidth: 0.2 }],
    ["of round tiles", "#fff", { thinWidth: 0, thickWidth: 0 }, discs.join("")],
    ["with keys below the columns", "#fff", {}, keys],
    ["that is transparent, with dark ink", "none", {}],
    ["that is transparent, with light ink", "none", { ink: "#fff" }],
  ])("%s gives every crossing", async (_, ground, style, more = "") => {
    const [lattice] = findGrids(await pageOf(600, 600, ground, more, gridOf({ ...GRID, ...style })));
    expect(errorOf(lattice, GRID)).toBeLessThan(0.15);
    expect(lattice.beyond).toBeLessThan(0.6 * lattice.seen);
  });

  test.each([11, 150])("cropped to the grid, with squares of %d pixels, gives every crossing", async (square) => {
    const grid = { x: 0, y: 0, square, thinWidth: 1 / square, thickWidth: 2 / square };
    expect(errorOf(findGrids(await pageOf(9 * square, 9 * square, "#fff", gridOf(grid)))[0], grid)).toBeLessThan(
      0.05 + 1 / square,
    );
  });
});

describe("what is no 9x9", () => {
  test.each([
    ["a 12x12 with boxes of three", { rows: 12 }],
    ["nine rows of ten", { columns: 10 }],
    ["a crossword", CROSSWORD],
  ])("%s says that it goes on", async (_, style) => {
    const [lattice] = findGrids(await paper(gridOf({ x: 40, y: 40, square: 32, ...style })));
    expect(lattice.beyond).toBeGreaterThan(0.8 * lattice.seen);
  });

  test.each([
    ["a 6x6", { rows: 6 }],
    ["nine rows of eight", { columns: 8 }],
  ])("%s is not found", async (_, style) => {
    expect(findGrids(await paper(gridOf({ ...GRID, ...style })))).toEqual([]);
  });

  test.each([
    ["one pixel", 1, 1, () => 0],
    ["a strip", 20_000, 3, (x) => x % 256],
    ["a blank", 300, 300, () => 255],
    ["stripes", 300, 300, (x) => (x % 20 < 2 ? 0 : 255)],
    ["noise", 500, 500, (x, y) => (Math.imul(x * 7919 + y * y, x * x + y * 104_729) >>> 13) & 255],
  ])("%s has no grid, and can still be fitted and straightened", (_, width, height, greyAt) => {
    const pixels = plainOf(width, height, greyAt);
    expect(findGrids(pixels)).toEqual([]);
    const lattice = fitGrid(pixels, cornersOf({ crossings: crossingsOf({ x: -9, y: -9, square: 30 }) }));
    expect(lattice.crossings.every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
    expect(straighten(pixels, lattice).data).toHaveLength(4 * SIDE * SIDE);
  });
});

describe("four corners", () => {
  const [a, b, c, d] = [
    { x: 108, y: 131 },
    { x: 492, y: 110 },
    { x: 468, y: 469 },
    { x: 131, y: 493 },
  ];
  test.each([
    ["clockwise", [a, b, c, d]],
    ["anticlockwise", [c, b, a, d]],
    ["crossed", [a, c, b, d]],
  ])("placed roughly and %s give the grid's own crossings", async (_, corners) => {
    const lattice = fitGrid(await paper(gridOf(GRID)), corners);
    expect(errorOf(lattice, GRID)).toBeLessThan(0.05);
    expect(cornersOf(lattice)[1]).toEqual({ x: expect.closeTo(480, 0), y: expect.closeTo(120, 0) });
  });

  test("are kept where there are digits and no lines", async () => {
    const page = await paper(gridOf({ ...GRID, thinWidth: 0, thickWidth: 0, digits: "1234567.8.9" }));
    expect(errorOf(fitGrid(page, cornersOf({ crossings: crossingsOf(GRID) })), GRID)).toBeLessThan(0.05);
  });

  test.each([
    ["in one place", [a, a, a, a]],
    ["in line", [0, 100, 200, 300].map((x) => ({ x, y: x }))],
    ["with one inside the others", [a, b, { x: 200, y: 200 }, d]],
  ])("%s give a lattice that is not seen", async (_, corners) => {
    const { seen, crossings } = fitGrid(await paper(gridOf(GRID)), corners);
    expect(seen).toBe(0);
    expect(crossings.every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
  });
});

describe("the straight picture", () => {
  const colourAt = ({ data }, x, y) => [...data.subarray(4 * (y * SIDE + x), 4 * (y * SIDE + x + 1))];

  test("has each square of a curved, slanted page in its place", async () => {
    const dots = crossingsOf(GRID).map(({ x, y }) => `<circle cx="${x + 20}" cy="${y + 20}" r="4" fill="#f00"/>`);
    const page = await paper(gridOf({ ...GRID, digits: "." }), ...dots);
    const photo = await photograph(page, { ...SHOT, turn: 0.2, bend: 6, slant: { x: 0.1, y: 0.1 } });
    const picture = straighten(photo, findGrids(photo)[0]);
    for (let square = 0; square < 81; square++) {
      const [x, y] = [square % 9, Math.floor(square / 9)].map((at) => MARGIN + SQUARE * (at + 0.5));
      const [red, green] = colourAt(picture, x, y);
      expect(red - green).toBeGreaterThan(150);
    }
  });

  test.each([96, 144])("averages the fine detail of squares of %d pixels", (square) => {
    const stripes = plainOf(200, 200, (x) => (x % (square / SQUARE) === 0 ? (50 * square) / SQUARE : 0));
    const picture = straighten(stripes, { crossings: crossingsOf({ x: 0, y: 0, square }) });
    expect(colourAt(picture, 40, 40)).toEqual([50, 50, 50, 255]);
  });

  test.each([
    ["#000", 255],
    ["#fff", 0],
  ])("puts transparent ink of %s on a ground that shows it", async (ink, ground) => {
    const picture = straighten(await pageOf(600, 600, "none", gridOf({ ...GRID, ink })), {
      crossings: crossingsOf(GRID),
    });
    expect(colourAt(picture, 48, 48)).toEqual([ground, ground, ground, 255]);
  });
});
