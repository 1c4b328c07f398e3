// Puzzles past dynamic forcing chains. SKFR names the program of that rater, to be timed beside ours.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Game, hint, rate } from "@puzzlestack/sudoku";
import { bestOf, compare, figure, peerBestOf, report } from "./measure.js";

function timeSkfr(program: string, puzzles: readonly string[]): number {
  const folder = mkdtempSync(join(tmpdir(), "skfr-"));
  try {
    writeFileSync(join(folder, "puzzles.txt"), `${puzzles.join("\n")}\n`);
    const env = { ...process.env, OMP_NUM_THREADS: "1" };
    return peerBestOf(1, () =>
      execFileSync(resolve(program), ["--input=puzzles"], { cwd: folder, env, stdio: "ignore" }),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Each line of a file holds a puzzle, a space and its rating by skfr. */
export function benchHard(files: readonly string[]): void {
  if (files.length === 0) report("sudoku hard", "needs a file of rated puzzles");
  for (const file of files) {
    const rows = readFileSync(file, "utf8")
      .trim()
      .split("\n")
      .map((line) => line.split(" "));
    const puzzles = rows.map(([puzzle]) => puzzle);
    const gaps: number[] = [];
    const ours = bestOf(1, () => {
      rows.forEach(([puzzle, theirs], at) => {
        const rated = rate(puzzle);
        gaps[at] = rated.status === "rated" ? Math.abs(rated.rating - Number(theirs)) : Number.POSITIVE_INFINITY;
      });
    });
    if (process.env.SKFR) compare("sudoku hard, rate", ours, "skfr", timeSkfr(process.env.SKFR, puzzles));
    else report("sudoku hard, rate", `${figure(ours)} ms`, "SKFR is not set");
    const share = (within: number): string =>
      `${((100 * gaps.filter((gap) => gap < within + 0.01).length) / gaps.length).toFixed(1)}%`;
    report("sudoku hard, agreement", `${share(99)} rated`, `${share(0.2)} within 0.2`, `${share(0.4)} within 0.4`);
    const hints = puzzles.map((puzzle) => bestOf(1, () => hint(new Game(puzzle))));
    report("sudoku hard, first hint", `slowest ${figure(Math.max(...hints))} ms`);
  }
}
