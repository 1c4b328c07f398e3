import { expect, test } from "vitest";
import { run } from "./run.js";

const TEXTBOOK = ["2 8 3/1 6 4/7 0 5", "--goal", "1 2 3/8 0 4/7 6 5"];
const HARD = "15 14 13 12/10 11 8 9/2 6 5 1/3 7 4 0";
const fifteen = (...words) => run(["fifteen", ...words]);

test("a textbook search tells its work", () => {
  expect(fifteen("solve", ...TEXTBOOK, "--heuristic", "misplaced").stdout).toMatch(
    /^5 moves.*fewest possible.*astar with misplaced \(estimate 4\): 13 positions generated, 6 expanded/s,
  );
  expect(fifteen("solve", ...TEXTBOOK, "--weight", "1.5", "--json").json()).toMatchObject([
    { algorithm: "weighted-astar", weight: 1.5, moves: 5, estimate: 5 },
  ]);
});

test("a search stops at its budget, and names the option", () => {
  expect(fifteen("solve", HARD, "--algorithm", "bfs", "--memory", "1")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/1 MB.*--memory/),
  });
});

test("a heuristic that does not serve a board costs only its line", () => {
  const { json } = run("fifteen solve --heuristic walking-distance --json", "1 2 3 4 5/6 7 8 0 9\n1 2/0 3");
  expect(json()).toMatchObject([
    { status: "invalid", error: expect.stringContaining("walking-distance") },
    { moves: 1 },
  ]);
});

test("compare has a row for each method, and marks those that stopped", () => {
  const { json } = fifteen("compare", ...TEXTBOOK, "--max-nodes", "1000", "--json");
  expect(new Set(json().map(({ algorithm, heuristic }) => algorithm + heuristic)).size).toBe(23);
  const { stdout, status } = fifteen("compare", ...TEXTBOOK, "--max-nodes", "1000");
  expect(stdout).toMatch(/^dfs .* stopped .*^astar +manhattan +5 +5 +11 +5 .*--max-nodes\): dfs\./ms);
  expect(status).toBe(0);
  expect(fifteen("compare", "2 1/3 0", "--goal", "blank-last")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^This board cannot.*\n$/),
  });
});

test("compare takes several heuristics, and solve the last", () => {
  const both = ["--heuristic", "misplaced", "--heuristic", "manhattan", "--json"];
  const rows = fifteen("compare", ...TEXTBOOK, ...both).json();
  expect(rows.filter((row) => row.algorithm === "astar").map((row) => row.heuristic)).toEqual([
    "misplaced",
    "manhattan",
  ]);
  expect(fifteen("solve", ...TEXTBOOK, ...both, "--algorithm", "bfs", "--algorithm", "greedy").json()).toMatchObject([
    { algorithm: "greedy", heuristic: "manhattan" },
  ]);
});

test.each([["solve"], ["solve", "--algorithm", "bfs"], ["compare"]])(
  "%s points the textbook's board to --goal",
  (verb, ...rest) => {
    expect(fifteen(verb, TEXTBOOK[0], ...rest)).toMatchObject({ status: 1, stderr: expect.stringContaining("--goal") });
  },
);
