import fc from "fast-check";
import { expect, test } from "vitest";
import {
  Board,
  count,
  decidingGivens,
  explain,
  format,
  generate,
  hintsEnd,
  parse,
  SAMPLES,
  solve,
  spareClues,
} from "../../index.js";

const squaresOf = ({ size, values }) => values.map((_, at) => ({ row: Math.floor(at / size), column: at % size }));
const puzzles = fc
  .record({ rules: fc.constantFrom([], ["thermo"], ["killer"], ["all-dots"]), seed: fc.nat(1000) })
  .map((options) => generate({ ...options, size: 6, level: "easy" }));
const RUNS = { seed: 1, numRuns: 6 };

test("a clue is spare just when the puzzle has the same one solution without it", () => {
  fc.assert(
    fc.property(puzzles, (board) => {
      const { values, variant } = board;
      const keeps = (other) => JSON.stringify(solve(other)) === JSON.stringify(solve(board));
      const without = (at) =>
        new Board(values, undefined, undefined, { ...variant, clues: variant.clues.toSpliced(at, 1) });
      expect(spareClues(board)).toEqual({
        status: "unique",
        givens: squaresOf(board).filter((square) => board.at(square) && keeps(board.with(square, 0))),
        clues: variant?.clues.filter((_, at) => keeps(without(at))) ?? [],
        exact: true,
      });
    }),
    RUNS,
  );
});

test("marks on single squares are spare one by one", () => {
  const { clues } = spareClues("..34341221434321; odd: r1c1 r1c3");
  expect(clues.map(({ squares }) => squares)).toEqual([[{ row: 0, column: 0 }], [{ row: 0, column: 2 }]]);
});

test("a given decides just when it leaves one solution", () => {
  let found = 0;
  fc.assert(
    fc.property(puzzles, ({ values, variant }) => {
      const fewer = variant && { ...variant, rules: [], clues: variant.clues.slice(3) };
      const board = new Board([...values].fill(0, 0, 12), undefined, undefined, fewer);
      const tried = solve(board).status === "multiple" ? squaresOf(board) : [];
      const wanted = tried
        .flatMap((square) => board.legalMoves(square).map((digit) => ({ ...square, digit })))
        .filter((given) => count(board.with(given, given.digit), { limit: 2 }).count === 1);
      expect(decidingGivens(board)).toMatchObject({ givens: wanted, exact: true });
      found += wanted.length;
    }),
    RUNS,
  );
  expect(found).toBeGreaterThan(0);
});

test("hints stop where an explanation ends, and a setter's text is no reason to refuse", () => {
  const line = "1.3434.2.1.3.3.1";
  const { values, candidates, status } = hintsEnd(`${line}; text: Normal rules apply.`);
  const placed = explain(line).steps.flatMap(({ placements }) => placements);
  expect(status).toBe("multiple");
  expect(values).toEqual(placed.reduce((board, at) => board.with(at, at.digit), parse(line)).values);
  expect(candidates.map(({ length }) => length > 1)).toEqual(values.map((digit) => digit === 0));
  expect(format(new Board(hintsEnd(SAMPLES[0]).values))).toBe(solve(SAMPLES[0]).solution);
  expect(spareClues(`${line}; text: Normal rules apply.`).status).toBe("multiple");
  expect(decidingGivens(`${line}; text: Normal rules apply.`).givens).not.toEqual([]);
});

test("each can be stopped", () => {
  const options = { shouldStop: () => true };
  for (const ask of [() => hintsEnd(SAMPLES[0], options), () => spareClues(SAMPLES[0], options)])
    expect(ask).toThrow(expect.objectContaining({ code: "stopped" }));
  expect(() => decidingGivens(".".repeat(81), options)).toThrow(expect.objectContaining({ code: "stopped" }));
});
