import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratch } from "./run.js";

const MAP = "type octile\nheight 3\nwidth 4\nmap\n....\n.@..\n....\n";

function runTrips(trips, ...options) {
  const file = join(scratch, "trips.scen");
  writeFileSync(file, `version 1\n${trips.map((trip) => `0 m.map ${trip}\n`).join("")}`);
  return run(["maze", "solve", "-", "--scenario", file, ...options], MAP);
}

test.each(["dead-ends", "detour"])("the trace of the example %s backs up", (name) => {
  expect(run(`maze solve examples/maze/${name}.txt --trace`).stdout).toMatch(/^pop.*\npop/m);
});

test("weights and diagonals give the least cost, and a trace with g, h and f", () => {
  const [plain, slanted] = ["", " --diagonals --trace"].map(
    (more) => run(`maze solve - --weights --json${more}`, "19\n21").json()[0],
  );
  expect([plain.cost, slanted.cost]).toEqual([3, Math.SQRT2]);
  expect(slanted.steps[0]).toMatchObject({ action: "push", g: 0, f: expect.closeTo(Math.SQRT2) });
  expect(run("maze solve - --weights --trace", "19\n21").stdout).toMatch(/push +1,0 +g 2 +h 1 +f 3 +open list: 1,0/);
});

test.each(["jps", "bfs"])("%s refuses weights by name", (algorithm) => {
  const { status, stderr } = run(`maze solve - --weights --algorithm ${algorithm}`, "19\n21");
  expect([status, stderr]).toEqual([2, expect.stringMatching(`${algorithm}.*weights`)]);
});

test("a length that differs is reported with its line, and the trips after a bad one go on", () => {
  const result = runTrips(["4 3 0 0 3 2 3.83", "4 3 1 1 0 0 1", "4 3 0 0 3 2 4.41421"], "--json");
  expect(result.json().map(({ status, matches }) => matches ?? status)).toEqual([false, "invalid", true]);
  expect(result.stderr).toMatch(
    /scen:2: the length differs: the file gives 3.83, and jps finds 4.414.*\n.*scen:3: .*wall/,
  );
  expect(result.status).toBe(2);
});

test.each([
  ["a length that differs", "4 3 0 0 3 0 5", 1],
  ["a 0 for a trip that has a way", "4 3 0 0 3 0 0", 1],
  ["a 0 for a trip to its own start", "4 3 0 0 0 0 0", 0],
])("%s sets the exit status", (_, trip, status) => expect(runTrips([trip]).status).toBe(status));

test("a 0 between squares that nothing joins matches, and any other length does not", () => {
  const file = join(scratch, "split.scen");
  const statuses = [0, 2].map((length) => {
    writeFileSync(file, `0 m.map 3 1 0 0 2 0 ${length}`);
    return run(["maze", "solve", "-", "--scenario", file], "type octile\nheight 1\nwidth 3\nmap\n.@.").status;
  });
  expect(statuses).toEqual([0, 1]);
});

test("--output does not overwrite the scenarios", () => {
  const file = join(scratch, "trips.scen");
  expect(runTrips(["4 3 0 0 1 0 1"], "-o", file).status).toBe(2);
  expect(readFileSync(file, "utf8")).toMatch(/^version 1/);
});

test("every verb reads a weighted map, so it converts to a maze with costs", () => {
  expect(run("maze convert - --weights --to native", "19\n21").stdout).toContain("costs:\n19\n21");
  expect(run("maze stats - --weights --json", "19\n21").json()[0].cost).toBe(3);
});

test("a weighted map is drawn with its costs, and without --weights its digits point to that flag", () => {
  expect(run("maze solve - --weights", "19\n21").stdout).toContain("|1     9    |");
  expect(run("maze solve examples/maze/hills-weights.txt").stderr).toContain("--weights");
});

test.each([
  ["--summary --gaps", "--gaps needs a drawing"],
  ["--json --distances", "--distances needs a drawing"],
  ["--diagonals --distances", "--distances counts plain moves"],
  ["--columns-first", "the row always comes first", "grid: hex\nsize: 1 1\nstart: 0 0\nfinish: 0 0\na"],
])("%s is not passed over in silence", (flags, said, maze = MAP) => {
  const { status, stderr } = run(`maze solve - ${flags}`, maze);
  expect([status, stderr]).toEqual([0, expect.stringContaining(said)]);
});

test("a summary of several new mazes says once that it draws no gaps", () => {
  const { stderr } = run("maze generate --rows 3 --seed 1 --count 2 --summary --gaps");
  expect(stderr.match(/--gaps needs a drawing/g)).toHaveLength(1);
});
