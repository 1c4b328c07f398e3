// The clues that are no plain line, against their `holds` on whole grids, and grids with no boxes.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Board, check, clueFault, count, draw, explain, format, parse, solve, statements, steps } from "../../index.js";
import { narrowed } from "../constraint.js";
import { bitOf } from "../digits.js";
import { CLUE_RULES } from "./list.js";
import { range } from "./rule.js";

/** Every grid of side 4 whose rows and columns hold each digit once. */
function latinSquares(digits = []) {
  const at = digits.length;
  if (at === 16) return [digits];
  const fits = (digit) =>
    digits.every((own, other) => own !== digit || (other >> 2 !== at >> 2 && other % 4 !== at % 4));
  return [1, 2, 3, 4].filter(fits).flatMap((digit) => latinSquares([...digits, digit]));
}
const LATIN = latinSquares();
const BOXED = LATIN.filter((digits) => digits[0] !== digits[5] && new Board(digits).isSolved);
const NINE = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

const boardOf = (size, variant) =>
  new Board(Array(size * size).fill(0), undefined, undefined, { rules: [], clues: [], ...variant });

function obeys(digits, clue) {
  const [size, rule] = [Math.sqrt(digits.length), CLUE_RULES.get(clue.kind)];
  const digitsOn = ({ squares }) => squares.map(({ row, column }) => digits[row * size + column]);
  return (rule.spread?.(clue, size, [clue]) ?? [clue]).every((each) => rule.holds(digitsOn(each), each, size));
}

function cluesOf(kind, size) {
  const square = fc.nat(size * size - 1).map((at) => ({ row: Math.floor(at / size), column: at % size }));
  const some = (minLength, maxLength) => fc.uniqueArray(square, { minLength, maxLength, selector: JSON.stringify });
  const grouped = (group) =>
    fc
      .array(group, { minLength: 2, maxLength: 3 })
      .map((groups) => ({ squares: groups.flat(), groups: groups.map(({ length }) => length) }));
  const even = fc.integer({ min: 1, max: 3 }).chain((length) => grouped(some(length, length)));
  const rows = (row, length) => fc.array(row, { minLength: length, maxLength: length });
  const paired = fc.record({ squares: some(2, 3), table: rows(fc.subarray(range(size).map((at) => at + 1)), size) });
  const state = fc.tuple(fc.nat(1), rows(fc.nat(3), size)).map((row) => row.flat());
  const parts = {
    clone: even,
    "same-digits": even,
    "equal-sums": grouped(some(1, 3)),
    sum: fc.record({ squares: fc.array(square, { minLength: 1, maxLength: 4 }), numbers: rows(fc.nat(16), 1) }),
    lunchbox: fc.record({ squares: some(2, Math.min(size, 6)), numbers: rows(fc.nat(size + 2), 1) }),
    "counting-circles": fc.record({ squares: some(1, 8) }),
    pairs: paired,
    "all-pairs": paired,
    machine: fc.record({ squares: fc.array(square, { minLength: 1, maxLength: 4 }), table: rows(state, 3) }),
  };
  return (parts[kind] ?? fc.record({ squares: some(1, 3) }))
    .map((part) => ({ kind, numbers: [], ...part }))
    .filter((clue) => !clueFault(clue, size));
}

const KINDS = `clone same-digits equal-sums sum lunchbox counting-circles pairs all-pairs machine minimum maximum
  row-index column-index`.split(/\s+/);

test.each(KINDS)("%s leaves just the 4x4 grids that obey it, with boxes or none, after its one-line form", (kind) => {
  const counts = new Set();
  fc.assert(
    fc.property(cluesOf(kind, 4), fc.boolean(), (clue, hasBoxes) => {
      const board = boardOf(4, { clues: [clue], rules: hasBoxes ? [] : ["no-boxes"] });
      const back = parse(format(board));
      expect(back.variant).toEqual(board.variant);
      const { length } = (hasBoxes ? BOXED : LATIN).filter((digits) => obeys(digits, clue));
      expect(count(back, { limit: 1000 }).count).toBe(length);
      counts.add(length);
    }),
    { numRuns: 16 },
  );
  expect(counts.size).toBeGreaterThan(2);
});

