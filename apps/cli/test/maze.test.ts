import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratch } from "./run.js";

test("a maze is solved, or kindly said not to be", () => {
  expect(run("maze solve examples/maze/small.txt --json").json()[0]).toMatchObject({ status: "solved", moves: 4 });
  expect(run("maze solve examples/maze/unsolvable.txt")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no way through/),
  });
});

test("depth-first takes the detour that breadth-first does not", () => {
  const moves = (algorithm) =>
    run(`maze solve examples/maze/detour.txt --json --algorithm ${algorithm}`).json()[0].moves;
  expect([moves("dfs"), moves("bfs")]).toEqual([18, 8]);
});

test("the trace shows the stack", () => {
  expect(run("maze solve examples/maze/small.txt --trace").stdout).toMatch(
    /push +1,2 +stack: 1,1 1,2\nvisit 1,2\npop +1,2 +stack: 1,1\n/,
  );
});

test("bad input has its place, in UTF-16 too", () => {
  const { status, stderr } = run("maze show -", Buffer.from("\ufeff2 3\r\n0 0\r\n1 2\r\n__7\r\n*?|", "utf16le"));
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^<stdin>:5:2: /)]);
});

test("a picture reads back", () => {
  const path = join(scratch, "maze.png");
  run(["maze", "generate", "--seed", "1", "-o", path]);
  expect(run(["maze", "convert", path, "--to", "native"]).stdout).toBe(run("maze generate --seed 1").stdout);
});

test("--output does not overwrite its input, or leave half a file", () => {
  const [input, output] = ["in.txt", "out.txt"].map((name) => join(scratch, name));
  const twoFinishes = "+---+---+---+\n| F   S   F |\n+---+---+---+\n";
  writeFileSync(input, twoFinishes);
  writeFileSync(output, "old");
  expect(run(["maze", "show", input, "-o", input]).status).toBe(2);
  expect(run(["maze", "convert", input, "--to", "native", "-o", output]).status).toBe(2);
  expect([readFileSync(input, "utf8"), readFileSync(output, "utf8")]).toEqual([twoFinishes, "old"]);
});

test.each([
  ["small", 0],
  ["dead-ends", 0],
  ["detour", 0],
  ["unsolvable", 1],
])("the example %s ends with status %i", (name, status) => {
  expect(run(`maze solve examples/maze/${name}.txt`).status).toBe(status);
});
