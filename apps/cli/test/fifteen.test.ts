import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, run, scratch } from "./run.js";

const SWAPPED = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
const HARD = "15 14 13 12/10 11 8 9/2 6 5 1/3 7 4 0";
const [MIDDLING] = run("fifteen generate --seed 4").lines;

test("a board as the argument, with the letters explained", () => {
  expect(run(["fifteen", "solve", "1 2 3/4 0 5"]).stdout).toMatch(/1 move to the blank-last goal.*\nL\n.*tile slides/);
  expect(run(["fifteen", "solve", "1 2 3/4 0 5", "--notation", "blank"]).stdout).toMatch(/\nR\n.*blank goes/);
  expect(run(["fifteen", "solve", "1 2 3/4 0 5", "--boards"]).stdout).toContain("Move 1: L, tile 5\n1 2 3\n4 5 .");
});

test("many boards keep their order, and a bad one costs only its line", () => {
  const { json, status, stderr } = run(
    "fifteen solve --json --threads 2",
    `${SWAPPED}\n1 1/2 0\n1 2 3/4 5 6/8 7 0\n1 2/0 3`,
  );
  expect(json().map((result) => result.moves ?? result.status)).toEqual([44, "invalid", "unsolvable", 1]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("<stdin>:2:3: tile 1 is repeated")]);
});

test("threads that share a board find what one thread finds", () => {
  const [one, three] = [1, 3].map((threads) => run(`fifteen solve --json --threads ${threads}`, MIDDLING).json()[0]);
  expect(three).toMatchObject({ solution: one.solution, optimal: true });
});

test("a damaged cache is built again, and an unwritable one is no error", () => {
  const expected = run("fifteen solve", MIDDLING).stdout;
  const path = join(scratch, "fifteen-4x4.tables");
  const whole = readFileSync(path);
  writeFileSync(path, whole.with(5000, whole[5000] ^ 1));
  expect(run("fifteen solve", MIDDLING)).toMatchObject({ stdout: expected, stderr: expect.stringMatching(/damaged/) });
  expect(readFileSync(path).equals(whole)).toBe(true);
  expect(run("fifteen solve", MIDDLING, { PUZZLESTACK_CACHE: join(path, "no") })).toMatchObject({
    stdout: expected,
    status: 0,
  });
});

test("a time limit gives the best so far", () => {
  const [result] = run("fifteen solve --json --time-limit 0.1", HARD).json();
  expect(result.optimal).toBe(false);
  expect(result.lowerBound).toBeLessThan(result.moves);
});

test("so does Ctrl-C", async () => {
  const child = spawn(process.execPath, [CLI, "fifteen", "solve", "--json"], { env: { PUZZLESTACK_CACHE: scratch } });
  child.stdin.end(`${MIDDLING}\n${HARD}`);
  let output = "";
  child.stdout.on("data", (piece) => (output += piece)).once("data", () => child.kill("SIGINT"));
  const [status] = await once(child, "close");
  expect([
    status,
    output
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).optimal),
  ]).toEqual([130, [true, false]]);
});

test("deals take a size and a length", () => {
  const deals = run("fifteen generate --size 3x4 --moves 30 --count 3 --seed 1").stdout;
  expect(
    run("fifteen solve --json", deals)
      .json()
      .map(({ moves }) => moves),
  ).toEqual([30, 30, 30]);
  expect(run("fifteen generate --size 1x4")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/from 2 to 50/),
  });
});

test("a goal line sets the goal, unless --goal is given", () => {
  const text = "goal: blank-last\n1 2 7/3 0 5/6 4 8";
  expect(run("fifteen solve --json", text).json()[0]).toMatchObject({ goal: "blank-last", moves: 24 });
  expect(run("fifteen solve --json --goal either", text).json()[0]).toMatchObject({ goal: "blank-first", moves: 12 });
  expect(run("fifteen solve", `${text}\ngoal: blank-first`).stderr).toContain("<stdin>:3:1: this goal differs");
});

test("a size that is not square is explained, and a link is width by height", () => {
  expect(run("fifteen solve 3x2:1,2,0,4,5,3").stderr).toMatch(/3 rows and 2 columns.*--columns-first/);
  for (const input of ["--columns-first 3x2:1,2,0,4,5,3", "a.example/fifteen.html#3x2:1,2,0,4,5,3"])
    expect(run(`fifteen solve --json ${input}`).json()).toMatchObject([{ moves: 1, goal: "blank-last" }]);
});

test("an answer for blank-first names the other goal, if that can be reached", () => {
  expect(run("fifteen solve 867254301")).toMatchObject({
    stdout: expect.stringMatching(/^27 moves/),
    stderr: expect.stringContaining("--goal blank-last"),
  });
  expect(run("fifteen solve 867254301 --goal blank-first").stderr).toBe("");
  expect(run("fifteen solve 1023").stderr).toBe("");
});

test("a board's nodes do not depend on the boards before it", () => {
  const easy = run("fifteen generate --moves 22 --seed 1").stdout;
  expect(run("fifteen solve --json --threads 1", `${MIDDLING}\n${easy}`).json()[1]).toEqual(
    run("fifteen solve --json", easy).json()[0],
  );
});

test("deals never repeat, and end when none is left", () => {
  const { lines, stderr, status } = run("fifteen generate --size 2x3 --goal blank-last --count 500 --seed 1");
  expect([lines.length, new Set(lines).size, status]).toEqual([358, 358, 2]);
  expect(stderr).toContain("only 358");
});

test("the largest board is answered after a time limit, and after Ctrl-C", async () => {
  const board = run("fifteen generate --size 50 --seed 1").stdout;
  expect(run("fifteen solve --json --time-limit 0.1", board).json()).toMatchObject([{ status: "solved" }]);
  const child = spawn(process.execPath, [CLI, "fifteen", "solve", "--json", "--threads", "2"]);
  child.stdin.end(`${run("fifteen generate --size 5 --moves 1").stdout}${board}`);
  let output = "";
  child.stdout.on("data", (piece) => (output += piece)).once("data", () => child.kill("SIGINT"));
  const [status] = await once(child, "close");
  expect([status, output.match(/"solved"/g).length]).toEqual([130, 2]);
});

test("a cache in a folder that takes no new entries gets a note", async () => {
  const cwd = join(scratch, "removed");
  mkdirSync(cwd);
  const child = spawn(process.execPath, [CLI, "fifteen", "solve"], { cwd, env: { PUZZLESTACK_CACHE: "./a/b" } });
  let said = "";
  child.stderr.on("data", (piece) => (said += piece));
  // This is more than a pipe holds, so the command has started by the time that it is written.
  await new Promise((resolve) => child.stdin.write(`#${" ".repeat(2e6)}\n`, resolve));
  rmdirSync(cwd);
  child.stdin.end(MIDDLING);
  await once(child, "close");
  expect(said).toContain("cannot be kept");
});

test("a hard board steps up to the standard tables once they are cached", { timeout: 120_000 }, () => {
  const env = { PUZZLESTACK_CACHE: join(scratch, "steps") };
  const solved = (flags) =>
    run(`fifteen solve --json --threads 1${flags}`, "12 2 3 14/11 4 15 8/7 13 10 5/9 0 6 1", env).json()[0];
  const [small, standard, stepped] = ["", " --time-limit 100", ""].map(solved);
  expect([small.moves, small.optimal]).toEqual([58, true]);
  expect(standard.nodes).toBeLessThan(small.nodes);
  expect(stepped).toEqual(standard);
});
