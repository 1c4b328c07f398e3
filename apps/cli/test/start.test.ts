import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratch } from "./run.js";

const SOLVE = "sudoku solve 1......2..3.4...";
const SOLVED = { status: 0, stderr: "", stdout: expect.stringContaining("1") };

test("compiled code is kept once, and again if it is damaged", () => {
  const env = { PUZZLESTACK_CACHE: join(scratch, "kept") };
  const path = join(env.PUZZLESTACK_CACHE, "code", "sudoku-solve.v8");
  const first = run(SOLVE, "", env);
  expect(first).toMatchObject(SOLVED);
  const { ino } = statSync(path);
  expect(run(SOLVE, "", env).stdout).toBe(first.stdout);
  expect(statSync(path).ino).toBe(ino);

  const damaged = readFileSync(path).fill(7, 5000, 50_000);
  writeFileSync(path, damaged);
  expect(run(SOLVE, "", env)).toMatchObject({ ...SOLVED, stdout: first.stdout });
  expect(readFileSync(path).equals(damaged)).toBe(false);
  expect(readdirSync(join(path, ".."))).toEqual(["sudoku-solve.v8"]);
});

test("no code is kept of a misspelt verb, when that is turned off, or where it cannot be", () => {
  const env = { PUZZLESTACK_CACHE: join(scratch, "none") };
  expect(run("sudoku slove", "", env).status).toBe(2);
  expect(run(SOLVE, "", { ...env, NODE_DISABLE_COMPILE_CACHE: "1" })).toMatchObject(SOLVED);
  expect(existsSync(env.PUZZLESTACK_CACHE)).toBe(false);
  writeFileSync(env.PUZZLESTACK_CACHE, "a file");
  expect(run(SOLVE, "", env)).toMatchObject(SOLVED);
});
