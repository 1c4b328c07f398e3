import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SAMPLES, solve, steps } from "@puzzlestack/sudoku";
import { expect, test } from "vitest";
import { CLI, run, scratch } from "./run.js";

const NONE = "12345678.........9".padEnd(81, ".");
const MANY = Array.from({ length: 300 }, () => SAMPLES).flat();

test("one puzzle prints as a grid, and many as a line each", () => {
  expect(run(`sudoku solve ${SAMPLES[0]}`).lines).toHaveLength(13);
  const { lines, status, stderr } = run("sudoku solve", [SAMPLES[0], NONE, SAMPLES[0].slice(1), SAMPLES[1]].join("\n"));
  expect(lines).toEqual([solve(SAMPLES[0]).solution, "no solution", "invalid", solve(SAMPLES[1]).solution]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^<stdin>:3:1: found 80 squares/)]);
});

test("the exit status tells no solution from several", () => {
  expect([NONE, ".".repeat(81)].map((puzzle) => run("sudoku solve", puzzle).status)).toEqual([1, 0]);
});

test("a puzzle that begins with a dash is no option", () => {
  expect(run(`sudoku solve -${solve(SAMPLES[0]).solution.slice(1)} --json`).json()).toEqual([solve(SAMPLES[0])]);
});

test("threads keep the order", () => {
  expect(run("sudoku solve --threads 3", MANY.join("\n")).lines).toEqual(MANY.map((puzzle) => solve(puzzle).solution));
});

test("a rule counts where a file or a flowing pipe is cut", () => {
  const text = `${"\n".repeat(2 ** 16 - 17)}${".".repeat(16)}\nrule: diagonals\n`;
  writeFileSync(join(scratch, "cut.txt"), text);
  for (const { json } of [run(`sudoku count --json ${join(scratch, "cut.txt")}`), run("sudoku count --json", text)])
    expect(json()).toEqual([{ count: 48, exact: true }]);
});

test.each([[["--json"]], [[]]])("a program that sends a line and waits gets each answer (%j)", async (options) => {
  const child = spawn(process.execPath, [CLI, "sudoku", "solve", ...options]);
  for (const puzzle of SAMPLES.slice(0, 3)) {
    child.stdin.write(`${puzzle}\n`);
    expect(String(await once(child.stdout, "data"))).toContain(solve(puzzle).solution);
  }
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("a sender that is only slow keeps its look-ahead", async () => {
  const child = spawn(process.execPath, [CLI, "sudoku", "count", "--json"]);
  const send = async (line) => {
    child.stdin.write(`${line}\n`);
    return JSON.parse(await once(child.stdout, "data").then(String));
  };
  for (let turn = 0; turn < 7; turn++) await send(SAMPLES[0]).then(() => sleep(200));
  child.stdin.write(`${".".repeat(16)}\n`);
  await sleep(20);
  child.stdin.end("rule: diagonals\n");
  expect(JSON.parse(await once(child.stdout, "data").then(String)).count).toBe(48);
});

test("a closed pipe ends the work quietly", () => {
  const { stdout, stderr } = spawnSync("sh", ["-c", '"$0" "$1" sudoku explain | head -1', process.execPath, CLI], {
    input: MANY.join("\n"),
  });
  expect([String(stdout), String(stderr)]).toEqual([expect.stringMatching(/^1\. /), ""]);
});

test("--random solves one of the samples", () => {
  const [{ puzzle, solution }] = run("sudoku solve --random --json").json();
  expect([SAMPLES.includes(puzzle), solution]).toEqual([true, solve(puzzle).solution]);
});

test("count stops at its limit", () => {
  expect(run("sudoku count --limit 5 --json", `${".".repeat(81)}\n${SAMPLES[0]}`).json()).toEqual([
    { count: 5, exact: false },
    { count: 1, exact: true },
  ]);
});

test("candidates are laid out as the grid, or on a line for each of several puzzles", () => {
  const draft = `${".".repeat(16)}; thermo: r1c1 r1c2 r1c3; text: Digits rise from the bulb.`;
  const { lines } = run("sudoku candidates --limit 5", draft);
  expect([lines[0].split(/ +/), lines[4]]).toEqual([["12", "23", "34", "1234"], "More than 5 solutions."]);
  const [open, solved] = run("sudoku candidates --json", `${draft}\n${SAMPLES[0]}`).json();
  expect([open.count, open.exact, solved.candidates.join("")]).toEqual([48, true, solve(SAMPLES[0]).solution]);
});

test("a hint's position leads to the next hint, and --givens finds a wrong entry", () => {
  const [first] = run(`sudoku hint ${SAMPLES[12]} --json`).json();
  const [second] = run(`sudoku hint ${first.position} --json`).json();
  expect([first, second].map(({ steps }) => steps[0])).toEqual(
    run(`sudoku explain ${SAMPLES[12]} --json`).json()[0].steps.slice(0, 2),
  );
  const [{ legalMoves }] = run(`sudoku show ${SAMPLES[12]} --json`).json();
  const at = legalMoves.findIndex((digits) => digits.length > 1);
  const wrong = legalMoves[at].find((digit) => `${digit}` !== solve(SAMPLES[12]).solution[at]);
  expect(run(`sudoku hint --givens ${SAMPLES[12]}`, [...SAMPLES[12]].with(at, wrong).join("")).stdout).toMatch(
    /is wrong/,
  );
});

test("generate and rate agree, and an impossible order is refused", () => {
  const made = run("sudoku generate --level hard --size 6 --count 2 --seed 1").stdout;
  expect(
    run("sudoku rate --json", made)
      .json()
      .map(({ level }) => level),
  ).toEqual(["hard", "hard"]);
  expect(run("sudoku generate --size 4 --level diabolical")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("there is no 4x4"),
  });
});

test("convert writes a whole file or none, and spares its input", () => {
  const [picture, source] = [join(scratch, "one.svg"), join(scratch, "in.txt")];
  for (const input of [SAMPLES.join("\n"), "123"])
    expect([run(`sudoku convert --to svg -o ${picture}`, input).status, existsSync(picture)]).toEqual([2, false]);
  writeFileSync(source, SAMPLES[0]);
  expect(run(`sudoku convert ${source} --to csv -o ${source}`).stderr).toMatch(/is the input/);
  run(`sudoku convert ${source} --to svg -o ${picture}`);
  expect(readFileSync(picture, "utf8")).toMatch(/^<svg/);
});

test("without WebAssembly, puzzles are still made and solved", () => {
  const jitless = { NODE_OPTIONS: "--jitless" };
  const [puzzle] = run("sudoku generate --seed 1", "", jitless).lines;
  expect(run("sudoku solve --json", puzzle, jitless).json()).toEqual([{ ...solve(puzzle), status: "unique" }]);
});

test("steps lists a technique by any of its names, for each puzzle", () => {
  const answers = run("sudoku steps --technique SOLE-CANDIDATES --json", [SAMPLES[0], NONE].join("\n")).json();
  expect(answers).toEqual([steps(SAMPLES[0], { technique: "naked single" }), { status: "none", steps: [] }]);
  expect(run("sudoku steps --no-chains", SAMPLES[0]).lines[0]).toMatch(/^1\. \w.* \(\d\.\d\): /);
  const { status, stderr } = run("sudoku steps --technique swordfsh", SAMPLES[0]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Did you mean "swordfish"')]);
});
