import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import * as sudoku from "@puzzlestack/sudoku";
import { explain, Game, generate, generateMany, hint, LEVELS, rate } from "@puzzlestack/sudoku";
import { bestOf, compare, figure, peerBestOf, report } from "./measure.js";

// Not imported by name, since a baseline checkout that lacks it must still load the other benchmarks.
const { steps } = sudoku;

const COUNT = 500;

function fresh(count: number): string[] {
  const puzzles = generateMany({ seed: 1 });
  return Array.from({ length: count }, () => String(puzzles.next().value));
}

export function benchGenerate(): void {
  const ours = bestOf(3, () => fresh(COUNT)) / COUNT;
  if (spawnSync("qqwing", ["--version"]).error)
    report("sudoku generate", `${figure(ours)} ms`, "qqwing is not installed");
  else
    compare(
      "sudoku generate",
      ours,
      "qqwing",
      peerBestOf(1, () => spawnSync("qqwing", ["--generate", `${COUNT}`])) / COUNT,
    );
  for (const level of LEVELS) {
    const times = Array.from({ length: 101 }, (_, seed) => bestOf(1, () => generate({ level, seed })));
    report(`sudoku generate ${level}`, `median ${figure(times.sort((a, b) => a - b)[50])} ms`);
  }
}

/** The slowest of the hints that lead through a puzzle. */
function slowestHint(puzzle: string): number {
  const game = new Game(puzzle);
  const times = explain(puzzle).steps.map((step) => {
    const time = bestOf(2, () => hint(game));
    game.move({ kind: "step", ...step });
    return time;
  });
  return Math.max(...times);
}

/** All the steps, chains aside, of the position before each puzzle's hardest step. */
export function benchSteps(): void {
  const times = Array.from({ length: 101 }, (_, seed) => {
    const game = new Game(generate({ level: seed % 2 ? "expert" : "diabolical", seed }));
    const path = explain(game.puzzle).steps;
    const hardest = Math.max(...path.map(({ rating }) => rating));
    for (const step of path.slice(
      0,
      path.findIndex(({ rating }) => rating === hardest),
    ))
      game.move({ kind: "step", ...step });
    return bestOf(2, () => steps(game, { chains: false }));
  }).sort((a, b) => a - b);
  report("sudoku steps, chains aside", `median ${figure(times[50])} ms`, `slowest ${figure(times[100])} ms`);
}

/** Each line of a file holds a puzzle, a space and its rating by Sukaku Explainer. */
export function benchRate(files: readonly string[]): void {
  const puzzles = fresh(4 * COUNT);
  report(
    "sudoku rate, fresh puzzles",
    `${figure(bestOf(2, () => puzzles.map((puzzle) => rate(puzzle))) / puzzles.length)} ms each`,
  );
  for (const file of files) {
    const rated = readFileSync(file, "utf8")
      .trim()
      .split("\n")
      .map((line) => {
        const [puzzle, theirs] = line.split(" ");
        const ours = rate(puzzle);
        return {
          puzzle,
          theirs: Number(theirs),
          gap: ours.status === "rated" ? Math.abs(ours.rating - Number(theirs)) : Number.POSITIVE_INFINITY,
        };
      });
    const share = (within: number, upTo = 99): string => {
      const some = rated.filter(({ theirs }) => theirs <= upTo);
      return `${((100 * some.filter(({ gap }) => gap < within + 0.01).length) / some.length).toFixed(1)}%`;
    };
    report(
      "sudoku rate, agreement",
      `${share(99)} explained`,
      `${share(0)} equal`,
      `${share(0.1, 6)} within 0.1 up to 6.0`,
      `${share(0.5)} within 0.5`,
    );
    const hard = rated.filter(({ theirs }, index) => theirs >= 7 && theirs <= 8 && index % 5 === 0);
    if (hard.length > 0)
      report(
        "sudoku hint, ratings 7 to 8",
        `slowest ${figure(Math.max(...hard.map(({ puzzle }) => slowestHint(puzzle))))} ms`,
      );
  }
}
