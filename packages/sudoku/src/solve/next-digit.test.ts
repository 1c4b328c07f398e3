import fc from "fast-check";
import { expect, test } from "vitest";
import { Board, explain, Game, generate, hint, parse, SAMPLES, solve, steps } from "../index.js";

const KILLER = generate({ rules: ["killer"], level: "easy", seed: 1 });
const key = ({ row, column, digit }) => `${row} ${column} ${digit}`;
const effect = ({ placements, eliminations }) => [placements, eliminations].map((some) => some.map(key).sort());

function stepsToDigit(game) {
  const taken = [];
  while (!taken.at(-1)?.placements.length) {
    taken.push(hint(game).step);
    game.move({ kind: "step", ...taken.at(-1) });
  }
  return taken;
}

test("a killer's first digit comes without the steps that it does not need", () => {
  const killer = generate({ rules: ["killer"], level: "medium", seed: 1 });
  const all = explain(killer).steps.findIndex(({ placements }) => placements.length > 0) + 1;
  expect(stepsToDigit(new Game(killer)).length).toBeLessThan(all / 2);
});

test("a step that the notes show is skipped, but one lone note shows nothing", () => {
  const played = new Game(KILLER);
  let { step } = hint(played);
  for (; step.placements.length > 0; step = hint(played).step) played.move({ kind: "step", ...step });
  const { candidates } = hint(played);
  const noted = (most) => {
    const game = Game.fromJSON(played.toJSON());
    for (const { row, column } of new Map(step.eliminations.map((at) => [`${at.row} ${at.column}`, at])).values()) {
      const isLeft = (digit) => !step.eliminations.map(key).includes(key({ row, column, digit }));
      for (const digit of candidates[row * 9 + column].filter(isLeft).slice(0, most))
        game.move({ kind: "note", row, column, digit });
    }
    return hint(game).step;
  };
  expect(noted(9).eliminations.filter((gone) => step.eliminations.map(key).includes(key(gone)))).toEqual([]);
  expect(noted(1)).toEqual(step);
});

const PUZZLES = [
  parse(SAMPLES[16]),
  KILLER,
  ...["killer", "thermo", "arrow", "kropki", "jigsaw", "anti-king"].flatMap((rule) =>
    [1, 2].map((seed) => generate({ rules: [rule], size: 6, seed })),
  ),
  generate({ rules: ["killer"], size: 6, level: "hard", seed: 1 }),
];

test("whatever the notes, each hint is news, follows from what the player sees, and hints alone finish", () => {
  const scribbles = fc.array(fc.tuple(fc.nat(80), fc.nat(511)), { maxLength: 40, size: "max" });
  fc.assert(
    fc.property(
      fc.constantFrom(...PUZZLES),
      scribbles,
      fc.boolean(),
      fc.boolean(),
      (puzzle, notes, areLists, patterns) => {
        const { size, variant } = puzzle;
        const solution = solve(puzzle).solution;
        const isRight = ({ row, column, digit }) => Number(solution[row * size + column]) === digit;
        const squareAt = (index) => ({ row: Math.floor(index / size), column: index % size });
        const game = new Game(puzzle);
        for (const [index, mask] of new Map(notes.map(([index, mask]) => [index % size ** 2, mask])))
          for (const digit of puzzle.legalMoves(squareAt(index)))
            if ((mask >> (digit - 1)) & 1 || (areLists && isRight({ ...squareAt(index), digit })))
              game.move({ kind: "note", ...squareAt(index), digit });
        // Each hint takes a candidate for good, so there are no more hints than candidates.
        for (let left = size ** 3; !game.isWon; left--) {
          expect(left).toBeGreaterThan(0);
          const { step, candidates } = hint(game, { patterns });
          expect(step.placements.every(isRight) && !step.eliminations.some(isRight)).toBe(true);
          expect(step.where).not.toMatch(/r\d+c\d/);
          expect(step.text).not.toMatch(/undefined|NaN|be \.|region \d/);
          const isShown = (gone) => areLists && game.notes(gone).length > 1 && !game.notes(gone).includes(gone.digit);
          expect(step.placements.length > 0 || !step.eliminations.every(isShown)).toBe(true);
          // It takes nothing for granted but what is ruled out, or is missing from a square's notes.
          const { position } = game;
          const unseen = candidates.flatMap((digits, index) => {
            const noted = game.notes(squareAt(index));
            const assumed = position.legalMoves(squareAt(index)).filter((digit) => !digits.includes(digit));
            return assumed.filter((digit) => noted.length === 0 || noted.includes(digit));
          });
          expect(unseen).toEqual([]);
          if (step.placements.length === 0 && step.rating < 4) {
            const marks = candidates.map((digits) => digits.reduce((mask, digit) => mask | (1 << (digit - 1)), 0));
            const seen = new Board(
              game.board.values,
              marks.map((mask) => mask || 2 ** size - 1),
              undefined,
              variant,
            );
            expect(steps(seen, { technique: step.technique }).steps.map(effect)).toContainEqual(effect(step));
          }
          game.move({ kind: "step", ...step });
        }
      },
    ),
    { numRuns: 12 },
  );
});
