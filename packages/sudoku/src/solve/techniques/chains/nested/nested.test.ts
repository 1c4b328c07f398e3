import fc from "fast-check";
import { expect, test } from "vitest";
import { explain, Game, generate, hint, parse, rate, solve } from "../../../../index.js";
import { nextStep } from "../../next-step.js";
import { Position } from "../../position.js";
import { Graph } from "../graph.js";
import { forLength, longestFor } from "../length.js";
import { easiestArguments, TIERS } from "./arguments.js";
import { FlatGraph } from "./flat-graph.js";
import { describe } from "./outline.js";
import { chains } from "./patterns.js";
import { retrace } from "./pursue.js";
import { Trial, Way } from "./trial.js";

const ESCARGOT = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
const EASTER_MONSTER = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
const INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

const flatten = (branches = []) => branches.flatMap((branch) => [branch, ...flatten(branch.branches)]);
const carryOn = () => {};

function expectSound(step, position, solution) {
  const isTrue = (candidate) => solution.at(candidate) === candidate.digit;
  expect(step.placements.length + step.eliminations.length, step.text).toBeGreaterThan(0);
  expect(step.placements.every(isTrue) && !step.eliminations.some(isTrue), step.text).toBe(true);
  for (const { text, candidates, links } of [step, ...flatten(step.outline)]) {
    expect(text).not.toMatch(/undefined|NaN| {2}/);
    const shown = [...candidates, ...links.flatMap(({ from, to }) => [from, to])];
    expect(shown.every(({ row, column, digit }) => position.has(row * 9 + column, digit))).toBe(true);
  }
}

function stalled(puzzle, ceiling) {
  const position = new Position(parse(puzzle), true);
  for (let step = nextStep(position, ceiling); step; step = nextStep(position, ceiling)) position.apply(step);
  return position;
}

test.each([
  ["Escargot", 10.5, ESCARGOT],
  ["Inkala's puzzle", 10.7, INKALA],
])("%s is rated near the Explainer's %d", (_, theirs, puzzle) => {
  expect(Math.abs(rate(puzzle).rating - theirs)).toBeLessThan(0.45);
});

test("Escargot is explained to the end, soundly, and a nested step names each of its branches", () => {
  const { solved, steps } = explain(ESCARGOT);
  const [position, solution] = [new Position(parse(ESCARGOT)), parse(solve(ESCARGOT).solution)];
  for (const step of steps) {
    expectSound(step, position, solution);
    position.apply(step);
  }
  const nesting = steps.flatMap((step) => flatten(step.outline)).filter(({ branches }) => branches.length > 0);
  expect([solved, nesting.length > 0]).toEqual([true, true]);
  for (const { text, branches } of nesting)
    for (const { title } of branches) expect(text).toContain(`branch ${title.split(". ")[0]} shows`);
});

test("Easter Monster has a first hint, which opens with a short outline", () => {
  const { step } = hint(new Game(EASTER_MONSTER));
  expectSound(step, new Position(parse(EASTER_MONSTER)), parse(solve(EASTER_MONSTER).solution));
  expect([step.rating >= 10.5, step.text.length < 600, flatten(step.outline).length > 5]).toEqual([true, true, true]);
});

test("the search can be stopped inside its first step", () => {
  let calls = 0;
  const progress = new Set();
  const options = { shouldStop: () => ++calls > 500, onProgress: ({ done }) => progress.add(done) };
  expect(() => rate(EASTER_MONSTER, options)).toThrow("stopped");
  expect([...progress]).toEqual([0]);
});

test("every tier is sound, whether it is needed or not", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const puzzle = String(generate({ seed, level: "diabolical" }));
      const [position, solution] = [stalled(puzzle, 4), parse(solve(puzzle).solution)];
      for (const tier of TIERS) {
        const found = easiestArguments(new FlatGraph(new Graph(position)), tier, tier.base + 0.7, carryOn);
        expect(found.length).toBeGreaterThan(0);
        for (const argument of found.slice(-8)) expectSound(describe(argument), position, solution);
      }
    }),
    { numRuns: 3 },
  );
});

test("the bitsets rule out just the options whose chains fail when they are followed one by one", () => {
  const flat = new FlatGraph(new Graph(stalled(ESCARGOT, 4)));
  let compared = 0;
  for (let start = 0; start < flat.optionCount; start += 7) {
    const trial = new Trial(flat).suppose(start);
    trial.follow();
    if (trial.contradiction) continue;
    const stall = trial.now;
    const open = [...flat.graph.candidates.keys()].filter((option) => trial.isOpen(option));
    const plain = open.filter((option) => {
      const inner = trial.rewound(stall).suppose(option);
      inner.follow(inner.counts.slice());
      return inner.contradiction;
    });
    chains(trial, false);
    expect(open.filter((option) => !trial.isOpen(option))).toEqual(plain);
    for (const option of plain)
      expect([trial.ways[option], !retrace(trial, option, carryOn).contradiction]).toEqual([Way.Chain, false]);
    compared += plain.length;
  }
  expect(compared).toBeGreaterThan(20);
});

test.each([0, 0.1, 0.2, 0.7, 1.4])("a proof one claim longer than the longest for %d adds more", (addition) => {
  expect(forLength(longestFor(addition))).toBe(addition);
  expect(forLength(longestFor(addition) + 1)).toBeGreaterThan(addition);
});
