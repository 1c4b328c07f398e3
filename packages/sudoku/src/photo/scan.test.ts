import { describe, expect, test } from "vitest";
import { crossingsOf, gridOf, pageOf, photograph } from "../../test/camera.js";
import { LOOKS, pixelsOf, screenshot } from "../../test/pictures.js";
import { generate, solve, toSvg } from "../index.js";
import { scan } from "../photo.js";
import { cornersOf, findGrids } from "./grid/find.js";
import { straighten } from "./grid/straighten.js";
import { measureInk } from "./reading/ink.js";
import { signOfVariant } from "./reading/variants.js";

const lineOf = (seed) =>
  generate({ seed })
    .values.map((digit) => digit || ".")
    .join("");
const GIVENS = lineOf(1);
const blanksOf = (line) => [...line].flatMap((digit, square) => (digit === "." ? square : []));
const withDigit = (line, square, digit) => line.slice(0, square) + digit + line.slice(square + 1);

/** In uneven light, and with grain. `angle` is in degrees. */
async function photoOf(svg, { angle = 0, blur = 0.5, fading = 0.4 } = {}) {
  const page = await pixelsOf(svg);
  const turn = (angle * Math.PI) / 180;
  const side = Math.ceil(page.width * (Math.abs(Math.cos(turn)) + Math.abs(Math.sin(turn))));
  return photograph(page, { width: side, height: side, zoom: 1, turn, blur, fading, noise: 6 });
}

function codeOf(pixels, options) {
  try {
    return scan(pixels, options).status;
  } catch (error) {
    return error.code ?? error;
  }
}

/** Every third blank is filled in, the first of them wrongly, and most others have pencil marks. */
function gameOf(seed) {
  const givens = lineOf(seed);
  const [{ solution }, blanks] = [solve(givens), blanksOf(givens)];
  const digits = Array.from(givens, (digit, square) => (blanks.indexOf(square) % 3 === 0 ? solution[square] : digit));
  const notes = Object.fromEntries(blanks.map((square, at) => [square, ["5", "28", "", "147", "2456"][at % 5]]));
  return { givens, digits: digits.with(blanks[0], (solution[blanks[0]] % 9) + 1).join(""), notes };
}

