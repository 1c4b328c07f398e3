import fc from "fast-check";
import { expect, test } from "vitest";
import { explain, generate, parse, rate, SAMPLES, solve, TECHNIQUES } from "../../index.js";
import { CLASSIC_LADDER } from "./finders.js";
import { Position } from "./position.js";

/** Puzzles from our generator whose hardest step is the technique. */
const NEEDS = {
  "hidden single": "...3...78.2..8.5.34.8..1...694.....5.....8.49..15.....1....23....94....1......924",
  "direct pointing": "5...47.9.379..8...4....6.5..98.....1...8.45..........7......3..1.4...9...2...1..8",
  "direct hidden pair": "36..........69...7..7..3......5...2.9.82.........8..65..9.7..4....4.6.531...5....",
  "naked single": "41..92......3..1.......8..9......2......8...39.3.54.6..6....7........48579......2",
  "direct hidden triple": "..8..9..5...78...21.65......5..7..........524.....26.9......2.39.........713.6...",
  pointing: "8...9..4...746.8.2..93...1..45....2.........9.76...5...8..3.....52..9..8...6...5.",
  claiming: "4..86....6..4..9..9.7...........8..3....2.....5....7.1..9..32..2...5.3......1.579",
  "naked pair": "...35.64...9.2.8...2........7.9.5.2...2.....1.5..1.78...6..79.45...9...3..3......",
  "X-Wing": "..75...63.....9.1.....4.5..4...5....7.1.8......8...2.5..2....9....31..28.8....6..",
  "hidden pair": "..4........5..3.7...6.2..54.....78.6.68..9..........2..8..52...571..63......3.7..",
  "naked triple": "....53....7..9..4...1.....3.9.5.7..2....6.4...2..1...6...3....8..9..2.7..45..9...",
  swordfish: "9.2..7.......1..9...5.43..6.....214.....6........95...58....2..6.98..3...3..2...9",
  "hidden triple": "..8....7.......3..3..6..49..4..6..2.....73.....3....8...7.2....13.5.....6...9..42",
  skyscraper: "....41..71.85274.....8.......4..........8.75..9..76...2....3...9.....6...3.7..89.",
  "two-string kite": "78...9.2...51....3...4....7..3...8.....5....191..8.......65....56.......8....3..4",
  "turbot fish": "....41..71.85274.....8.......4..........8.75..9..76...2....3...9.....6...3.7..89.",
  "XY-Wing": ".6..7....81..4..69....8.....4...38...7..64..3.9.2..1..2.4...5.......8...6....5.21",
  "XYZ-Wing": "3.7....2.......4319......65.7...38.....5.2......6....9....6...4..5.8...272.1.....",
  "unique rectangle": "...3...7..2..8.5.34.8..1...694.....5.....8..9..15.....1....23....94...........924",
  "unique loop": ".34..6......5.92..7...8...52.8..7..6.........1...5..2.8..4...7...9...3.1.7.....59",
  "naked quad": "..3......98...15.3......62.2......5.168...4........176..46.8..9.1..........7.3...",
  "X-chain": "..27..98.56...2...97......6...9..86..3....2.51.........2...6..4...154............",
  "WXYZ-Wing": ".8..2....396..7...25.4........19.5..5......4..6.3.52...47....1.9..............826",
  BUG: "2.49.....36.....5.........1.4..81.6..8....5.......6.9....19..73.27.5......17.....",
  "VWXYZ-Wing": ".....62.1.7....4...3.5.........9...3.5.3...7......814...7.1.82.9..834..5.........",
  "UVWXYZ-Wing": "2.....9.348..3....1.9...2.....9.6.12.5.8...3.......4.......71....4......9..3.156.",
  "XY-cycle": "6...92......8.....7......53..6....9..34.8.2..1.....8.498.26.1......7..6......8...",
  "alternating cycle": "....7....3...9645...8..13...1....8.5..9..3.......19..47...4.91.8........5......4.",
  "XY-chain": "..6.....9..2.4.5..4.....728.5...79.....8.2..59...1..4....9...3..48.732......2....",
  "alternating chain": "...3...8.21..5.43..3......9.7....6..45..2..78.2.6..1.....71.8.........1...7.98.5.",
  Nishio: "...2.63..1....4....67.1....972....8....6.....48....12...5..3.97...4..2...2...7...",
  "multiple forcing chains": "15.6.784.6..1....7..9...2..........8.479.....3.....6...9...1.8.73.........65..7.9",
  "dynamic forcing chains": "...92..7.5..........8.4...2.86....97.4.......9....6.1.43.8.......739...4.5..7.1..",
  "aligned pair exclusion": ".8..6...2..3214..6.6..78.5..2..8631.6..13...931.5.....756.....1...6.19....1.....4",
  "TUVWXYZ-Wing": "...69....2.7..5.4..9.8....2.......7.5....9.....32..41...6.435..3.9..........6...7",
};

