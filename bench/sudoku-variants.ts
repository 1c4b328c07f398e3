import { spawnSync } from "node:child_process";
import * as sudoku from "@puzzlestack/sudoku";
import { format, type GenerateOptions, generate, generateMany } from "@puzzlestack/sudoku";
import { bestOf, compare, figure, peerBestOf, report } from "./measure.js";

// Not imported by name, since a baseline checkout that lacks it must still load the other benchmarks.
const { VARIANTS } = sudoku;

/** Debian's sgt-puzzles puts it among the games, which not every PATH has. */
const SOLO = ["sgt-solo", "/usr/games/sgt-solo"].find((path) => !spawnSync(path, ["--version"]).error);
const SEEDS = 11;

/** Solo's killer has no givens and may need innies. Its other two are "Trivial", our easy, with a half-turn symmetry. */
const MATCHES: readonly { parameters: string; count: number; options: GenerateOptions }[] = [
  { parameters: "3x3k", count: 200, options: { rules: ["killer"] } },
  { parameters: "9j", count: 100, options: { rules: ["jigsaw"], level: "easy", symmetry: "rotational" } },
  { parameters: "3x3x", count: 500, options: { rules: ["diagonals"], level: "easy", symmetry: "rotational" } },
];

function fresh(options: GenerateOptions, count: number): string[] {
  const puzzles = generateMany({ ...options, seed: 1 });
  return Array.from({ length: count }, () => format(puzzles.next().value));
}

export function benchVariants(): void {
  for (const { parameters, count, options } of MATCHES) {
    const name = `sudoku generate ${options.rules}`;
    const ours = bestOf(3, () => fresh(options, count)) / count;
    const run = (solo: string): unknown => spawnSync(solo, ["--generate", `${count}`, parameters]);
    if (SOLO) compare(name, ours, `sgt-solo ${parameters}`, peerBestOf(2, () => run(SOLO)) / count);
    else report(name, `${figure(ours)} ms`, "sgt-solo is not installed");
  }
  for (const rule of VARIANTS) {
    const times = Array.from({ length: SEEDS }, (_, seed) => bestOf(1, () => generate({ rules: [rule], seed })));
    report(`sudoku generate ${rule}`, `median ${figure(times.sort((a, b) => a - b)[SEEDS >> 1])} ms`);
  }
}
