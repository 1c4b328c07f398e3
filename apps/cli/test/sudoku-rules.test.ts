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

test("a hint in fog goes by what is clear, and its position keeps what it has cleared", () => {
  const hintFor = (puzzle) => run(["sudoku", "hint", puzzle, "--json"]).json()[0];
  // The only step writes the 4 that the fog hides in r1c4.
  const { steps, position } = hintFor("123434122143.321; fog: r1c1 r1c2 r1c3");
  expect(steps).toMatchObject([{ placements: [{ row: 0, column: 3, digit: 4 }] }]);
  expect(position).toContain("fog: r1c1 r1c2 r1c3 r1c4 r2c3 r2c4");
  expect(hintFor("123434122143.321; fog: r1c1").status).toBe("beyond");
});

const UNIQUE = ".......1.3...14.; text: Normal rules.";
const UNREAD = `${EMPTY}; author: A\u001b[2J; text: The corners \u001b[31madd up to 10.`;

test.each([1, 2])("a puzzle that needs its text is refused in its place, on %i threads", (threads) => {
  const puzzles = Array.from({ length: 200 }, (_, at) => (at % 50 === 49 ? UNREAD : UNIQUE));
  const { status, stderr, json } = run(`sudoku solve - --json --threads ${threads}`, puzzles.join("\n"));
  expect(json().map((answer) => answer.line ?? answer.status)).toEqual(
    puzzles.map((puzzle, at) => (puzzle === UNREAD ? at + 1 : "unique")),
  );
  expect(status).toBe(2);
  expect(stderr).toMatch(/^<stdin>:50:1: .*"The corners \[31madd up to 10\."\n/);
});

test("it is shown and converted, but not to a format that would lose the text", () => {
  const { stdout } = run(["sudoku", "show", UNREAD]);
  expect(stdout).toContain("The setter's rules: The corners");
  expect(stdout).not.toContain("\u001b");
  expect(run(["sudoku", "convert", UNREAD, "--to", "grid"]).stdout).toContain("text: The corners");
  expect([UNREAD, UNIQUE].map((puzzle) => run(["sudoku", "convert", puzzle, "--to", "sdk"]).status)).toEqual([2, 0]);
});

test("a link or JSON is taken as the argument", () => {
  const link = run(["sudoku", "convert", UNIQUE, "--to", "f-puzzles"]).stdout.trim();
  for (const argument of [link, link.split("load=")[1], "puzz.link/p?sudoku/4/4/m1g3i14g"])
    expect(run(["sudoku", "solve", argument, "--json"]).json()[0].solution).toBe("1234342143122143");
  expect(run(["sudoku", "solve", '{"cells":[[{}]]}']).stderr).toContain("SudokuPad");
});
