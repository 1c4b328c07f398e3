import fc from "fast-check";
import { expect, test } from "vitest";
import { Board, explain, Game, generate, hint, parse, RULE_TECHNIQUES, rate, solve, survey } from "../../../index.js";
import { maskOf } from "../../../model/digits.js";
import { regionsOf } from "../../../model/grid.js";
import { CLUE_RULES, GRID_RULES } from "../../../model/rules/list.js";
import { clueFault } from "../../../model/variant-faults.js";
import { takeSteps, worthTrying } from "../ladder.js";
import { ladderOf, nextStep } from "../next-step.js";
import { Position } from "../position.js";
import { cageConflicts } from "./conflicts.js";

const SIZE = 6;
const EMPTY = ".".repeat(SIZE * SIZE);
const JIGSAW = "AAAABBAACBBBCCCDDBCCDDDFEEEDFFEEEFFF";
const at = (square) => ({ row: Math.floor(square / SIZE), column: square % SIZE });
const sum = (digits) => digits.reduce((all, digit) => all + digit, 0);
const upTo = (length) => [...Array(length).keys()];

const walk = fc
  .tuple(fc.nat(35), fc.array(fc.constantFrom(1, -1, SIZE, -SIZE), { minLength: 1, maxLength: 3 }))
  .map(([from, moves]) => {
    const squares = [from];
    for (const move of moves) {
      const next = squares.at(-1) + move;
      const isBeside = Math.abs(move) === SIZE || at(next).row === at(squares.at(-1)).row;
      if (next >= 0 && next < 36 && isBeside && !squares.includes(next)) squares.push(next);
    }
    return squares;
  });

/** A pill that begins with 1, and an arrow through a 6, a 4 and the pill's other digit. */
function pillArrowIn(solution) {
  const first = solution.findIndex((digit, square) => digit === 1 && square % SIZE < SIZE - 1);
  const squares = [first, first + 1];
  for (const digit of [6, 4, solution[first + 1]])
    squares.push(solution.findIndex((each, square) => each === digit && !squares.includes(square)));
  return squares;
}

/** A clue of a kind near a walk, if the solution obeys one there. */
function clueOn(kind, path, solution, regions) {
  const { row, column } = at(path[0]);
  const corner = Math.min(row, 4) * SIZE + Math.min(column, 4);
  const squares =
    {
      sandwich: upTo(SIZE).map((each) => row * SIZE + each),
      quad: [0, 1, SIZE, SIZE + 1].map((step) => corner + step),
      "little-killer": upTo(column + 1).map((each) => each * SIZE + column - each),
      "pill-arrow": pillArrowIn(solution),
      palindrome: [path[0], solution.lastIndexOf(solution[path[0]])],
    }[CLUE_RULES.get(kind).shape === "side" ? "sandwich" : kind] ?? path.slice(0, CLUE_RULES.get(kind).squares[1]);
  const digits = squares.map((square) => solution[square]);
  const [from, to] = [digits.indexOf(1), digits.indexOf(SIZE)].sort();
  const numbers =
    {
      cage: [sum(digits)],
      "little-killer": [sum(digits)],
      sandwich: [sum(digits.slice(from + 1, to))],
      quad: digits.slice(1),
      whisper: [2],
      sum: [sum(digits)],
      lunchbox: [0],
      lockout: [1],
      "sum-line": [sum(digits) / (sum(digits) % 2 ? 1 : 2)],
      skyscraper: [digits.filter((digit, place) => digit === Math.max(...digits.slice(0, place + 1))).length],
      "hidden-skyscraper": [digits.find((digit, place) => digit < digits[place - 1])],
      "x-sum": [sum(digits.slice(0, digits[0]))],
      "numbered-room": [digits[digits[0] - 1]],
    }[kind] ?? [];
  const rule = CLUE_RULES.get(kind);
  const clue = { kind, squares: squares.map(at), numbers };
  const fits =
    new Set(squares).size === squares.length && squares.length >= rule.squares[0] && squares.length <= rule.squares[1];
  return fits && !clueFault(clue, SIZE) && rule.holds(digits, clue, SIZE, regions) ? [clue] : [];
}

