import { parse } from "@puzzlestack/sudoku";
import { expect, test } from "vitest";
import { run } from "./run.js";

const EMPTY = ".".repeat(16);
const JIGSAW = `${"1234".padEnd(25, ".")}; regions: AAAAABBBBBCCCCCDDDDDEEEEE`;

test("show outlines cages, marks diagonals, states the rules and lists the other clues", () => {
  const { stdout } = run([
    "sudoku",
    "show",
    `${EMPTY}; title: Two; rule: diagonals; cage 7: r1c2 r1c3; thermo: r2c1 r3c1`,
  ]);
  for (const part of ["Two\n", "7━━", "╲.╲│ . ╏ . │╱.╱", "Both diagonals", "not drawn:\n  thermo: r2c1 r3c1\n"])
    expect(stdout).toContain(part);
});

test("solve draws a jigsaw of a size that has no boxes", () => {
  expect(run(["sudoku", "solve", JIGSAW]).stdout).toContain("│ 1  2  3  4  5 │");
});

test("a hint's next position keeps the rules and the givens", () => {
  const puzzle = ".234341221434.21; cage 3: r1c1 r1c2";
  const next = parse(run(["sudoku", "hint", puzzle, "--json"]).json()[0].position);
  expect([next.variant, String(next.givens)]).toEqual([parse(puzzle).variant, String(parse(puzzle))]);
  expect(String(next).match(/\./g)).toHaveLength(1);
});
