import { spawnSync } from "node:child_process";
import { SAMPLES } from "@puzzlestack/sudoku";
import { bestOf, figure, report } from "./measure.js";

const CLI = "apps/cli/dist/cli.js";
const JOBS = [
  ["-e", "0"],
  [CLI, "maze", "solve", "examples/maze/small.txt"],
  [CLI, "fifteen", "solve", "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15"],
  [CLI, "sudoku", "solve", SAMPLES[0]],
];
const ROUNDS = 61;
/** Extra certificates slow every start of Node alike, which would flatter the ratio. */
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

/**
 * The jobs take turns, so that a slow spell of the machine falls on them all.
 * Much of a start goes to yargs, which loads string-width and lays out a verb's help on every run.
 */
export function benchStart(): void {
  const rounds = Array.from({ length: ROUNDS }, () =>
    JOBS.map((job) => bestOf(1, () => spawnSync(process.execPath, job, { env }))),
  );
  const [bare, ...medians] = JOBS.map((_, job) => rounds.map((times) => times[job]).sort((a, b) => a - b)[ROUNDS >> 1]);
  for (const [job, median] of medians.entries())
    report(
      `start ${JOBS[job + 1][1]} solve`,
      `${figure(median)} ms`,
      `bare node ${figure(bare)} ms`,
      `${figure(median / bare)}x`,
    );
}
