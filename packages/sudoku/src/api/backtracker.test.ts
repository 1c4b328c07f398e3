import fc from "fast-check";
import { expect, test } from "vitest";
import { Backtracker, Board, generate, parse, SIZES, SQUARE_ORDERS, solve, VARIANTS } from "../index.js";

const WIKIPEDIA = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

function finish(puzzle, order) {
  const search = new Backtracker(puzzle, { order });
  while (search.forward());
  return search;
}

const momentOf = ({ status, steps, guesses, backUps, values, stack, current, last }) =>
  JSON.stringify({ status, steps, guesses, backUps, values, stack, current, last });

test("it guesses as often as the textbook's recursion does", () => {
  let guesses = 0;
  const fill = (board) => {
    const index = board.values.indexOf(0);
    const square = { row: Math.floor(index / 9), column: index % 9 };
    return index < 0 || board.legalMoves(square).some((digit) => ++guesses && fill(board.with(square, digit)));
  };
  fill(parse(WIKIPEDIA));
  expect(finish(WIKIPEDIA)).toMatchObject({ status: "solved", guesses, backUps: guesses - 51 });
  expect(finish(WIKIPEDIA, "fewest")).toMatchObject({ status: "solved", guesses: 51, backUps: 0 });
});

test("it shows the stack, and the bits of the square in hand", () => {
  const search = new Backtracker(WIKIPEDIA);
  const bits = { row: 0b001010100, column: 0b010000000, region: 0b110110100, rules: 0, free: 0b000001011 };
  expect(search.current).toEqual({ row: 0, column: 2, bits, untried: [1, 2, 4] });
  search.forward();
  expect(search.stack).toEqual([{ row: 0, column: 2, digit: 1, untried: [2, 4] }]);
  while (search.last.action === "guess") search.forward();
  expect(search.last).toMatchObject({ row: search.current.row, column: search.current.column });
  expect(search.current.untried).not.toContain(search.last.digit);
});

test.each(SIZES)("it fills the holes of a grid of size %i", (size) => {
  const { solution } = solve(new Board(new Array(size * size).fill(0)));
  const puzzle = new Board(parse(solution).values.map((digit, square) => (square % 3 ? digit : 0)));
  for (const order of SQUARE_ORDERS) expect(new Board(finish(puzzle, order).values).isSolved).toBe(true);
});

test.each(VARIANTS)("it finds the one solution of a %s puzzle", (rule) => {
  const puzzle = generate({ rules: [rule], size: rule === "windoku" ? 9 : 6, seed: 1 });
  expect(finish(puzzle, "fewest").values.join("")).toBe(solve(puzzle).solution);
});

test("it agrees with solve on any small board, and goes back through the very same moments", () => {
  const rules = ["", "; cage 5: r1c1 r1c2; thermo: r2c1 r3c1 r4c1", "; arrow: r1c1 r2c2 r3c3"];
  const givens = fc.array(fc.tuple(fc.nat(15), fc.integer({ min: 1, max: 4 })), { maxLength: 5 });
  const marks = fc.option(fc.array(fc.constantFrom(15, 15, 7, 14, 9), { minLength: 16, maxLength: 16 }));
  const choices = [fc.constantFrom(...rules), fc.constantFrom(...SQUARE_ORDERS)];
  fc.assert(
    fc.property(givens, marks, ...choices, (digits, masks, rule, order) => {
      const values = new Array(16).fill(0);
      for (const [square, digit] of digits) values[square] = digit;
      const puzzle = new Board(values, masks ?? undefined, undefined, parse(".".repeat(16) + rule).variant);
      const search = new Backtracker(puzzle, { order });
      const [moments, undone] = [[], []];
      do moments.push(momentOf(search));
      while (search.forward());
      expect(search.status).toBe(solve(puzzle).status === "none" ? "none" : "solved");
      expect(new Board(search.values, undefined, undefined, puzzle.variant).isSolved).toBe(search.status === "solved");
      do undone.push(momentOf(search));
      while (search.back());
      expect(undone.reverse()).toEqual(moments);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("an unknown order is refused", () => {
  expect(() => new Backtracker(WIKIPEDIA, { order: "best" })).toThrow("order must be one of first, fewest");
});

test("the guesses wait on a stack, the latest first", () => {
  const search = new Backtracker(WIKIPEDIA);
  search.goTo(Infinity);
  expect([search.isDone, search.position]).toEqual([true, 4208 + 4157]);
  search.goTo(3);
  expect([search.isDone, search.waitingCount, search.waiting(2).map(({ digit }) => digit)]).toEqual([false, 3, [4, 2]]);
});
