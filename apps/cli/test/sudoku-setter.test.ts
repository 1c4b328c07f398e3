import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { canonical, SAMPLES } from "@puzzlestack/sudoku";
import { expect, test } from "vitest";
import { run, scratch } from "./run.js";

const PATTERN = SAMPLES[0].replace(/\d/g, "x");

test("analyse answers one puzzle in full, and a batch a line each", () => {
  expect(run(["sudoku", "analyse", SAMPLES[0]]).stdout).toContain(`rotational\nCanonical:  ${canonical(SAMPLES[0])}\n`);
  const { lines } = run("sudoku analyse -", `${SAMPLES[0]}\n${".".repeat(81)}\n`);
  expect(lines[0]).toContain(`${canonical(SAMPLES[0])} # 26 clues, rotational symmetry`);
  expect(lines[1]).toMatch(/0 clues.*several solutions$/);
});

test("generate takes a pattern as the argument or from a file", () => {
  const file = join(scratch, "pattern.txt");
  writeFileSync(file, `Mine\r\n${PATTERN.match(/.{9}/g).join("\r\n")}\r\n`);
  for (const pattern of [PATTERN, file])
    expect(run(["sudoku", "generate", "--pattern", pattern]).lines[0].replace(/\d/g, "x")).toBe(PATTERN);
});

test("generate makes minimal puzzles to a count, and refuses a count that none has", () => {
  const { stdout } = run("sudoku generate --clues 23 --minimal --seed 1");
  expect(run("sudoku analyse - --json", stdout).json()).toMatchObject([{ clues: 23, minimal: true, redundant: [] }]);
  expect(run("sudoku generate --clues 16")).toMatchObject({ status: 2, stderr: expect.stringContaining("17") });
});