describe("a screenshot", () => {
  test.each(Object.keys(LOOKS).map((name, at) => [name, at + 2, 17 * at + 3, at % 2 === 1]))(
    "in the %s look gives the givens, the player's digits and no pencil mark",
    async (name, seed, selected, centred) => {
      const { givens, digits, notes } = gameOf(seed);
      const pixels = await pixelsOf(screenshot({ givens, digits, notes, selected, centred, look: LOOKS[name] }));
      expect(scan(pixels)).toMatchObject({ status: "read", givens, digits, unsure: [] });
    },
  );

  test("that colours every 5 still has them as givens, within rough corners", async () => {
    const svg = screenshot({ givens: GIVENS }).replaceAll(/fill="[^"]*"(?= font-weight="normal">5<)/g, 'fill="#d2d"');
    expect(svg.match(/#d2d/g).length).toBeGreaterThan(1);
    const corners = [
      { x: 55, y: 64 },
      { x: 604, y: 57 },
      { x: 597, y: 605 },
      { x: 63, y: 596 },
    ];
    expect(scan(await pixelsOf(svg), { corners })).toMatchObject({ status: "read", givens: GIVENS });
  });

  test("that colours both digits of a clash keeps the given one", async () => {
    const square = blanksOf(GIVENS).find((blank) => blank < 9);
    const spare = blanksOf(GIVENS).findLast((blank) => blank < 9);
    const digit = solve(GIVENS).solution[spare];
    const givens = withDigit(GIVENS, spare, digit);
    const digits = withDigit(givens, square, digit);
    const inFirstRow = new RegExp(`(y="30" font-size="40" fill=")[^"]*(?="[^>]*>${digit}<)`, "g");
    const svg = screenshot({ givens, digits }).replaceAll(inFirstRow, "$1#d22");
    expect(svg.match(/#d22/g)).toHaveLength(2);
    expect(scan(await pixelsOf(svg))).toMatchObject({ givens, digits });
  });

  test("of a game near its end has the symmetric digits as givens, though they are the coloured ones", async () => {
    const givens = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
    const { solution } = solve(givens);
    const digits = Array.from(givens, (digit, square) => (square % 7 ? solution[square] : digit)).join("");
    const look = { ...LOOKS.blue, given: "#15c", player: "#000" };
    expect(scan(await pixelsOf(screenshot({ givens, digits, look })))).toMatchObject({ givens, digits });
  });

  test("asks about a square under a button", async () => {
    const square = blanksOf(GIVENS).at(-1);
    const [row, column] = [Math.floor(square / 9), square % 9];
    const button = `<circle cx="${60 * column + 30}" cy="${60 * row + 30}" r="34" fill="#e33"/></svg>`;
    const { unsure } = scan(await pixelsOf(screenshot({ givens: GIVENS }).replace("</svg>", button)));
    expect(unsure).toContainEqual({ row, column });
  });

  test.each([
    ["another puzzle is unsure", lineOf(2), { status: "unsure", reason: expect.stringContaining("several puzzles") }],
    ["a solution is read", solve(lineOf(2)).solution, { status: "read", givens: GIVENS }],
  ])("with, beside it, %s", async (_, givens, expected) => {
    const grids = screenshot({ givens }) + screenshot({ givens: GIVENS }).replace("<svg", '<svg x="660"');
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1320" height="660">${grids}</svg>`;
    expect(scan(await pixelsOf(svg))).toMatchObject(expected);
  });

  test("whose givens clash is unsure, and names the square", async () => {
    const square = blanksOf(GIVENS).find((blank) => blank < 9);
    const givens = withDigit(GIVENS, square, /\d/.exec(GIVENS)[0]);
    const { status, unsure, digits } = scan(await pixelsOf(screenshot({ givens })));
    expect([status, digits]).toEqual(["unsure", givens]);
    expect(unsure).toContainEqual({ row: 0, column: square });
  });

  test("of a solution is unsure", async () => {
    const { reason } = scan(await pixelsOf(screenshot({ givens: solve(GIVENS).solution })));
    expect(reason).toMatch(/may be a solution/);
  });
});

describe("a photo", () => {
  test.each([100, 172, 255])("turned by %i degrees is read upright, with r1c1 at the first corner", async (angle) => {
    const photo = await photoOf(toSvg(GIVENS), { angle });
    const { status, givens, digits, corners } = scan(photo);
    expect([status, givens, digits]).toEqual(["read", GIVENS, GIVENS]);
    const bearing = (Math.atan2(corners[0].y - photo.height / 2, corners[0].x - photo.width / 2) * 180) / Math.PI;
    expect((bearing + 495) % 360).toBeCloseTo(angle, -1);
  });

  test("that is badly blurred is right or unsure", async () => {
    const { status, digits } = scan(await photoOf(toSvg(GIVENS), { angle: 4, blur: 6 }));
    expect([GIVENS, "unsure"]).toContain(status === "read" ? digits : status);
  });

  test.each([0.4, 0])("in light that fades by %d asks about a spare given under a glare", async (fading) => {
    const givens = withDigit(GIVENS, 40, solve(GIVENS).solution[40]);
    const photo = await photoOf(screenshot({ givens, look: { ...LOOKS.blue, thin: "#444" } }), { fading });
    for (let y = -38; y < 38; y++) photo.data.fill(255, 4 * ((330 + y) * 660 + 292), 4 * ((330 + y) * 660 + 368));
    expect(scan(photo)).toMatchObject({ status: "unsure", unsure: expect.arrayContaining([{ row: 4, column: 4 }]) });
  });
});

describe("another puzzle", () => {
  /** With givens that have one classic solution, so that only the marks can tell. */
  const markedWith = (rule) =>
    toSvg(generate({ rules: [rule], seed: 1 }))
      .replaceAll(/<text [^>]*font-size="58[^>]*>\d<\/text>/g, "")
      .replace(
        "</svg>",
        `${toSvg(GIVENS)
          .match(/<text.*<\/text>/g)
          .join("")}</svg>`,
      );

  test("with marks and a classic solution is unsure", async () => {
    expect(scan(await pixelsOf(markedWith("thermo"))).reason).toMatch(/marks between/);
  });

  // The model is slow, and the signs need only to know which squares are empty.
  test.each([
    ["killer", "photo", "cages"],
    ["jigsaw", "photo", "irregular regions"],
    ["arrow", "screenshot", "marks between"],
    ["kropki", "photo", "marks between"],
    ["xv", "screenshot", "marks between"],
    ["diagonals", "screenshot", "slanting"],
    ["windoku", "photo", "shaded"],
    ["odd-even", "screenshot", "shaded"],
    ["sandwich", "screenshot", "outside"],
  ])("with the marks of %s shows them in a %s", async (rule, kind, words) => {
    const svg = markedWith(rule);
    const pixels = await (kind === "photo" ? photoOf(svg, { angle: 5, blur: 0.1 }) : pixelsOf(svg));
    const picture = straighten(pixels, findGrids(pixels)[0]);
    const squares = Array.from(GIVENS, (digit, at) => ({ digit: Number(digit) || 0, ink: measureInk(picture, at) }));
    expect(signOfVariant(picture, squares)).toContain(words);
  });

  test("with marks and no classic solution is refused", async () => {
    expect(codeOf(await pixelsOf(toSvg(generate({ rules: ["killer"], seed: 1 }))))).toBe("not-classic");
  });

  test("with a rule that has no mark is unsure", async () => {
    const { reason } = scan(await pixelsOf(toSvg(generate({ rules: ["anti-knight"], seed: 1 }))));
    expect(reason).toMatch(/one solution/);
  });

  test("with a tenth column is unsure, though corners hold a sound puzzle", async () => {
    const grid = { x: 20, y: 20, square: 40, columns: 10, digits: GIVENS.replaceAll(/.{9}/g, "$&.") };
    const corners = cornersOf({ crossings: crossingsOf(grid) });
    expect(scan(await pageOf(440, 400, "#fff", gridOf(grid)), { corners }).reason).toMatch(/more than nine/);
  });

  test("a crossword is refused", async () => {
    const look = { ...LOOKS.blue, shade: "#000", given: "#000", heavy: "none", thin: "#000" };
    expect(["no-grid", "not-classic"]).toContain(codeOf(await pixelsOf(screenshot({ givens: GIVENS, look }))));
  });
});

test("what is no picture of a grid is refused by its code", () => {
  const blank = { width: 200, height: 200, data: new Uint8Array(160_000).fill(255) };
  const inLine = [0, 50, 100, 150].map((x) => ({ x, y: x }));
  expect(codeOf(blank)).toBe("no-grid");
  expect(codeOf({ width: 1, height: 1, data: new Uint8Array(4) })).toBe("no-grid");
  expect(codeOf({ ...blank, width: 1e4, height: 1e4 })).toBe("too-large");
  for (const pixels of [undefined, "a.png", { ...blank, width: 199 }, { ...blank, data: undefined }])
    expect(codeOf(pixels)).toBe("bad-option");
  for (const corners of [null, [], inLine, inLine.with(0, { x: Number.NaN, y: 0 })])
    expect(codeOf(blank, { corners })).toBe("bad-option");
});
