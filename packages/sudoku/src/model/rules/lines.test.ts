// What the lines and the clues at a side mean at their edges: loops, jigsaws, other sizes and the far side.
import fc from "fast-check";
import { expect, test } from "vitest";
import { drawRules, format, parse } from "../../index.js";
import { narrowed } from "../constraint.js";
import { bitOf } from "../digits.js";
import { regionsOf } from "../grid.js";
import { CLUE_RULES } from "./list.js";
import { range } from "./rule.js";

const boardOf = (fields, size = 9) => parse(`${".".repeat(size * size)}; ${fields}`);

/** The verdicts of `holds` and of the conditions on some digits, one for each square in the order that it first comes. */
function judgeOf(fields, size = 9) {
  const { grid, variant } = boardOf(fields, size);
  const [clue] = variant.clues;
  const path = clue.squares.map(({ row, column }) => row * size + column);
  const squares = [...new Set(path)];
  const pickFrom = (items, some) => some.map((square) => items[squares.indexOf(square)]);
  return {
    length: squares.length,
    holds: (digits) =>
      CLUE_RULES.get(clue.kind).holds(pickFrom(digits, path), clue, size, regionsOf(size, variant.regions)),
    keeps: (digits, others = []) =>
      grid.constraints.every((constraint) => {
        const masks = digits.map((digit, at) => bitOf(digit) | (others[at] & grid.allDigits));
        const left = narrowed(constraint, pickFrom(masks, constraint.squares));
        return pickFrom(digits, constraint.squares).every((digit, at) => left[at] & bitOf(digit));
      }),
  };
}

const STRIPES = `regions: ${"ABCDEF".repeat(6)}`;

test.each([
  ["region-sum: r1c3 r1c4 r2c4 r2c3", [5, 2, 3, 5], [2, 1, 4, 3]],
  ["region-sum: r1c3 r1c4 r2c4 r2c3 r1c3", [2, 1, 4, 3], [5, 2, 3, 5]],
  [`region-sum: r1c1 r2c1 r2c2; ${STRIPES}`, [1, 2, 3], [3, 1, 2], 6],
  ["entropic: r1c1 r1c2 r1c3 r1c4", [1, 9, 4, 3], [1, 9, 4, 7]],
  ["entropic: r1c1 r1c2", [2, 3], [3, 4], 6],
  ["modular: r1c1 r1c2 r1c3 r1c4", [1, 5, 9, 7], [1, 5, 9, 2]],
  ["modular 4: r1c1 r1c2 r1c3", [1, 4, 7], [1, 4, 5]],
  ["zipper: r1c1 r1c2 r1c3 r1c4 r1c5", [1, 2, 7, 5, 6], [1, 2, 8, 5, 6]],
  ["zipper: r1c1 r1c2 r1c3 r1c4", [9, 7, 8, 6], [9, 7, 6, 8]],
  ["lockout: r1c1 r2c2 r3c4", [7, 8, 3], [7, 3, 3]],
  ["lockout: r1c1 r1c2 r1c3", [2, 1, 6], [2, 1, 5]],
  ["double-arrow: r1c1 r1c2 r1c3", [2, 9, 7], [9, 2, 7]],
  ["pill-arrow: r1c2 r1c1 r2c1 r3c1", [2, 1, 5, 7], [1, 2, 5, 7]],
  ["pill-arrow: r1c1 r1c2 r2c1 r3c1", [2, 1, 10, 11], [1, 11, 9, 12], 12],
  ["sum-line 10: r1c1 r1c2 r1c3 r1c4", [1, 9, 4, 6], [9, 4, 6, 1]],
  ["sum-line 10: r1c1 r1c2 r2c2 r2c1 r1c1", [9, 4, 6, 1], [9, 4, 1, 6]],
  ["skyscraper 2: r1", [3, 1, 4, 2], [2, 3, 4, 1], 4],
  ["hidden-skyscraper 2: r1", [3, 4, 2, 1], [3, 1, 4, 2], 4],
  ["x-sum 6: r1", [2, 4, 1, 3], [1, 2, 3, 4], 4],
  ["numbered-room 1: r1", [3, 2, 1, 4], [3, 1, 2, 4], 4],
])("%s takes %j and not %j", (fields, right, wrong, size = 9) => {
  const { holds, keeps } = judgeOf(fields, size);
  expect([holds(right), keeps(right), holds(wrong), keeps(wrong)]).toEqual([true, true, false, false]);
});

