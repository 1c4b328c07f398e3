import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CLI, run, scratch } from "./run.js";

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

test("an upgrade does not run the old code, though V8 tells scripts apart only by their length", () => {
  const copy = join(scratch, "installed");
  cpSync(dirname(CLI), copy, { recursive: true, filter: (path) => basename(path) !== "site" });
  const env = { ...process.env, PUZZLESTACK_CACHE: join(scratch, "upgraded") };
  const version = () => String(spawnSync(process.execPath, [join(copy, "cli.js"), "--version"], { env }).stdout).trim();
  const old = version();
  expect(readdirSync(join(env.PUZZLESTACK_CACHE, "code"))).toHaveLength(1);
  const next = old.replaceAll(/\d/g, "9");
  writeFileSync(join(copy, "main.js"), readFileSync(join(copy, "main.js"), "utf8").replaceAll(`"${old}"`, `"${next}"`));
  expect(version()).toBe(next);
});

test("no code is kept of a misspelt verb, when that is turned off, or where it cannot be", () => {
  const env = { PUZZLESTACK_CACHE: join(scratch, "none") };
  expect(run("sudoku slove", "", env).status).toBe(2);
  expect(run(SOLVE, "", { ...env, NODE_DISABLE_COMPILE_CACHE: "1" })).toMatchObject(SOLVED);
  expect(existsSync(env.PUZZLESTACK_CACHE)).toBe(false);
  writeFileSync(env.PUZZLESTACK_CACHE, "a file");
  expect(run(SOLVE, "", env)).toMatchObject(SOLVED);
});
