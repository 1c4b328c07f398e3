import fc from "fast-check";
import { expect, test } from "vitest";
import { Board, count, format, machineClue, pairClue, parse, statements } from "../../index.js";
import { machine } from "./tables.js";

const squares = [0, 1, 2].map((column) => ({ row: 0, column }));
const boardOf = (clue) => new Board(Array(16).fill(0), undefined, undefined, { rules: [], clues: [clue] });

test("a test on pairs becomes a table, which players are told", () => {
  const clue = pairClue({ squares, size: 4, name: "doubling", allows: (first, second) => second === 2 * first });
  const board = parse(format(boardOf(clue)));
  expect(format(board)).toMatch(/; pairs: r1c1 r1c2 r1c3 = 2 \/ 4 \/ - \/ - "doubling"$/);
  expect(statements(board)).toEqual([
    "Neighbours along a line marked A (doubling) make one of these pairs: 1 then 2, 2 then 4.",
  ]);
  expect(count(board, { limit: 300 }).count).toBe(288 / 24);
});

test("a test may bind any two squares", () => {
  const allows = (first, second) => Math.abs(first - second) < 3;
  const counts = [false, true].map(
    (isForAll) => count(boardOf(pairClue({ squares, size: 4, allows, isForAll })), { limit: 300 }).count,
  );
  expect(counts).toEqual([16 * 12, 12 * 12]);
});

test("a machine's table accepts what its code does, though its states have no end", () => {
  const { table } = machineClue({
    squares,
    start: { sum: 0, seen: new Set() },
    next: ({ sum, seen }, digit) =>
      seen.has(digit) ? undefined : { sum: sum + digit, seen: new Set(seen).add(digit) },
    accepts: ({ sum }) => sum % 4 === 0,
  });
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 3, maxLength: 3 }), (digits) => {
      const isWanted = new Set(digits).size === 3 && (digits[0] + digits[1] + digits[2]) % 4 === 0;
      expect(machine.holds(digits, { table })).toBe(isWanted);
    }),
  );
});

test("too many states, text in place of code, and a square off the grid are refused", () => {
  const row = Array.from({ length: 9 }, (_, column) => ({ row: 0, column }));
  expect(() => machineClue({ squares: row, start: "", next: (read, digit) => read + digit })).toThrow(/4096 states/);
  expect(() => pairClue({ squares, allows: "a > b" })).toThrow(/needs the function/);
  expect(() => pairClue({ squares: row, size: 4, allows: () => true })).toThrow(/off the grid/);
});
