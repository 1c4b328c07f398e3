import fc from "fast-check";
import { expect, test } from "vitest";
import { readFields, writeFields } from "../../formats/fields.js";
import { Board } from "../board.js";
import { narrowed } from "../constraint.js";
import { bitOf } from "../digits.js";
import { regionsOf } from "../grid.js";
import { constraintsOf } from "../variant-grid.js";
import { CLUE_RULES } from "./list.js";

const FIELDS = [
  "cage 9: r1c1 r1c2 r2c2",
  "cage: r1c1 r2c4",
  "thermo: r1c1 r1c2 r2c3",
  "slow-thermo: r1c1 r1c2 r2c3",
  "arrow: r1c1 r1c2 r2c3",
  ...["white", "black", "x", "v", "greater"].map((kind) => `${kind}: r1c2 r1c1`),
  "even: r1c1 r2c2",
  "odd: r1c1",
  "whisper 3: r1c1 r1c2 r2c2",
  "renban: r1c1 r1c2 r2c2",
  "palindrome: r1c3 r2c3 r3c4",
  "between: r1c1 r1c2 r1c3 r2c3",
  "quad 1 1 4: r1c1 r1c2 r2c1 r2c2",
  "little-killer 11: r1c3 r2c2 r3c1",
  "sandwich 7: c2",
  "sandwich 0: r1",
  "region-sum: r1c2 r1c3 r1c4 r2c3",
  "entropic: r1c1 r1c2 r2c3 r3c3",
  "modular 2: r1c1 r1c2 r2c3",
  "zipper: r1c1 r1c2 r2c3 r3c3",
  "lockout 2: r1c1 r1c2 r2c3 r3c3",
  "double-arrow: r1c1 r1c2 r2c3 r3c3",
  "pill-arrow: r1c2 r1c1 r2c1 r3c1 r4c1 r5c1",
  "sum-line 7: r1c1 r1c2 r2c3 r3c3",
  "skyscraper 3: r2 right",
  "hidden-skyscraper 2: c2",
  "x-sum 21: c3 bottom",
  "numbered-room 4: r5",
  "clone: r1c1 r1c2 / r3c3 r3c4",
  "same-digits: r1c1 r1c2 / r3c3 r4c4",
  "equal-sums: r1c1 r1c2 / r3c3",
  "sum 9: r1c1 r2c2 r3c3",
  "lunchbox 3: r1c1 r1c2 r2c2 r2c3",
  "counting-circles: r1c1 r3c2 r5c3",
  ...["minimum", "maximum", "row-index", "column-index"].map((kind) => `${kind}: r2c2`),
  ...["pairs", "all-pairs"].map((kind) => `${kind}: r1c1 r1c2 r2c3 = 2 3 4 5 / 1 3 6 / 3 4 5 / - / 1 6 / 2 4 "mine"`),
  "machine: r1c1 r1c2 r2c3 = 0 2 1 2 1 2 0 / 1 1 2 1 2 1 2",
];
const variantOf = (...fields) =>
  readFields(
    fields.map((text, line) => ({ text, line: line + 1, column: 1 })),
    6,
  );

test("every kind of clue is tried here, and is written as it was read", () => {
  const variant = variantOf(...FIELDS);
  expect(new Set(variant.clues.map(({ kind }) => kind))).toEqual(new Set(CLUE_RULES.keys()));
  expect(writeFields(variant)).toEqual(FIELDS);
});

test.each(FIELDS)("%s narrows away no digit that obeys it, and every full set that does not", (field) => {
  const [written] = variantOf(field).clues;
  const [clue] = CLUE_RULES.get(written.kind).spread?.(written, 6, [written]) ?? [written];
  const { length } = clue.squares;
  const indices = clue.squares.map(({ row, column }) => row * 6 + column);
  const digitLists =
    ["lane", "side"].includes(CLUE_RULES.get(clue.kind).shape) || clue.kind.endsWith("-index")
      ? fc.shuffledSubarray([1, 2, 3, 4, 5, 6], { minLength: 6 })
      : fc.array(fc.integer({ min: 1, max: 6 }), { minLength: length, maxLength: length });
  const verdicts = new Set();
  fc.assert(
    fc.property(digitLists, fc.array(fc.nat(63), { minLength: length, maxLength: length }), (digits, others) => {
      const keeps = (masks) =>
        constraintsOf(clue, 6, regionsOf(6)).every((constraint) => {
          const places = constraint.squares.map((square) => indices.indexOf(square));
          const left = narrowed(
            constraint,
            places.map((at) => masks[at]),
          );
          return places.every((at, own) => left[own] & bitOf(digits[at]));
        });
      const holds = CLUE_RULES.get(clue.kind).holds(digits, clue, 6, regionsOf(6));
      verdicts.add(holds);
      expect(keeps(digits.map(bitOf))).toBe(holds);
      if (holds) expect(keeps(digits.map((digit, at) => bitOf(digit) | others[at]))).toBe(true);
    }),
    { numRuns: 250 },
  );
  expect(verdicts.size).toBe(2);
});

test.each([
  ["cage 5: r1c1 r1c7", /r1c7 is off the grid/, 14],
  ["cage 12: r1c1 r1c2", /cannot add up to 12/, 1],
  ["rule: anti-camel", /no rule "anti-camel"/, 1],
  ["camel: r1c1 r1c2", /no clue "camel"/, 1],
  [`regions: ${"A".repeat(7)}${"BCDEF".repeat(6).slice(1)}`, /region "A" has 7 squares/, 1],
  ["white: r1c1 r3c3", /share no edge/, 1],
  ["thermo: r1c1 up", /"up" is not a square/, 14],
])("%s is refused with its place", (field, message, column) => {
  expect(() => variantOf("title: First", field)).toThrow(
    expect.objectContaining({ message: expect.stringMatching(message), line: 2, column }),
  );
});

test("a board shows what breaks a rule, and keeps its rules through a move", () => {
  const board = new Board(Array(36).fill(0), undefined, undefined, variantOf("thermo: r1c1 r2c4", "rule: anti-king"));
  const at = (row, column) => ({ row, column });
  expect(board.with(at(0, 0), 3).with(at(1, 3), 4).clashes()).toEqual([]);
  expect(board.with(at(0, 0), 4).with(at(1, 3), 3).clashes()).toEqual([at(0, 0), at(1, 3)]);
  expect(board.with(at(1, 2), 5).legalMoves(at(2, 3))).toEqual([1, 2, 3, 4, 6]);
});

test.each([
  [9, [10, 14, 46, 50]],
  [16, [17, 22, 27, 97, 102, 107, 177, 182, 187]],
])("windoku's windows on a side of %i begin one line in, and one line apart", (size, corners) => {
  const { grid } = new Board(Array(size * size).fill(0), undefined, undefined, { rules: ["windoku"], clues: [] });
  const windows = grid.units.slice(3 * size);
  expect(windows.map(({ squares }) => [squares[0], squares.length])).toEqual(corners.map((corner) => [corner, size]));
});