function expectSound({ placements, eliminations, text }, solution) {
  const isTrue = (candidate) => solution.at(candidate) === candidate.digit;
  expect(placements.length + eliminations.length, text).toBeGreaterThan(0);
  expect(placements.every(isTrue) && !eliminations.some(isTrue), text).toBe(true);
  expect(text).not.toMatch(/undefined|NaN| {2}/);
}

test.each(Object.entries(NEEDS))("%s is found, and its puzzle explained soundly", (technique, puzzle) => {
  const { solved, steps } = explain(puzzle);
  const solution = parse(solve(puzzle).solution);
  expect([solved, steps.map((step) => step.technique)]).toEqual([true, expect.arrayContaining([technique])]);
  for (const step of steps) expectSound(step, solution);
});

test("every finder is sound wherever it is tried, and rests only on candidates that are there", () => {
  const found = new Set();
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(6, 9, 9, 9), fc.nat(12), (seed, size, taken) => {
      const board = generate({ seed, size });
      const [position, solution] = [new Position(board, true), parse(solve(board).solution)];
      for (const step of explain(board).steps.slice(0, taken)) position.apply(step);
      for (const { find } of CLASSIC_LADDER) {
        for (const step of [...find(position)].slice(0, 6)) {
          found.add(step.technique);
          expectSound(step, solution);
          const shown = [...step.candidates, ...step.eliminations, ...step.links.flatMap(({ from, to }) => [from, to])];
          expect(shown.every(({ row, column, digit }) => position.has(row * size + column, digit))).toBe(true);
        }
      }
    }),
    { numRuns: 60 },
  );
  expect(TECHNIQUES.filter((technique) => !found.has(technique) && !(technique in NEEDS))).toEqual([]);
});

test("with several solutions, no step leans on uniqueness, and there is no rating", () => {
  const solution = solve(SAMPLES[0]).solution;
  fc.assert(
    fc.property(fc.shuffledSubarray([...Array(81).keys()], { minLength: 50, maxLength: 54 }), (holes) => {
      const puzzle = [...solution].map((digit, square) => (holes.includes(square) ? "." : digit)).join("");
      fc.pre(solve(puzzle).status === "multiple");
      const { solved, steps } = explain(puzzle);
      for (const step of steps) for (const each of [solution, solve(puzzle).solution]) expectSound(step, parse(each));
      expect([solved, rate(puzzle)]).toEqual([false, { status: "multiple" }]);
    }),
    { numRuns: 25 },
  );
});

test.each([
  ["naked single", 2.3, "medium"],
  ["X-Wing", 3.2, "hard"],
  ["XYZ-Wing", 4.4, "expert"],
  ["aligned pair exclusion", 6.2, "diabolical"],
])("%s is rated %d, %s", (hardest, rating, level) => {
  expect(rate(NEEDS[hardest])).toEqual({ status: "rated", rating, level, hardest });
});