test.each([
  "region-sum: r1c3 r1c4 r2c4 r2c3 r1c3",
  "region-sum: r2c2 r2c3 r3c3 r3c2 r2c1",
  "entropic: r1c1 r1c2 r2c2 r1c1 r2c1",
  "modular 4: r1c1 r1c2 r1c3 r1c4 r1c5",
  "zipper: r1c1 r1c2 r1c3 r1c4 r1c5",
  "zipper: r1c1 r1c2 r1c3 r1c4 r1c5 r1c6",
  "lockout: r1c1 r1c2",
  "sum-line 5: r1c1 r1c2 r2c2 r2c1 r1c1",
  "sum-line 8: r1c1 r1c2 r2c2 r1c1",
  "sum-line 8: r1c1 r1c2 r1c3 r2c3 r2c2 r1c1",
  ...[1, 2, 4].map((number) => `skyscraper ${number}: r1`),
  ...[1, 5].map((number) => `hidden-skyscraper ${number}: r1`),
  ...[1, 7, 12].map((number) => `x-sum ${number}: r1`),
  ...[1, 2, 6].map((number) => `numbered-room ${number}: r1`),
])("the conditions of %s agree with its plain rule", (field) => {
  const { length, holds, keeps } = judgeOf(field, 6);
  const digits = range(6).map((at) => at + 1);
  const lists = field.endsWith(": r1")
    ? fc.shuffledSubarray(digits, { minLength: 6 })
    : fc.array(fc.constantFrom(...digits), { minLength: length, maxLength: length });
  const verdicts = new Set();
  fc.assert(
    fc.property(fc.noBias(lists), fc.array(fc.nat(63), { minLength: 6, maxLength: 6 }), (list, others) => {
      verdicts.add(holds(list));
      // A sum line knows that neighbours in a unit differ, and may refuse those that do not.
      const repeats = field.startsWith("sum-line") && list.some((digit, at) => digit === list.at(at - 1));
      return holds(list) ? repeats || (keeps(list) && keeps(list, others)) : !keeps(list);
    }),
    { numRuns: 500 },
  );
  expect(verdicts.size).toBe(2);
});

test.each(["r2", "r2 right", "c2", "c2 bottom"])("a clue at %s keeps its side, in f-puzzles too", (side) => {
  const board = boardOf(`x-sum 20: ${side}`);
  expect(format(parse(format(board, { to: "f-puzzles" })), { to: "line" })).toMatch(new RegExp(`: ${side}\\s*$`));
});

test("clues at one place outside the grid stand apart", () => {
  const { shapes } = drawRules(boardOf("x-sum 20: r2 right; skyscraper 3: r2 right; numbered-room 4: r2 right"));
  const places = shapes.filter(({ kind }) => kind === "text").map(({ x }) => x.toFixed(2));
  expect(places).toEqual(["9.42", "10.12", "10.82"]);
});

test.each([
  ["skyscraper 3: r1c1 r1c2", /whole row or column/],
  ["skyscraper 3: r1 bottom", /"bottom" is not a square/],
  ["skyscraper 10: r1", /1 to 9 digits/],
  ["hidden-skyscraper 9: r1", /from 1 to 8/],
  ["x-sum 2: r1", /X-sum of 2/],
  ["entropic: r1c1 r1c2", /3 divides/, 4],
  ["modular 0: r1c1 r1c2", /2 to 9/],
  ["lockout 9: r1c1 r1c2", /1 to 8/],
  ["pill-arrow: r1c1 r1c3 r1c4", /follow one another/],
  ["pill-arrow 3: r1c1 r1c2 r1c3", /after its pill/],
  ["rule: no-boxes; region-sum: r1c1 r2c1", /needs boxes/],
  ["sum-line 100: r1c1 r1c2", /1 to 99/],
  ["sum-line 10: r1c1 r1c2 r2c2 r1c1 r2c1", /r1c1 twice/],
])("%s is refused", (field, message, size = 9) => expect(() => boardOf(field, size)).toThrow(message));

test("f-puzzles takes a modular line only if it divides by 3", () => {
  expect(() => format(boardOf("modular 4: r1c1 r1c2"), { to: "f-puzzles" })).toThrow(/cannot hold "modular 4"/);
});
