import { expect, test } from "vitest";
import { candidates, count, parse, solve } from "../index.js";

const SEVERAL = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9.........";

test("a classic puzzle's candidates are the digits that leave it a solution, whatever the limit", () => {
  const fits = (at, digit) => {
    try {
      return solve([...SEVERAL].with(at, digit).join("")).status !== "none";
    } catch {
      return false;
    }
  };
  const wanted = [...SEVERAL].map((given, at) =>
    given === "." ? [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => fits(at, digit)) : [Number(given)],
  );
  const all = count(SEVERAL).count;
  expect(all).toBeGreaterThan(1);
  expect(candidates(SEVERAL, { limit: all })).toEqual({ candidates: wanted, count: all, exact: true });
  expect(candidates(SEVERAL, { limit: 1 })).toEqual({ candidates: wanted, count: 1, exact: false });
});

test("candidates are exact where solutions are too many to count", () => {
  const found = candidates(`${".".repeat(81)}; thermo: r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8`);
  expect(found).toMatchObject({ count: 1000, exact: false });
  expect(found.candidates.slice(0, 9).map((digits) => digits.join(""))).toEqual(
    "12 23 34 45 56 67 78 89 123456789".split(" "),
  );
});

test("a puzzle with no solution has no candidates", () => {
  const found = candidates(`2${".".repeat(15)}; thermo: r1c1 r1c2 r1c3 r1c4`);
  expect(found).toEqual({ candidates: Array(16).fill([]), count: 0, exact: true });
});

test("a draft with a rules text may have several solutions", () => {
  expect(candidates(parse(`${".".repeat(16)}; text: Normal rules apply.`))).toMatchObject({ count: 288, exact: true });
});

test("it tells what it has found so far, and can be stopped", () => {
  const [empty, reports] = [".".repeat(81), []];
  const found = candidates(empty, { limit: 2000, onProgress: (sofar) => reports.push(sofar) });
  const sizes = [...reports, found].map((each) => each.candidates.flat().length);
  expect(sizes[0]).toBeLessThan(729);
  expect(sizes.at(-1)).toBe(729);
  expect(sizes).toEqual(sizes.toSorted((one, other) => one - other));
  expect(reports.some(({ exact }) => exact)).toBe(false);
  expect(() => candidates(empty, { shouldStop: () => true })).toThrow(expect.objectContaining({ code: "stopped" }));
  expect(() => candidates(empty, { limit: 0 })).toThrow(expect.objectContaining({ code: "bad-option" }));
});
