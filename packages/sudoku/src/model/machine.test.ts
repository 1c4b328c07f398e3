import fc from "fast-check";
import { expect, test } from "vitest";
import { along, narrowed, weightedSum } from "./constraint.js";
import { bitOf, digitsOf } from "./digits.js";
import { MOST_STATES, unroll } from "./machine.js";

const fillings = (masks) =>
  masks.reduce((lines, mask) => lines.flatMap((line) => digitsOf(mask).map((digit) => [...line, digit])), [[]]);
const unionAt = (lines, masks) => masks.map((_, at) => lines.reduce((all, line) => all | bitOf(line[at]), 0));
const someMasks = fc.array(fc.integer({ min: 1, max: 15 }), { minLength: 1, maxLength: 5 });

test("a machine leaves just the digits of the lines that it accepts", () => {
  const row = fc.array(fc.array(fc.nat(3), { maxLength: 2 }), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 4, maxLength: 4 }), fc.nat(15), someMasks, (table, ends, masks) => {
      const next = (state, digit, place) => table[state][(digit + place) % 4];
      const accepts = (state) => Boolean(ends & (1 << state));
      const lines = fillings(masks).filter((line) =>
        line.reduce((states, digit, place) => states.flatMap((state) => next(state, digit, place)), [0]).some(accepts),
      );
      expect(narrowed(along([...masks.keys()], 4, { start: 0, next, accepts }), masks)).toEqual(unionAt(lines, masks));
    }),
    { numRuns: 300 },
  );
});

test("states that go on alike are merged", () => {
  const evenSum = { start: 0, next: (sum, digit) => sum + digit, accepts: (sum) => sum % 2 === 0 };
  expect(unroll(evenSum, 4, 9).map((layer) => layer.length / 3)).toEqual([2, 4, 4, 2]);
});

test("a machine with too many states is refused", () => {
  const everyLine = { start: 0, next: (number, digit) => 10 * number + digit };
  expect(() => unroll(everyLine, 9, 9)).toThrow(`over ${MOST_STATES} states`);
});

test("a weighted sum keeps every digit that can make its total, and tells a full line's truth", () => {
  const terms = fc.array(fc.tuple(fc.nat(4), fc.integer({ min: -11, max: 11 })), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(someMasks, terms, fc.nat(), (masks, anywhere, choice) => {
      const placed = anywhere.map(([square, weight]) => [square % masks.length, weight]);
      const sumOf = (line) => placed.reduce((sum, [square, weight]) => sum + weight * line[square], 0);
      const lines = fillings(masks);
      const total = sumOf(lines[choice % lines.length]) + (choice % 5 ? 0 : 1);
      const condition = weightedSum(placed, total);
      const own = (all) => condition.squares.map((square) => all[square]);
      const left = narrowed(condition, own(masks));
      for (const line of lines) {
        const held = own(line.map(bitOf));
        expect(narrowed(condition, held).includes(0)).toBe(sumOf(line) !== total);
        if (sumOf(line) === total) expect(held.map((bit, at) => bit & left[at])).toEqual(held);
      }
    }),
  );
});
