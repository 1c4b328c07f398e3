import fc from "fast-check";
import { expect, test } from "vitest";
import { analyse, generate, solve } from "../../index.js";
import { decide } from "./decide.js";
import { likeliestPuzzles } from "./search.js";

const PUZZLE = generate({ seed: 1, symmetry: "none" });
const GIVENS = [...PUZZLE.values];
const SOLUTION = Array.from(solve(PUZZLE).solution, Number);
const [GIVEN, BLANK] = [GIVENS.findIndex(Boolean), GIVENS.indexOf(0)];
const INK = { background: [200, 200, 200], colour: [30, 30, 30], contrast: 170, noise: 3, weight: 4 };

const chancesOf = (shares) => Array.from({ length: 10 }, (_, digit) => shares[digit] ?? 1e-6);
function seen(shares, handwritten = -9) {
  const chances = chancesOf(shares);
  return { chances, digit: chances.indexOf(Math.max(...chances)), handwritten, ink: INK };
}
const decideWith = (square, other) => decide(GIVENS.map((digit) => seen({ [digit]: 1 })).with(square, other));

test("the solver corrects a digit that clashes, with no question", () => {
  const clashing = GIVENS.findLast((digit, square) => digit && square < 9);
  const decision = decideWith(GIVEN, seen({ [clashing]: 0.8, [GIVENS[GIVEN]]: 0.2 }));
  expect(decision).toEqual({ givens: GIVENS, digits: GIVENS, unsure: [], isSound: true });
});

test("a faint given is asked about, though the puzzle has one solution without it", () => {
  expect(decideWith(BLANK, seen({ 0: 0.9, [SOLUTION[BLANK]]: 0.1 })).unsure).toEqual([BLANK]);
});

test("a given that only the solver asks for is asked about", () => {
  const spare = analyse(PUZZLE).redundant.map(({ row, column }) => 9 * row + column);
  const needed = GIVENS.findIndex((digit, square) => digit && !spare.includes(square));
  const decision = decideWith(needed, seen({ 0: 0.99, [GIVENS[needed]]: 0.01 }));
  expect(decision).toMatchObject({ givens: GIVENS, unsure: [needed] });
});

test("clear handwriting is a player's digit, right or wrong, and unclear handwriting is asked about", () => {
  const [right, wrong] = [SOLUTION[BLANK], (SOLUTION[BLANK] % 9) + 1];
  for (const digit of [right, wrong]) {
    const decision = decideWith(BLANK, seen({ [digit]: 1 }, 9));
    expect(decision).toMatchObject({ givens: GIVENS, digits: GIVENS.with(BLANK, digit), unsure: [] });
  }
  expect(decideWith(BLANK, seen({ [wrong]: 0.7, [right]: 0.3 }, 9)).unsure).toEqual([BLANK]);
});

test("the search finds what trying every reading finds", () => {
  const guess = fc.record({ digit: fc.nat(9), share: fc.integer({ min: 5, max: 95 }) });
  const doubts = fc.uniqueArray(fc.tuple(fc.nat(80), guess), { selector: ([square]) => square, maxLength: 5 });
  const isSound = (digits) => {
    try {
      return solve(digits).status === "unique";
    } catch {
      return false;
    }
  };
  fc.assert(
    fc.property(doubts, (list) => {
      const chances = GIVENS.map((digit) => chancesOf({ [digit]: 1 }));
      let readings = [GIVENS];
      for (const [square, { digit, share }] of list) {
        chances[square] = chancesOf({ [digit]: share / 100, [GIVENS[square]]: 1 - share / 100 });
        readings = readings.flatMap((reading) => [reading, reading.with(square, digit)]);
      }
      const chanceOf = (digits) => digits.reduce((product, digit, square) => product * chances[square][digit], 1);
      const best = Math.max(...readings.filter(isSound).map(chanceOf));
      expect(chanceOf(likeliestPuzzles(chances)[0].givens) / best).toBeCloseTo(1);
    }),
    { seed: 1, numRuns: 50 },
  );
});