/** A board with few givens, and one of its solutions. */
function puzzleOf(base, kinds, walks, first, givens) {
  const start = parse(`${first}${EMPTY.slice(1)}; ${base}`);
  const outcome = solve(start);
  fc.pre(outcome.status !== "none" && !(base.includes("no-boxes") && kinds.includes("region-sum")));
  const solution = [...outcome.solution.slice(0, 36)].map(Number);
  const clues = walks
    .flatMap((path, index) =>
      clueOn(kinds[index % kinds.length], path, solution, regionsOf(SIZE, start.variant.regions)),
    )
    .slice(0, 14);
  const values = solution.map((digit, square) => (givens.includes(square) ? digit : 0));
  return [new Board(values, undefined, undefined, { ...start.variant, clues }), solution];
}

test("no step is unsound, whatever the rules, and every technique of the rules is met", () => {
  const bases = [
    "title: Plain",
    `regions: ${JIGSAW}`,
    ...[...GRID_RULES.keys()].filter((name) => !GRID_RULES.get(name).fault?.(SIZE)).map((name) => `rule: ${name}`),
  ];
  // A clue with groups, a table or squares beyond its own is not found by a walk.
  const kinds = [...CLUE_RULES.values()].flatMap((rule) =>
    rule.hasGroups || rule.hasTable || rule.spread ? [] : rule.name,
  );
  const [walks] = fc.sample(fc.array(walk, { minLength: 60, maxLength: 60 }), { numRuns: 1, seed: 1 });
  const examples = kinds.map((kind) => [[bases[0], [kind], walks, 1, [3, 14, 25]], 2]);
  const [techniques, met] = [new Set(), new Set()];
  const puzzles = fc.tuple(
    fc.oneof(fc.constantFrom(...bases.slice(0, 2)), fc.constantFrom(...bases)),
    fc.oneof(fc.constant(["cage"]), fc.shuffledSubarray(kinds, { minLength: 1, maxLength: 6 })),
    fc.array(walk, { minLength: 60, maxLength: 60 }),
    fc.integer({ min: 1, max: SIZE }),
    fc.array(fc.nat(35), { maxLength: 7 }),
  );
  fc.assert(
    fc.property(puzzles, fc.nat(20), (parts, taken) => {
      const [board, solution] = puzzleOf(...parts);
      for (const { kind } of board.variant.clues) met.add(kind);
      const isTrue = ({ row, column, digit }) => solution[row * SIZE + column] === digit;
      const expectSound = ({ technique, placements, eliminations, where, text }) => {
        techniques.add(technique);
        const changes = placements.length + eliminations.length;
        expect(changes > 0 && placements.every(isTrue) && !eliminations.some(isTrue), text).toBe(true);
        expect(`${where} ${text}`).not.toMatch(/undefined|NaN| {2}| [,.]/);
      };
      const isUnique = solve(board).status === "unique";
      const start = new Position(board, isUnique);
      const steps = takeSteps(start, { next: () => nextStep(start, 3.9), inWords: true });
      steps.forEach(expectSound);
      const position = new Position(board, isUnique);
      for (const step of steps.slice(0, taken)) position.apply(step);
      for (const { find } of ladderOf(board.grid)) {
        const [step] = find(position);
        if (step) expectSound(step);
      }
    }),
    { numRuns: 20 + examples.length, examples },
  );
  // Scattered cages seldom cover a unit, as the rule of 45 needs.
  for (const seed of [1, 2, 3]) {
    const killer = generate({ rules: ["killer"], seed });
    const { solution } = solve(killer);
    const isTrue = ({ row, column, digit }) => solution[row * 9 + column] === String(digit);
    for (const { technique, placements, eliminations, text } of explain(killer).steps) {
      techniques.add(technique);
      expect(placements.every(isTrue) && !eliminations.some(isTrue), text).toBe(true);
    }
  }
  expect([
    ...kinds.filter((kind) => !met.has(kind)),
    ...RULE_TECHNIQUES.filter((name) => !techniques.has(name)),
  ]).toEqual([]);
});

