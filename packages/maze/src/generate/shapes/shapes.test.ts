import { encode } from "fast-png";
import { describe, expect, test } from "vitest";
import { checkOutline } from "../../api/shapes.js";
import { maskOfPicture, maskOfShape, maskOfText, SHAPES } from "../../index.js";
import { gridOf } from "../../model/grids/index.js";
import { OUTSIDE } from "../../model/maze.js";
import { GRID_NAMES } from "../../model/names.js";
import { walledGrid } from "../../model/passages.js";
import { cutOut } from "./cut.js";
import { coarsestOn, sizeAtScale, sizeToFit } from "./fit.js";
import { GLYPHS } from "./font.js";
import { findPieces } from "./pieces.js";

function cut(grid, outline, { rows, columns } = sizeToFit(grid, outline, 300)) {
  const layout = walledGrid(grid, rows, columns);
  cutOut(layout, outline);
  return { ...layout, isKept: Uint8Array.from(layout.cells, (cell) => +(cell !== OUTSIDE)) };
}

const sketch = ({ isKept, columns }) =>
  [...isKept]
    .map((kept) => (kept ? "#" : "."))
    .join("")
    .match(new RegExp(`.{${columns}}`, "g"));

function png(width, height, colourAt) {
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) data.set(colourAt(at % width, Math.floor(at / width)), 4 * at);
  return encode({ width, height, data, channels: 4 });
}

describe.each(GRID_NAMES)("on the %s grid", (grid) => {
  test("every shape, and text in many pieces, is cut in one piece", () => {
    for (const outline of [...SHAPES.map(maskOfShape), maskOfText("Hi! 4 = 2+2?")]) {
      const layout = cut(grid, outline);
      const { sizes } = findPieces(gridOf({ ...layout, grid: grid === "weave" ? "square" : grid }), layout.isKept);
      expect(sizes).toHaveLength(1);
      expect(sizes[0]).toBeGreaterThan(250);
    }
  });

  test("a disc stays round on a wide grid", () => {
    const layout = cut(grid, maskOfShape("circle"), { rows: 30, columns: 150 });
    const centres = [...layout.isKept.keys()].filter((cell) => layout.isKept[cell]).map(gridOf(layout).centreOf);
    const spanOf = (places) => Math.max(...places) - Math.min(...places);
    const [across, down] = ["x", "y"].map((axis) => spanOf(centres.map((centre) => centre[axis])));
    expect(across / down).toBeCloseTo(1, 1);
  });

  test("the size that is asked of a word is enough, and a row less is not", () => {
    const word = maskOfText("maze");
    const { rows, columns } = sizeAtScale(grid, word, coarsestOn(grid, word));
    expect(() => cut(grid, word, { rows, columns })).not.toThrow();
    expect(() => cut(grid, word, { rows: rows - 1, columns })).toThrow(`needs at least ${rows} r`);
  });
});

test("letters are joined by bridges that lie far apart, and keep their holes", () => {
  expect(sketch(cut("square", maskOfText("lol"), { rows: 10, columns: 26 }))).toMatchInlineSnapshot(`
    [
      "##........######...##.....",
      "##.......########..##.....",
      "##.......##....##..##.....",
      "##.......##....##..##.....",
      "##.......##....##..##.....",
      "##.......##....##..##.....",
      "##.......##....##..##.....",
      "##.......##....##..##.....",
      "##########################",
      "#######...######...#######",
    ]
  `);
});

test("no two characters look alike", () => {
  const looks = Object.keys(GLYPHS).map((character) => JSON.stringify(maskOfText(`H${character}`)));
  expect(new Set(looks).size).toBe(looks.length);
});

test("long text is broken at its spaces, and typed line breaks are kept", () => {
  expect(maskOfText(" happy  birthday ")).toEqual(maskOfText("HAPPY\r\nBIRTHDAY\r\n"));
});

test.each([
  ["café", /"É"/],
  ["a😀", /"😀"/],
  [" ", /empty/],
  ["a".repeat(101), /the most is 100/],
  [7, /must be a string/],
])("the text %j is refused", (text, message) => expect(() => maskOfText(text)).toThrow(message));

test("an outline goes through JSON, and anything else is refused", () => {
  const heart = maskOfShape("heart");
  expect(checkOutline(JSON.parse(JSON.stringify(heart)))).toEqual(heart);
  for (const shape of [null, "heart", { width: 2, rows: [[]] }, { width: 2, rows: [[1, 0]] }])
    expect(() => checkOutline(shape)).toThrow(/the shape must be/);
});

describe("a picture", () => {
  const [BLACK, WHITE, YELLOW, CLEAR] = [
    [0, 0, 0, 255],
    [255, 255, 255, 255],
    [255, 230, 0, 255],
    [0, 0, 0, 0],
  ];
  const isBox = (x, y, inset = 0) => x >= 10 + inset && x < 70 - inset && y >= 20 + inset && y < 60 - inset;
  const box = { width: 60, rows: Array(40).fill([0, 60]) };

  test.each([
    ["black on white", (x, y) => (isBox(x, y) ? BLACK : WHITE)],
    ["yellow on white", (x, y) => (isBox(x, y) ? YELLOW : WHITE)],
    ["white on clear", (x, y) => (isBox(x, y) ? WHITE : CLEAR)],
    ["with specks and pinholes", (x, y) => (isBox(x, y) !== (x % 13 === 2 && y % 13 === 2) ? BLACK : WHITE)],
    ["as a thin line", (x, y) => (isBox(x, y) && !isBox(x, y, 1) ? BLACK : WHITE)],
  ])("%s gives its shape, trimmed", (_, colourAt) => expect(maskOfPicture(png(90, 80, colourAt))).toEqual(box));

  test("keeps a real hole", () => {
    const { rows } = maskOfPicture(png(90, 80, (x, y) => (isBox(x, y) && !isBox(x, y, 12) ? BLACK : WHITE)));
    expect(rows[20]).toEqual([0, 12, 48, 60]);
  });

  test("of nothing is refused", () => {
    for (const colour of [WHITE, CLEAR]) expect(() => maskOfPicture(png(9, 9, () => colour))).toThrow(/no shape/);
  });
});
