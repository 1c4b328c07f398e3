import fc from "fast-check";
import { expect, test } from "vitest";
import { rollingAverages } from "../index.js";

const DNF = Number.POSITIVE_INFINITY;
const TRIMMED = { 3: 1, 5: 1, 12: 1, 20: 1, 21: 2, 50: 3, 60: 3, 100: 5 };

test("an average of 5 drops the best and the worst", () => {
  expect(rollingAverages([9000, 12_000, 10_000, 50_000, 11_000, 3000], 5)).toEqual([11_000, 11_000]);
  expect(rollingAverages([1, 2, 3, 4], 5)).toEqual([]);
});

test.each(Object.entries(TRIMMED))("an average of %s bears %i unfinished solves, and no more", (count, trimmed) => {
  const times = [...Array(count - trimmed).fill(7), ...Array(trimmed + 1).fill(DNF)];
  expect(rollingAverages(times, Number(count))).toEqual([7, DNF]);
});

test("the sliding window agrees with sorting each run afresh", () => {
  const times = fc.array(fc.oneof({ arbitrary: fc.nat(40), weight: 15 }, fc.constant(DNF)), {
    maxLength: 140,
    size: "max",
  });
  const agrees = (all, count) => {
    const plain = all.slice(count - 1).map((_, first) => {
      const run = all.slice(first, first + count).sort((one, other) => one - other);
      const kept = run.slice(TRIMMED[count], -TRIMMED[count]);
      return kept.reduce((sum, time) => sum + time) / kept.length;
    });
    expect(rollingAverages(all, count)).toEqual(plain);
  };
  fc.assert(fc.property(times, fc.constantFrom(5, 12, 100), agrees), { seed: 1 });
});

test.each([
  [[1, null, 3], 3, "times[1]"],
  [[1, 2, Number.NaN], 3, "times[2]"],
  [[-1], 3, "times[0]"],
  ["123", 3, "times must"],
  [[], 2, "count must"],
  [[], 5.5, "count must"],
])("%j with a count of %s is refused", (times, count, message) => {
  expect(() => rollingAverages(times, count)).toThrow(message);
});
