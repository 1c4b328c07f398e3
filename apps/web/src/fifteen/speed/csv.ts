import { formatMoves } from "@puzzlestack/fifteen";
import { paceOf } from "./figures.js";
import type { Solve } from "./solves.js";

const COLUMNS: Record<string, (solve: Solve) => string | number | undefined> = {
  started: ({ started }) => new Date(started).toISOString(),
  size: ({ size }) => size,
  goal: ({ goal }) => goal,
  status: ({ assisted, result }) => (assisted ? "assisted" : result ? "solved" : "DNF"),
  seconds: ({ result }) => result && (result.elapsed / 1000).toFixed(3),
  moves: ({ result }) => result?.solution.length,
  moves_per_second: ({ result }) => result && paceOf(result.solution.length, result.elapsed),
  scramble: ({ scramble }) => scramble,
  solution: ({ result }) => result && formatMoves(result.solution),
};

/** Nothing is quoted: a solve is read only if its texts have no comma, quote, line end or formula's sign. */
export function toCsv(solves: readonly Solve[]): string {
  const rows = solves.map((solve) => Object.values(COLUMNS).map((cell) => cell(solve)));
  return [Object.keys(COLUMNS), ...rows].map((row) => `${row.join(",")}\r\n`).join("");
}
