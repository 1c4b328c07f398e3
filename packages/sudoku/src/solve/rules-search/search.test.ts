import fc from "fast-check";
import { expect, test } from "vitest";
import { searchRulesPlainly } from "../../../test/plain-rules.js";
import { Board } from "../../model/board.js";
import { along, narrowed, weightedSum } from "../../model/constraint.js";
import { bitOf, digitsOf } from "../../model/digits.js";
import { boxOf, buildGrid, regionsOf } from "../../model/grid.js";
import { CLUE_RULES, GRID_RULES } from "../../model/rules/list.js";
import { range, total } from "../../model/rules/rule.js";
import { gridFor } from "../../model/variant-grid.js";
import { classCounts, classedSquares } from "./classes.js";
import { impliedBy, withSharedPeers } from "./implied.js";
import { startTwin } from "./kernel.generated.js";
import { RulesKernel, searchOn, searchRules, seeCandidates, seeOn } from "./search.js";

/** A full grid, and regions that it obeys: the boxes (or rows), with some squares of the same digit traded. */
function filled(size, random) {
  const box = size % boxOf(size).rows === 0 ? boxOf(size) : { rows: 1, columns: size };
  const names = range(size).map((at) => at + 1);
  for (const at of range(size)) names.push(...names.splice(random(size - at), 1));
  const places = range(size * size).map((at) => [Math.floor(at / size), at % size]);
  const digits = places.map(([row, column]) => names[(row * box.columns + Math.floor(row / box.rows) + column) % size]);
  if (box.rows > 1 && Math.sqrt(size * 4) % 1 === 0 && random(2)) return { digits };
  const regions = places.map(([row, column]) => row - (row % box.rows) + Math.floor(column / box.columns));
  for (const _ of range(3)) {
    const one = random(size * size);
    const other = digits.indexOf(digits[one], random(size) * size);
    [regions[one], regions[other]] = [regions[other], regions[one]];
  }
  return { digits, regions };
}

/** A clue that the digits obey, if some tries find one. */
function clueFor(kind, size, { digits, regions }, random) {
  const rule = CLUE_RULES.get(kind);
  for (const _ of range(40)) {
    const [row, column] = [random(size - 1), random(size - 1)];
    const walk = [{ row, column }];
    for (const __ of range(Math.min(rule.squares[1] - 1, 1 + random(6)))) {
      const last = walk.at(-1);
      walk.push({ row: (last.row + random(2)) % size, column: (last.column + size - 1 + random(3)) % size });
    }
    const shapes = {
      sandwich: range(size).map((at) => ({ row, column: at })),
      quad: range(4).map((at) => ({ row: row + (at >> 1), column: column + (at & 1) })),
    };
    const squares = shapes[rule.shape === "side" ? "sandwich" : kind] ?? walk;
    const held = squares.map((square) => digits[square.row * size + square.column]);
    const numbers = {
      cage: random(8) ? [total(held)] : [],
      "little-killer": [total(held)],
      sandwich: [random(3 * size)],
      quad: held.slice(random(4)),
      whisper: [2],
      lockout: [2],
      sum: [total(held)],
      lunchbox: [random(2) * random(2 * size)],
      "sum-line": [size + 1],
      "x-sum": [total(held.slice(0, held[0]))],
    };
    const clue = { kind, squares, numbers: numbers[kind] ?? (rule.shape === "side" ? [1 + random(size)] : []) };
    if (rule.hasGroups) clue.groups = [squares.length >> 1, squares.length - (squares.length >> 1)];
    if (kind === "machine") clue.table = range(3).map(() => [random(2), ...range(size).map(() => random(4))]);
    else if (rule.hasTable) clue.table = range(size).map(() => range(size).flatMap((at) => (random(4) ? at + 1 : [])));
    if (rule.spread) clue.squares = [{ row, column }];
    const [read] = rule.spread?.(clue, size, [clue]) ?? [clue];
    const obeyed = read.squares.map((square) => digits[square.row * size + square.column]);
    const isSound = squares.length >= rule.squares[0] && new Set(squares.map(JSON.stringify)).size === squares.length;
    if (isSound && !rule.fault?.(clue, size) && rule.holds(obeyed, read, size, regionsOf(size, regions))) return [clue];
  }
  return [];
}

const randoms = fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat()))).map((all) => (below) => all.next().value % below);

/** Tries every size in each run. */
function forSizes(sizes, numRuns, attempt) {
  const property = fc.property(randoms, (random) => {
    for (const size of sizes) attempt(size, random);
  });
  fc.assert(property, { numRuns });
}

function puzzleOf(size, kinds, clueCount, random) {
  const { digits, regions } = filled(size, random);
  const clues = range(clueCount).flatMap(() => clueFor(kinds[random(kinds.length)], size, { digits, regions }, random));
  const grid = gridFor(size, { rules: [], clues, regions });
  return { grid, digits };
}

