import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ALGORITHMS,
  compare,
  FifteenError,
  generate,
  HEURISTICS,
  parse,
  SearchReplay,
  search,
  slide,
  solve,
} from "../../index.js";
import { estimateFor } from "./heuristics.js";

const [TEXTBOOK, goal] = ["2 8 3/1 6 4/7 0 5", "1 2 3/8 0 4/7 6 5"];
const HARD = "15 14 13 12/10 11 8 9/2 6 5 1/3 7 4 0";
const FEWEST = ["bfs", "iddfs", "astar", "idastar"];

/** The boards nearest a goal, each with its distance. */
function around(home, most) {
  const seen = new Map([[`${home.tiles}`, { board: home, moves: 0 }]]);
  for (const { board, moves } of seen.values()) {
    for (const move of seen.size < most ? "UDLR" : "") {
      try {
        const next = slide(board, move);
        if (!seen.has(`${next.tiles}`)) seen.set(`${next.tiles}`, { board: next, moves: moves + 1 });
      } catch {
        // The edge is there.
      }
    }
  }
  return [...seen.values()];
}

test.each(["3 0/1 2", "5 0 3/1 2 4", "1 2/3 4/0 5/7 6", goal])(
  "no heuristic overestimates on the way to %s",
  (text) => {
    const home = parse(text);
    const estimates = HEURISTICS.map((name) => estimateFor(name, [home]));
    const wrong = around(home, 5000).filter(({ board, moves }) => {
      const [misplaced, manhattan, ...better] = estimates.map((estimate) => estimate(board.tiles));
      return misplaced > manhattan || !better.every((h) => h >= manhattan && h <= moves);
    });
    expect(wrong).toEqual([]);
  },
);

test("linear conflict counts the tiles that must leave, not the pairs", () => {
  const estimate = estimateFor("linear-conflict", [parse("1 2 3/4 5 6/7 8 0")]);
  expect(estimate([3, 2, 1, 4, 5, 6, 7, 8, 0])).toBe(4 + 2 * 2);
});

test("the textbook's counts", () => {
  const by = (heuristic) => search(TEXTBOOK, { goal, heuristic });
  expect(by("misplaced")).toMatchObject({ moves: 5, optimal: true, estimate: 4, expanded: 6, nodes: 13 });
  expect(by("manhattan")).toMatchObject({ moves: 5, optimal: true, estimate: 5, expanded: 5, nodes: 11 });
});

test("every search reaches a goal, and is called optimal only if it is", () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom("either", "blank-first", "4 0 1/5 3 2"), (seed, goal) => {
      const board = generate({ rows: 2, columns: 3, seed, goal });
      const fewest = solve(board, { goal }).moves;
      for (const { algorithm, solution, moves, optimal, lowerBound, weight } of compare(board, { goal })) {
        expect(solve(slide(board, solution), { goal }).moves).toBe(0);
        expect(lowerBound).toBeLessThanOrEqual(fewest);
        if (FEWEST.includes(algorithm)) expect(optimal).toBe(true);
        if (optimal) expect(moves).toBe(fewest);
        if (weight) expect(moves).toBeLessThanOrEqual(weight * fewest);
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});

test.each(ALGORITHMS)("%s stops at a budget, and does not search for what it cannot reach", (algorithm) => {
  expect(search(HARD, { algorithm, maxNodes: 100 })).toMatchObject({ status: "stopped", limit: "positions" });
  expect(search("1 2 3/4 5 6/8 7 0", { algorithm })).toMatchObject({ status: "unsolvable", nodes: 0 });
});

test("memory and the caller stop a search too", () => {
  expect(search(HARD, { megabytes: 1 })).toMatchObject({ limit: "memory", reason: expect.stringContaining("1 MB") });
  expect(search(HARD, { shouldStop: () => true }).limit).toBe("caller");
});

test("a heuristic of one's own is trusted only on one's word, and not against the evidence", () => {
  const away = ({ tiles }, home) => tiles.filter((tile, at) => tile && tile !== home.tiles[at]).length / 2;
  const by = (options) => search("2 1 0/4 3 5", { goal: "1 2 0/3 4 5", heuristic: away, ...options });
  expect(by({})).toMatchObject({ heuristic: "custom", estimate: 2, optimal: false });
  expect(by({ admissible: true, algorithm: "idastar" }).optimal).toBe(true);
  expect(by({ admissible: true, heuristic: (...boards) => 99 * away(...boards) }).optimal).toBe(false);
  for (const wrong of [-1, Number.NaN, Infinity, "3", undefined])
    expect(() => by({ heuristic: () => wrong })).toThrow(/must return a finite number/);
});

test("wrong choices are refused by name", () => {
  expect(() => search(generate({ rows: 5 }), { heuristic: "walking-distance" })).toThrow(/walking-distance.*5x5/);
  expect(() => search(generate({ rows: 6 }), { heuristic: "pattern" })).toThrow(/pattern.*6x6/);
  for (const options of [
    { algorithm: "x" },
    { heuristic: "x" },
    { weight: 0 },
    { algorithm: "bfs", weight: 2 },
    { megabytes: 1e6 },
  ])
    expect(() => search(TEXTBOOK, options)).toThrow(FifteenError);
});

test.each(ALGORITHMS)(
  "a replay of %s takes what heads its frontier, both ways, and ends as the search does",
  (algorithm) => {
    const [board, options] = ["4 1 2/5 0 3", { algorithm, heuristic: "misplaced" }];
    const replay = new SearchReplay(board, options);
    const moments = [replay.at(0)];
    while (!moments.at(-1).report) moments.push(replay.at(moments.length));
    expect(moments.at(-1).report).toEqual(search(board, options));
    for (let step = moments.length - 1; step > 0; step--) {
      expect(replay.at(step)).toEqual(moments[step]);
      expect(moments[step].taken).toEqual(moments[step - 1].waiting[0] ?? moments[0].waiting[0]);
    }
  },
);

test("a replay's steps are the positions taken, and the last brings its report", () => {
  const replay = new SearchReplay("1 2 3/4 5 6/0 7 8");
  expect([replay.forward().g, replay.forward().g, replay.report]).toEqual([0, 1, undefined]);
  expect([replay.waiting(1)[0].h, replay.forward().g, replay.report.solution]).toEqual([0, 2, "LL"]);
  expect([replay.forward(), replay.back().g, replay.isDone]).toEqual([undefined, 2, false]);
});
