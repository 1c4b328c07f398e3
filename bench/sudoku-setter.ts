// A setter's checks: canonical forms, whole analyses, and puzzles made to order.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import * as sudoku from "@puzzlestack/sudoku";
import { bestOf, figure, report } from "./measure.js";

const TARGET = "target 5,000";
const ORDERS: readonly sudoku.GenerateOptions[] = [
  { clues: 24 },
  { clues: 22 },
  { clues: 20 },
  { clues: 22, symmetry: "rotational" },
  { clues: 24, level: "easy" },
  { clues: 29, minimal: true },
];

function made(count: number, options: sudoku.GenerateOptions): string[] {
  const puzzles = sudoku.generateMany({ ...options, seed: 1 });
  return Array.from({ length: count }, () => String(puzzles.next().value));
}

function perSecond(puzzles: readonly string[], check: (puzzle: string) => unknown): string {
  const time = bestOf(3, () => puzzles.map((puzzle) => check(puzzle)));
  return `${figure((1000 * puzzles.length) / time)} a second`;
}

/** Each file holds a puzzle a line, such as those with 17 clues. */
export function benchSetter(files: readonly string[]): void {
  const ordinary = made(2000, {});
  const lists = files.map((file) => [basename(file), readFileSync(file, "utf8").match(/^[\d.]{81}/gm) ?? []] as const);
  for (const [name, puzzles] of [["generated", ordinary] as const, ...lists]) {
    report(`sudoku canonical, ${name}`, perSecond(puzzles, sudoku.canonical), TARGET);
    report(`sudoku analyse, ${name}`, perSecond(puzzles.slice(0, 2000), sudoku.analyse));
  }
  const shifted = (row: number, column: number): number => ((3 * row + Math.floor(row / 3) + column) % 9) + 1;
  const solved = sudoku.solve(ordinary[0]);
  assert.ok(solved.status === "unique");
  const extremes = {
    empty: ".".repeat(81),
    full: solved.solution,
    "full and most symmetric": Array.from({ length: 81 }, (_, at) => shifted(Math.floor(at / 9), at % 9)).join(""),
  };
  for (const [name, grid] of Object.entries(extremes))
    report(`sudoku canonical, ${name}`, `${figure(bestOf(3, () => sudoku.canonical(grid)))} ms`);
  for (const order of ORDERS) {
    const name = Object.entries(order).flat().join(" ");
    report(`sudoku generate, ${name}`, `${figure(bestOf(1, () => made(10, order)) / 10)} ms each`);
  }
}