const twin = new RulesKernel(startTwin);

function expectAgreement(grid, masks, limit) {
  const [reports, twinReports] = [[], []];
  const tuned = searchRules(grid, masks, limit, (count) => reports.push(count));
  // Seeds depend on which solution comes first, and on the work that it takes.
  expect(searchOn(twin, grid, masks, limit, (count) => twinReports.push(count))).toEqual(tuned);
  expect(twinReports).toEqual(reports);
  expect(tuned.count).toBe(searchRulesPlainly(grid, masks, limit).count);
  if (tuned.count === 0) return;
  const solved = [...tuned.solution].map((symbol, at) => bitOf(Number.parseInt(symbol, 17)) & masks[at]);
  expect(searchRulesPlainly(grid, solved, 2).count).toBe(1);
}

test.each([...CLUE_RULES.keys()])("with %s clues, it counts as the plain search does, at any size", (kind) => {
  forSizes([4, 5, 6, 7, 9, 12, 16], 1, (size, random) => {
    const { grid, digits } = puzzleOf(size, [kind, kind, "cage"], size, random);
    const masks = digits.map((digit) => (random(size * size) < 12 + 3 * size ? grid.allDigits : bitOf(digit)));
    // Now and then the intended solution is ruled out.
    const [square, isSpoilt] = [masks.indexOf(grid.allDigits), random(3) === 0];
    if (isSpoilt) masks[square] ^= bitOf(digits[square]);
    expectAgreement(grid, masks, 30);
  });
});

test.each([...GRID_RULES.keys()])("with the rule %s, it counts as the plain search does", (rule) => {
  for (const size of [4, 6, 9].filter((side) => !GRID_RULES.get(rule).fault?.(side))) {
    const grid = gridFor(size, { rules: [rule], clues: [] });
    const masks = Array(grid.area).fill(grid.allDigits);
    const { solution = "" } = searchRules(grid, masks, 1);
    for (const [at, symbol] of [...solution].entries())
      if (at < grid.area / 2 - size) masks[at] = bitOf(Number(symbol));
    if (solution || size < 9) expectAgreement(grid, masks, 20);
  }
});

/** A machine of a few states, with some choice, that accepts the digits of some squares. */
function machineFor(size, digits, random) {
  const squares = range(1 + random(7)).map(() => random(Math.min(size * size, 30)));
  const states = 2 + random(5);
  const table = range(states).map(() => range(size).map(() => range(random(3)).map(() => random(states))));
  let end = 0;
  for (const square of squares) {
    const ways = table[end][digits[square] - 1];
    ways[0] ??= random(states);
    [end] = ways;
  }
  const next = (state, digit) => table[state][digit - 1];
  return along(squares, size, { start: 0, next, accepts: (state) => state === end });
}

function weightedFor(size, digits, random) {
  const weights = [1, 1, 1, -1, -1, 2, -3, 10, -10, 100];
  const terms = range(1 + random(9)).map(() => [random(Math.min(size * size, 30)), weights[random(weights.length)]]);
  return weightedSum(terms, total(terms.map(([square, weight]) => weight * digits[square])));
}

function draftOf(size, conditionFor, random) {
  const { digits, regions } = filled(size, random);
  const conditions = range(1 + random(4)).map(() => ({ ...conditionFor(size, digits, random), source: {} }));
  const grid = buildGrid(size, regions, conditions);
  const masks = digits.map((digit, at) => (random(at < 30 ? 5 : size * 2) < 4 ? grid.allDigits : bitOf(digit)));
  if (random(4) === 0) masks[random(size)] = grid.allDigits - 1;
  return { grid, masks };
}

/** Two halves with the same digits. They may share squares, and halves of one square are an equal pair. */
function sameFor(size, digits, random) {
  const first = [...new Set(range(1 + random(6)).map(() => random(Math.min(size * size, 30))))];
  const second = [];
  for (const square of first) {
    const places = range(size * size).filter((at) => digits[at] === digits[square] && !second.includes(at));
    second.push(places[random(Math.min(places.length, 3))]);
  }
  const squares = [...first, ...second];
  return first.length > 1
    ? { kind: "same", squares }
    : { kind: "pair", squares, partners: range(size).map((at) => 1 << at) };
}

const GENERAL = Object.entries({
  "state machines": machineFor,
  "weighted sums": weightedFor,
  "halves of the same digits": sameFor,
});

test.each(GENERAL)("with %s, it counts as the plain search does", (_, conditionFor) => {
  forSizes([4, 5, 6, 9, 16], 6, (size, random) => {
    const { grid, masks } = draftOf(size, conditionFor, random);
    expectAgreement(grid, masks, 60);
  });
});