test.each(KINDS)("%s keeps a 9x9's digits among others if they obey it, and clashes if they do not", (kind) => {
  const relabellings = fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7, 8, 9], { minLength: 9 });
  const extras = fc.array(fc.oneof(fc.constant(0), fc.nat(511)), { minLength: 81, maxLength: 81 });
  const verdicts = new Set();
  fc.assert(
    fc.property(cluesOf(kind, 9), relabellings, extras, (clue, labels, others) => {
      const digits = Array.from(NINE, (symbol) => labels[symbol - 1]);
      const board = new Board(digits, undefined, undefined, { rules: [], clues: [clue] });
      verdicts.add(board.isSolved);
      expect(board.isSolved).toBe(obeys(digits, clue));
      for (const each of board.isSolved ? board.grid.constraints : []) {
        const masks = each.squares.map((at) => bitOf(digits[at]) | others[at]);
        expect(narrowed(each, masks).every((mask, at) => mask & bitOf(digits[each.squares[at]]))).toBe(true);
      }
    }),
    // Random groups seldom match.
    { numRuns: CLUE_RULES.get(kind).hasGroups ? 200 : 80, seed: 1 },
  );
  expect(verdicts.size).toBe(2);
});

/** Empties each square in turn, unless the puzzle would then have another solution. */
const dug = (full) =>
  full.values.reduce((board, _, at) => {
    const fewer = board.with({ row: Math.floor(at / full.size), column: at % full.size }, 0);
    return count(fewer, { limit: 2 }).count === 1 ? fewer : board;
  }, full);

test.each(KINDS)("hints for a puzzle with %s and no boxes are sound, and speak of the clue but of no box", (kind) => {
  const digits = Array.from("246135513624462351135462624513351246", Number);
  const clues = fc.sample(cluesOf(kind, 6), { numRuns: 300, seed: 1 }).filter((clue) => obeys(digits, clue));
  const puzzle = dug(new Board(digits, undefined, undefined, { rules: ["no-boxes"], clues: clues.slice(0, 6) }));
  const { steps: taken } = explain(puzzle);
  const isTrue = ({ row, column, digit }) => digits[row * 6 + column] === digit;
  expect(taken.flatMap(({ placements }) => placements).filter((placed) => !isTrue(placed))).toEqual([]);
  expect(taken.flatMap(({ eliminations }) => eliminations).filter(isTrue)).toEqual([]);
  const told = JSON.stringify(taken).toLowerCase();
  expect(told).not.toMatch(/\bbox|region/);
  expect(puzzle.grid.constraints.some(({ source }) => told.includes(source.label))).toBe(true);
});

test.each([
  ["maximum: r1c3", false],
  ["maximum: r1c1; maximum: r2c1", false],
  ["maximum: r2c2; maximum: r3c2", true],
  ["minimum: r3c1", true],
  ["column-index: r1c1", false],
  ["column-index: r3c1", true],
  ["row-index: r1c2", false],
  ["row-index: r2c3", true],
  ["lunchbox 4: r1c2 r1c3 r1c4", true],
  ["same-digits: r1c2 r2c7 r1c3 / r4c9 r1c3 r2c8", false],
])("whether a known grid obeys %s", (fields, isObeyed) => {
  const { variant } = parse(`${".".repeat(81)}; ${fields}`);
  expect(new Board(Array.from(NINE, Number), undefined, undefined, variant).isSolved).toBe(isObeyed);
});

test("a step under global entropy speaks of one block", () => {
  const found = steps(`12.......4${".".repeat(71)}; rule: global-entropy`).steps;
  const step = found.find(({ technique }) => technique === "clue deduction");
  expect(step.squares).toHaveLength(4);
  expect(step.text).toMatch(/^The 2x2 block at .* r2c2 /);
});

test("under global entropy, each 2x2 block has all three thirds", () => {
  const { constraints } = boardOf(9, { rules: ["global-entropy"] }).grid;
  expect(new Set(constraints.map(({ squares }) => String(squares))).size).toBe(64);
  expect(constraints.at(-1).squares).toEqual([70, 71, 79, 80]);
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 4, maxLength: 4 }), (digits) => {
      const thirds = new Set(digits.map((digit) => Math.ceil(digit / 3)));
      expect(narrowed(constraints[0], digits.map(bitOf)).includes(0)).toBe(thirds.size < 3);
    }),
  );
});

