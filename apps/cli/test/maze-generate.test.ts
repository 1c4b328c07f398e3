import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratch } from "./run.js";

test.each(["square", "hex"])(
  "several %s mazes differ, begin with the seed's own, and are solved one by one",
  (grid) => {
    const { stdout } = run(`maze generate --grid ${grid} --rows 3 --seed 1 --count 4`);
    const mazes = stdout.trimEnd().split("\n\n");
    expect(new Set(mazes).size).toBe(4);
    expect(`${mazes[0]}\n`).toBe(run(`maze generate --grid ${grid} --rows 3 --seed 1`).stdout);
    const solved = (input) =>
      run("maze solve - --json", input)
        .stdout.trim()
        .split("\n")
        .map((line) => JSON.parse(line));
    expect(solved(stdout)).toEqual(mazes.map((puzzle) => ({ puzzle, ...solved(puzzle)[0] })));
  },
);

test("a count beyond the mazes that exist is refused", () => {
  expect(run("maze generate --rows 2 --algorithm wilson --count 5").stderr).toMatch(/only 4 different mazes/);
});

test("several mazes go to numbered files, which measure at their level", () => {
  run(["maze", "generate", "--grid", "circle", "--level", "medium", "--count", "2", "-o", join(scratch, "round.txt")]);
  expect(readdirSync(scratch).filter((name) => name.startsWith("round"))).toEqual(["round-1.txt", "round-2.txt"]);
  const [stats] = run(["maze", "stats", join(scratch, "round-2.txt"), "--json"]).json();
  expect(stats.difficulty.level).toBe("medium");
});

test("a picture or a text file shapes a maze on another grid", () => {
  const picture = join(scratch, "shape.png");
  run(["maze", "generate", "--shape", "heart", "--seed", "1", "-o", picture]);
  for (const mask of [picture, "examples/maze/heart-mask.txt"]) {
    const { stdout } = run(["maze", "generate", "--grid", "hex", "--mask", mask, "--rows", "20"]);
    const [stats] = run("maze stats - --json", stdout).json();
    const [{ cells }] = run("maze convert - --to graph", stdout).json();
    expect(stats).toMatchObject({ rows: 20, perfect: true });
    expect(cells.length).toBeLessThan(0.85 * stats.rows * stats.columns);
  }
});
