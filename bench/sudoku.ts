import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { SudokuSolver } from "@algorithm.ts/sudoku";
import { parseAll, SAMPLES, solve } from "@puzzlestack/sudoku";
import { bestOf, figure, peerBestOf, report } from "./measure.js";

/** The peer would take half a minute over a whole hard set, so it gets puzzles from all through it. */
const PEER_PUZZLES = 1500;

function benchSet(name: string, puzzles: readonly string[]): void {
  const ours =
    puzzles.length /
    bestOf(7, () => {
      for (const puzzle of puzzles) solve(puzzle);
    });
  const stride = Math.ceil(puzzles.length / PEER_PUZZLES);
  const some = puzzles
    .filter((_, index) => index % stride === 0)
    .map((puzzle) => Array.from(puzzle, (symbol) => (Number(symbol) || 0) - 1));
  const [peer, solution] = [new SudokuSolver({ childMatrixWidth: 3 }), new Array<number>(81)];
  const theirs =
    some.length /
    peerBestOf(2, () => {
      for (const cells of some) peer.solve(cells, solution);
    });
  report(
    `sudoku ${name}`,
    `${figure(1000 * ours)} a second`,
    `@algorithm.ts/sudoku ${figure(1000 * theirs)}`,
    `${figure(ours / theirs)}x`,
  );
}

/** Each file holds 9x9 puzzles. */
export function benchSudoku(files: readonly string[]): void {
  if (files.length === 0) benchSet("samples", Array.from({ length: 300 }, () => SAMPLES).flat());
  for (const file of files) {
    benchSet(
      basename(file),
      [...parseAll(readFileSync(file, "utf8"))].flatMap((entry) => (entry.status === "read" ? entry.text : [])),
    );
  }
}