test.each(GENERAL)("with %s, it sees each candidate that the plain search can complete", (_, conditionFor) => {
  fc.assert(
    fc.property(fc.constantFrom(4, 5, 6), fc.constantFrom(1, 2, 7), randoms, (size, limit, random) => {
      const { grid, masks } = draftOf(size, conditionFor, random);
      const fits = (at, bit) => searchRulesPlainly(grid, masks.with(at, bit), 1).count * bit;
      const wanted = {
        count: searchRulesPlainly(grid, masks, limit).count,
        masks: masks.map((mask, at) => total(digitsOf(mask).map((digit) => fits(at, bitOf(digit))))),
      };
      expect(seeCandidates(grid, masks, limit, () => {})).toEqual(wanted);
      expect(seeOn(twin, grid, masks, limit, () => {})).toEqual(wanted);
    }),
    { numRuns: 12 },
  );
});

test("a long search, which guesses classes of digits and counts them in units, counts the same", () => {
  const rows = range(25).map((at) => Math.floor(at / 5));
  const evenSum = { start: 0, next: (odd, digit) => (odd + digit) % 2, accepts: (odd) => odd === 0 };
  const blocks = [0, 2, 11].map((at) => ({ ...along([at, at + 1, at + 5, at + 6], 5, evenSum), source: {} }));
  const grid = buildGrid(5, rows, blocks);
  const [classed] = classedSquares(grid);
  expect([classed.classes, classCounts(grid, classed).length]).toEqual([[0b01010, 0b10101], 6]);
  expectAgreement(grid, Array(25).fill(31).with(0, 1).with(24, 2), 1e6);
});

test("a long search, in which equal squares share their peers, counts the same", () => {
  const diagonal = range(5).map((at) => ({ row: at, column: (2 * at) % 5 }));
  const rows = range(25).map((at) => Math.floor(at / 5));
  const grid = gridFor(5, {
    rules: [],
    clues: [{ kind: "palindrome", squares: diagonal, numbers: [] }],
    regions: rows,
  });
  expect(withSharedPeers(grid).sight).not.toEqual(grid.sight);
  const masks = range(25).map((at) => (at === 0 ? 1 : at === 1 ? 2 : 31));
  expectAgreement(grid, masks, 1e6);
});

test("every solution obeys what is implied, and a long search that uses it counts the same", () => {
  const kinds = new Set();
  fc.assert(
    fc.property(fc.constantFrom(5, 6, 9, 16), randoms, (size, random) => {
      const { grid, digits } = puzzleOf(size, ["cage", "cage", "little-killer", "arrow"], size < 9 ? 3 : 30, random);
      for (const demand of impliedBy(grid)) {
        kinds.add(demand.kind);
        const held = demand.squares.map((square) => bitOf(digits[square]));
        if (demand.kind !== "leftovers") expect(narrowed(demand, held)).toEqual(held);
        else expect(held.splice(held.length / 2).sort()).toEqual(held.sort());
      }
      if (size === 5) expectAgreement(grid, Array(25).fill(31), 400);
    }),
    { numRuns: 40 },
  );
  expect(kinds).toEqual(new Set(["set", "sum", "leftovers"]));
});

test("it finds the known numbers of Latin squares of side 5, and of 6x6 sudoku X", () => {
  const rows = range(25).map((at) => Math.floor(at / 5));
  expect(searchRules(buildGrid(5, rows, []), Array(25).fill(31), 1e6).count).toBe(161_280);
  const { grid } = new Board(Array(36).fill(0), undefined, undefined, { rules: ["diagonals"], clues: [] });
  expect(searchRules(grid, Array(36).fill(63), 1e6).count).toBe(8640);
});

test("a callback may stop it, or search for itself", () => {
  const grid = gridFor(6, { rules: ["diagonals"], clues: [] });
  const open = Array(36).fill(63);
  const stop = () => {
    throw new Error("stopped");
  };
  expect(() => searchRules(grid, open, 1e6, stop)).toThrow("stopped");
  const inner = new Set();
  expect(searchRules(grid, open, 1e6, () => inner.add(searchRules(grid, open, 5).count)).count).toBe(8640);
  expect(inner).toEqual(new Set([5]));
});

test("the squares between windoku's windows are units too", () => {
  const grid = gridFor(9, { rules: ["windoku"], clues: [] });
  const { solution } = searchRulesPlainly(grid, Array(81).fill(511), 1);
  const hidden = impliedBy(grid).filter(({ kind }) => kind === "set");
  expect(hidden.map(({ squares }) => new Set(squares.map((square) => solution[square])).size)).toEqual([9, 9, 9, 9]);
});
