import lz from "lz-string";
import { expect, test } from "vitest";
import { count, explain, format, parse, solve } from "../../index.js";

const EMPTY = ".".repeat(16);
const LINE = "r2c2 r3c3 r3c4";

test("it allows just the grids whose digits never fall, which are more than a thermometer's", () => {
  const [slow, strict] = ["slow-thermo", "thermo"].map((kind) => count(`${EMPTY}; ${kind}: r2c2 r3c3`).count);
  // Of the 288 grids, as many fall from the one square to the other as rise.
  expect(slow).toBe(288 - strict);
  expect(slow).toBeGreaterThan(strict);
});

test("hints reach the solution, and name it", () => {
  const puzzle = "................; slow-thermo: r2c2 r1c3 r1c4 r2c4; slow-thermo: r4c4 r3c3 r4c3 r3c2 r4c1";
  const { steps } = explain(puzzle);
  expect(steps.some(({ text }) => text.startsWith("The slow thermometer from r2c2"))).toBe(true);
  expect(steps.flatMap(({ placements }) => placements)).toHaveLength(16);
  expect(String(solve(puzzle).solution)).toBe("3412214313244231");
});

test("a title that calls it slow is not met by a plain thermometer", () => {
  expect(() => parse(`Slow thermo sudoku\n${EMPTY}; thermo: ${LINE}`)).toThrow(/Slow thermo/);
  expect(() => parse(`# thermometers are slow\n${EMPTY}; thermo: ${LINE}`)).toThrow(/are slow/);
  expect(parse(`Slow thermo sudoku\n${EMPTY}; slow-thermo: ${LINE}`).variant.clues).toHaveLength(1);
});

test("a slip in its field is told the right name", () => {
  for (const name of ["slow thermo", "slowthermo"])
    expect(() => parse(`${EMPTY}; ${name}: ${LINE}`)).toThrow(/Did you mean "slow-thermo:"/);
  expect(() => parse(`${EMPTY}; rule: slow-thermo`)).toThrow(/a kind of clue/);
});

test("f-puzzles' add-on draws its bulb as a circle, and any other circle is refused", () => {
  const link = format(`${EMPTY}; slow-thermo: ${LINE}`, { to: "f-puzzles" });
  const data = JSON.parse(lz.decompressFromBase64(link.split("?load=")[1]));
  expect(data).toMatchObject({
    slowthermometer: [{ lines: [["R2C2", "R3C3", "R3C4"]] }],
    circle: [{ cells: ["R2C2"], fromConstraint: "Slow Thermometer" }],
  });
  for (const change of [{ cells: ["R3C4"] }, { fromConstraint: undefined }])
    expect(() => parse(JSON.stringify({ ...data, circle: [{ ...data.circle[0], ...change }] }))).toThrow(/cosmetic/);
});