test.each([
  ["clone: r1c1 r1c2", /two groups or more/],
  ["clone: r1c1 r1c2 / r3c3", /as many squares each, not 2, 1/],
  ["clone: r1c1 / / r3c3", /two groups or more/],
  ["clone: r1c1 r1c1 / r3c3 r3c4", /r1c1 twice/],
  ["cage: r1c1 / r3c3", /as one group/],
  ["thermo: r1c1 r1c2 = 1", /takes no table/],
  ["pairs: r1c1 r1c2", /needs a table/],
  ["pairs: r1c1 r1c2 = 1 / 2 / 3", /each of 4 digits, not 3/],
  ["pairs: r1c1 r1c2 = 1 / 2 / 3 / 5", /has 5/],
  ["pairs: r1c1 r1c2 = a > b", /not a row of a table/],
  ['pairs: r1c1 r1c2 = 1 / 2 / 3 / 4 "same', /no closing quote/],
  ["machine: r1c1 = 1 1 1 1 2", /state 1 of the machine/],
  ["rule: no-boxes; region-sum: r1c1 r1c2 r1c3", /needs boxes or regions/],
  ["fog: r5c5", /off the grid/],
])("%s is refused", (fields, message) => expect(() => parse(`${".".repeat(16)}; ${fields}`)).toThrow(message));

const EVERY_ROW = range(16).map((at) => `r${at + 1}`);

test.each([
  ["machine", `: ${EVERY_ROW} = ${Array(1300).fill("1 ".repeat(17)).join("/")}`, 1],
  ["all-pairs", `: ${EVERY_ROW} = ${Array(16).fill("1").join("/")}`, 5],
  ["sum-line", ` 99: ${EVERY_ROW}`, 13],
  ["row-index", `: ${EVERY_ROW}`, 40],
])("a short text that asks for huge tables of %s is refused", (kind, rest, copies) =>
  expect(() => parse(".".repeat(256) + `; ${kind}${rest}`.repeat(copies))).toThrow(
    expect.objectContaining({ code: "too-large", message: expect.stringContaining(`"${kind}" at r1c1`) }),
  ),
);

test.each(["fog:", "fog: r1c1 r2c2", 'pairs: r1c1 r1c2 = 2 3 / - / 1 / 4 "a "b": c/d = e"', "rule: no-boxes"])(
  "%s comes back from a line and from a grid",
  (field) => {
    const line = `1${".".repeat(15)}; ${field}`;
    for (const to of ["line", "grid"]) expect(format(parse(format(parse(line), { to })))).toBe(line);
  },
);

test.each([5, 7, 8, 10])("a grid with no boxes may have a side of %i", (size) => {
  const board = boardOf(size, { rules: ["no-boxes"] }).with({ row: 0, column: 0 }, 1);
  for (const to of ["line", "grid"]) expect(format(parse(format(board, { to })))).toBe(format(board));
  expect(solve(board).status).toBe("multiple");
});

test("with no boxes, a digit may repeat in one, and nothing speaks of one or draws one", () => {
  const puzzle = parse("123.2..........3; rule: no-boxes");
  expect(puzzle.clashes()).toEqual([]);
  expect(puzzle.peers({ row: 0, column: 0 })).toHaveLength(6);
  expect(draw(puzzle).shapes.find(({ role }) => role === "region-edge").d).toBe("M0 0h4v4H0z");
  expect(statements(puzzle)).toContain("There are no boxes: only rows and columns hold every digit once.");
  const { status, solution } = solve(puzzle);
  expect([status, check(puzzle, solution).verdict]).toEqual(["unique", "right"]);
  const offered = steps(puzzle).steps;
  expect(new Set(offered.map(({ text }) => text)).size).toBe(offered.length);
  expect(JSON.stringify([explain(puzzle).steps, offered])).not.toMatch(/box|region/);
});

test("regions make the rule of no boxes needless", () => {
  expect(parse(`${".".repeat(16)}; regions: AAABCABBCCDBCDDD; rule: no-boxes`).variant.rules).toEqual([]);
});
