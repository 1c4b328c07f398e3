import { describe, expect, test } from "vitest";
import { basicStep, isUseful } from "../../../scripts/practice-selection.js";
import { ALL_TECHNIQUES, judge, PRACTICE_TECHNIQUES, practice, solve, steps } from "../../index.js";
import { Consequences } from "../../solve/techniques/chains/consequences.js";
import { asFalse, Graph, isTrue, optionOf } from "../../solve/techniques/chains/graph.js";
import { Position } from "../../solve/techniques/position.js";
import { pack, unpack } from "./packing.js";
import { STOCK } from "./stock.js";

test("every technique is offered, but for one that is never the next step", () => {
  expect(PRACTICE_TECHNIQUES.toSorted()).toEqual(Object.keys(STOCK).sort());
  expect(ALL_TECHNIQUES.filter((name) => !PRACTICE_TECHNIQUES.includes(name))).toEqual(["direct claiming"]);
});

test("packing loses nothing", () => {
  for (const packed of Object.values(STOCK).flat()) expect(pack(unpack(packed))).toBe(packed);
});

test.each(PRACTICE_TECHNIQUES)("%s is the next useful step of its exercises, and is sound", (technique) => {
  for (const seed of [1, 2]) {
    const exercise = practice({ technique, seed });
    const { board, solution, candidates } = exercise;
    const outcome = solve(board.givens);
    expect([outcome.status, String(outcome.solution)]).toEqual(["unique", solution.join("")]);
    expect(solution.every((digit, at) => board.values[at] === digit || candidates[at].includes(digit))).toBe(true);
    expect(isUseful(technique, basicStep(new Position(board, true)))).toBe(true);
    expect(new Set(exercise.steps.map((step) => step.technique))).toEqual(new Set([technique]));
    for (const step of exercise.steps) expect(judge(exercise, step).status).toBe("right");
  }
});

test("any alternating chain is a right answer, and not only the shortest from its start", () => {
  for (const seed of [1, 2, 3]) {
    const exercise = practice({ technique: "alternating chain", seed });
    const graph = new Graph(new Position(exercise.board, true));
    const rules = { inSquares: true, lastPlaces: true, isDynamic: false };
    const losers = graph.candidates.flatMap((_, first) => {
      const { claims, depths } = new Consequences(graph, asFalse(first), rules);
      const ends = claims.filter((claim) => isTrue(claim) && depths[claim] >= 4);
      return ends.flatMap((claim) => graph.clashingWith(first, optionOf(claim)));
    });
    const { marks } = judge(exercise, { eliminations: [...new Set(losers)].map((loser) => graph.candidates[loser]) });
    expect(new Set(marks.map(({ verdict }) => verdict))).toEqual(new Set(["right"]));
  }
});

test("a forcing chain's exercise has more than the shortest chain", () => {
  expect(practice({ technique: "dynamic forcing chains", seed: 1 }).steps.length).toBeGreaterThan(10);
});

test("no basic technique applies where a hard one is practised", () => {
  const { board } = practice({ technique: "jellyfish", seed: 3 });
  const names = steps(board, { chains: false }).steps.map((step) => step.technique);
  expect(names).toContain("jellyfish");
  expect(
    names.filter((name) => /single|pointing|claiming|^(naked|hidden) (pair|triple)|^X-Wing|^swordfish/.test(name)),
  ).toEqual([]);
});

test("a seed and any name decide the position", () => {
  expect(practice({ technique: "y wing", seed: "a" })).toEqual(practice({ technique: "XY-Wing", seed: "a" }));
  const boards = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => String(practice({ technique: "X-Wing", seed }).board));
  expect(new Set(boards).size).toBe(8);
});

describe("judging", () => {
  const found = practice({ technique: "X-Wing", seed: 1 });
  const all = found.candidates.flatMap((digits, at) =>
    digits.map((digit) => ({ row: Math.floor(at / 9), column: at % 9, digit })),
  );
  const isTrue = ({ row, column, digit }) => found.solution[row * 9 + column] === digit;
  const [a, b, c] = all.filter((one) => !isTrue(one)).filter((_, index) => index % 9 === 0);
  const truth = all.find(isTrue);
  const withSteps = (...changes) => ({ ...found, steps: changes.map((each) => ({ ...found.steps[0], ...each })) });
  const exercise = withSteps({ eliminations: [a, b] });
  const tell = (answer, of = exercise) => {
    const { status, marks } = judge(of, answer);
    return [status, ...marks.map(({ verdict }) => verdict)];
  };

  test("tells right, missed, otherwise true and wrong apart", () => {
    expect(tell({ eliminations: [b, a, a] })).toEqual(["right", "right", "right"]);
    expect(tell({ eliminations: [a, c] })).toEqual(["partly", "right", "other", "missed"]);
    expect(tell({})).toEqual(["missed", "missed", "missed"]);
    expect(tell({ eliminations: [a, b, truth] })).toEqual(["wrong", "right", "right", "wrong"]);
    expect(tell({ placements: [c] })).toEqual(["wrong", "wrong", "missed", "missed"]);
  });

  test("any one step is enough", () => {
    const two = withSteps({ eliminations: [a, b] }, { eliminations: [c] });
    expect(tell({ eliminations: [c] }, two)).toEqual(["right", "right"]);
  });

  test("placing a digit is the same as removing its rivals", () => {
    const rivals = all.filter((one) => one.row === truth.row && one.column === truth.column && !isTrue(one));
    expect(tell({ placements: [truth] }, withSteps({ eliminations: rivals }))[0]).toBe("right");
    expect(tell({ eliminations: rivals }, withSteps({ eliminations: [], placements: [truth] }))[0]).toBe("right");
  });

  test("bad input is refused by name", () => {
    expect(() => judge(exercise, { eliminations: [{ ...a, digit: 12 }] })).toThrow(/has no candidate 12/);
    expect(() => judge(exercise, { eliminations: [null] })).toThrow(expect.objectContaining({ code: "bad-square" }));
    expect(() => judge(exercise, { placements: 5 })).toThrow(/placements must be a list/);
    expect(() => judge(exercise, { eliminations: [], placement: [] })).toThrow(/Did you mean "placements"/);
    expect(() => judge(undefined, {})).toThrow(/an exercise is/);
    expect(() => practice({ technique: "jelyfish" })).toThrow(/Did you mean "jellyfish"/);
    expect(() => practice()).toThrow(/no technique is called/);
    expect(() => practice({ technique: "innies" })).toThrow(/no position to practise/);
  });
});
