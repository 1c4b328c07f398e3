import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LOOKS, photoOf, pixelsOf, screenshot } from "../../test/pictures.js";
import { generate, solve, toSvg } from "../index.js";
import { scan } from "../photo.js";

const lineOf = (seed) =>
  generate({ seed })
    .values.map((digit) => digit || ".")
    .join("");
const GIVENS = lineOf(1);
const blanksOf = (line) => [...line].flatMap((digit, square) => (digit === "." ? square : []));
const withDigit = (line, square, digit) => line.slice(0, square) + digit + line.slice(square + 1);

function codeOf(pixels, options) {
  try {
    return scan(pixels, options).status;
  } catch (error) {
    return error.code ?? error;
  }
}

/** Every third blank is filled in, and the next one has pencil marks. */
function gameOf(seed) {
  const givens = lineOf(seed);
  const [{ solution }, blanks] = [solve(givens), blanksOf(givens)];
  const digits = Array.from(givens, (digit, square) => (blanks.indexOf(square) % 3 === 0 ? solution[square] : digit));
  const notes = Object.fromEntries(blanks.map((square, at) => [square, ["5", "28", "", "147", "2456"][at % 5]]));
  return { givens, digits: digits.join(""), notes };
}

describe("a screenshot", () => {
  test.each(Object.keys(LOOKS))("in the %s look gives the givens, the player's digits and no pencil mark", (name) =>
    fc.assert(
      fc.asyncProperty(fc.nat(1000), fc.nat(80), fc.boolean(), async (seed, selected, centred) => {
        const { givens, digits, notes } = gameOf(seed);
        const pixels = await pixelsOf(screenshot({ givens, digits, notes, selected, centred, look: LOOKS[name] }));
        expect(scan(pixels)).toMatchObject({ status: "read", givens, digits, unsure: [] });
      }),
      { seed: 1, numRuns: 2, endOnFailure: true },
    ),
  );

  test("keeps a player's wrong digit as it is written", async () => {
    const [square] = blanksOf(GIVENS);
    const digits = withDigit(GIVENS, square, (solve(GIVENS).solution[square] % 9) + 1);
    expect(scan(await pixelsOf(screenshot({ givens: GIVENS, digits })))).toMatchObject({ givens: GIVENS, digits });
  });

  test("that colours every 5 still has them as givens", async () => {
    const svg = screenshot({ givens: GIVENS }).replaceAll(/fill="[^"]*"(?= font-weight="normal">5<)/g, 'fill="#d2d"');
    expect(svg.match(/#d2d/g).length).toBeGreaterThan(1);
    expect(scan(await pixelsOf(svg))).toMatchObject({ status: "read", givens: GIVENS });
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
  test.each([7, 100, 172, 255])(
    "turned by %i degrees is read upright, with r1c1 at the first corner",
    async (angle) => {
      const photo = await photoOf(toSvg(GIVENS), { angle });
      const { status, givens, digits, corners } = scan(photo);
      expect([status, givens, digits]).toEqual(["read", GIVENS, GIVENS]);
      const bearing = (Math.atan2(corners[0].y - photo.height / 2, corners[0].x - photo.width / 2) * 180) / Math.PI;
      expect((bearing + 495) % 360).toBeCloseTo(angle, -1);
    },
  );

  test("is right or unsure, however blurred", () =>
    fc.assert(
      fc.asyncProperty(fc.nat(1000), fc.nat(359), fc.integer({ min: 2, max: 6 }), async (seed, angle, blur) => {
        const photo = await photoOf(toSvg(lineOf(seed)), { angle, blur });
        if (codeOf(photo) === "read") expect(scan(photo).digits).toBe(lineOf(seed));
        else expect(["unsure", "no-grid", "not-classic"]).toContain(codeOf(photo));
      }),
      { seed: 1, numRuns: 4, endOnFailure: true },
    ));

  test("asks about a square under a glare, though the puzzle is sound without it", async () => {
    const givens = withDigit(GIVENS, 40, solve(GIVENS).solution[40]);
    const photo = await photoOf(screenshot({ givens, look: { ...LOOKS.blue, thin: "#444" } }));
    for (let y = -38; y < 38; y++) photo.data.fill(255, 4 * ((370 + y) * 740 + 332), 4 * ((370 + y) * 740 + 408));
    expect(scan(photo)).toMatchObject({ status: "unsure", unsure: expect.arrayContaining([{ row: 4, column: 4 }]) });
  });

  test("is read from rough corners", async () => {
    const corners = [
      [55, 64],
      [604, 57],
      [597, 605],
      [63, 596],
    ].map(([x, y]) => ({ x, y }));
    expect(scan(await pixelsOf(screenshot({ givens: GIVENS })), { corners }).givens).toBe(GIVENS);
  });
});

describe("another puzzle", () => {
  // These givens have one classic solution, so only the marks can tell.
  test.each([
    ["killer", "cages"],
    ["jigsaw", "irregular regions"],
    ["thermo", "marks between"],
    ["arrow", "marks between"],
    ["kropki", "marks between"],
    ["xv", "marks between"],
    ["diagonals", "slanting"],
    ["windoku", "shaded"],
    ["odd-even", "shaded"],
    ["sandwich", "outside"],
  ])("with the marks of %s is never read", async (rule, words) => {
    const marked = toSvg(generate({ rules: [rule], seed: 1 })).replaceAll(
      /<text [^>]*font-size="58[^>]*>\d<\/text>/g,
      "",
    );
    const svg = marked.replace(
      "</svg>",
      `${toSvg(GIVENS)
        .match(/<text.*<\/text>/g)
        .join("")}</svg>`,
    );
    for (const pixels of [await pixelsOf(svg), await photoOf(svg, { angle: 5, blur: 0.6 })])
      expect(scan(pixels)).toMatchObject({ status: "unsure", reason: expect.stringContaining(words) });
  });

  test("with marks and no classic solution is refused", async () => {
    expect(codeOf(await pixelsOf(toSvg(generate({ rules: ["killer"], seed: 1 }))))).toBe("not-classic");
  });

  test("with a rule that has no mark is unsure", async () => {
    const { reason } = scan(await pixelsOf(toSvg(generate({ rules: ["anti-knight"], seed: 1 }))));
    expect(reason).toMatch(/one solution/);
  });

  test.each([6, 12])("of size %i is never read", async (size) => {
    expect(["no-grid", "not-classic", "unsure"]).toContain(codeOf(await pixelsOf(toSvg(generate({ size, seed: 1 })))));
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