test.each([
  [
    "cage 4: r1c1 r1c2",
    "The 4 cage at r1c1 needs 2 different digits, which can only be 1+3. So r1c1 and r1c2 can only be 1 or 3.",
  ],
  [
    "zipper: r1c1 r1c2 r1c3 r1c4 r1c5",
    "The zipper from r1c1 tells us that each two digits equally far from its middle add up to the middle digit: r1c3 = r1c1 + r1c5. So r1c3 must be at least 3, and r1c1 and r1c5 at most 5.",
  ],
  [
    "v: r1c1 r1c2",
    "The V between r1c1 and r1c2 tells us that its digits add up to 5. So r1c1 and r1c2 must be at most 4.",
  ],
  [
    "cage 10: r1c1 r1c2 r1c3; cage 7: r1c4 r1c5",
    "Row 1 adds up to 21. The cages wholly inside it make 17. The rest is what they leave over: r1c6 is 4.",
  ],
  [
    `regions: ${JIGSAW}; rule: falling-diagonal; odd: r1c1`,
    "The grey circle in r1c1 tells us that its digit is odd. So r1c1 must be 1, 3 or 5.",
  ],
])("%s is put into words", (fields, text) => {
  expect(explain(`${EMPTY}; ${fields}`).steps.map((step) => step.text)).toContain(text);
});

test("a step on a diagonal shows its squares", () => {
  const [step] = explain("1....2....3.....; rule: falling-diagonal").steps;
  expect([step.where, step.units, step.squares.length]).toEqual(["Look at the falling diagonal.", [], 4]);
});

test("a rectangle is no unique rectangle when a clue can tell its two fillings apart", () => {
  const givens = "...3...7..2..8.5.34.8..1...694.....5.....8..9..15.....1....23....94...........924";
  const { steps } = explain(givens);
  const index = steps.findIndex(({ technique }) => technique === "unique rectangle");
  const isFoundWith = ({ row, column }) => {
    const board = parse(`${givens}; cage: r${row + 1}c${column + 1}`);
    const position = new Position(board, true);
    for (const step of steps.slice(0, index)) position.apply(step);
    const method = ladderOf(board.grid).find(({ rating }) => rating === 4.5);
    return [...method.find(position)].some(({ text }) => text === steps[index].text);
  };
  expect([isFoundWith({ row: 0, column: 3 }), isFoundWith(steps[index].squares[0])]).toEqual([true, false]);
});

const KILLER = `1${".".repeat(15)}; cage 3: r1c1 r1c2; cage 4: r1c3 r2c3; cage 6: r1c4 r2c4; cage 5: r2c1 r3c1; cage 7: r2c2 r3c2; cage 5: r4c1 r4c2`;

test("a killer has a level of its own scale, and hints alone win it", () => {
  expect(rate(KILLER)).toMatchObject({ status: "rated", level: "easy", scale: "rules" });
  const game = Object.assign(new Game(KILLER), { strict: true });
  for (let asked = 0; asked < 100 && !game.isWon; asked++) game.move({ kind: "step", ...hint(game).step });
  expect(game.isWon).toBe(true);
});

test("solving without words takes the same steps", () => {
  const changes = ({ technique, rating, placements, eliminations }) => [technique, rating, placements, eliminations];
  const position = new Position(parse(KILLER), true);
  expect(takeSteps(position, { next: () => nextStep(position) }).map(changes)).toEqual(
    explain(KILLER).steps.map(changes),
  );
});

test("a survey leaves out what a clue forbids", () => {
  expect(survey(KILLER).legalMoves[2]).toEqual([3]);
});

test("a cage conflict passes over a set in which a digit has no place left", () => {
  const { values, variant } = parse(`${".".repeat(81)}; cage 17: r1c1 r1c2 r1c3 r1c4 r1c5`);
  // In 1+2+3+4+7, the first square must take 1 and the second 2, and no other takes 3.
  const notes = [
    [1, 3, 5],
    [2, 3, 6],
    [4, 5, 6, 7],
    [4, 5, 7],
    [4, 6, 7],
  ];
  const marks = Object.assign(Array(81).fill(511), notes.map(maskOf));
  const position = new Position(new Board(values, marks, undefined, variant));
  expect([...cageConflicts(position)]).toEqual([]);
});

test("with several solutions, a puzzle with rules is not put to trials", () => {
  const killer = generate({ rules: ["killer"], seed: 1 });
  const trials = (isUnique) =>
    worthTrying(new Position(killer, isUnique), ladderOf(killer.grid)).filter(({ isTrial }) => isTrial);
  expect([trials(true).length, trials(false).length]).toEqual([7, 0]);
  const halves = upTo(32).map(
    (half) =>
      `cage 68: ${upTo(8)
        .map((at) => `r${(half >> 1) + 1}c${8 * (half % 2) + at + 1}`)
        .join(" ")}`,
  );
  expect(hint([".".repeat(256), ...halves].join("; ")).status).toBe("multiple");
});
