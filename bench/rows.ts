import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { format, generateMany, solve } from "@puzzlestack/sudoku";
import { figure, report } from "./measure.js";

const CLI = "apps/cli/dist/cli.js";
const [DIFFERENT, FEW, MANY] = [2000, 100_000, 1_000_000];
const ROUNDS = 3;
/** Makes a run tell what it used, as its last line on stderr. */
const TELL_USAGE = `data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))`;

interface Cost {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

function costOf(...words: string[]): Cost {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ["--import", TELL_USAGE, CLI, "sudoku", ...words], {
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(stderr);
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trimEnd().split("\n").at(-1) ?? "");
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return { seconds: (performance.now() - started) / 1000, cpuSeconds, megabytes: usage.maxRSS / 1024 };
}

/** The targets: marking takes at most twice the time of solving, and ten times the rows take no more memory. */
export function benchRows(): void {
  const puzzles = generateMany({ seed: 1 });
  const block = Array.from({ length: DIFFERENT }, (_, id) => {
    const puzzle = format(puzzles.next().value);
    const outcome = solve(puzzle);
    return `${JSON.stringify({ id, puzzle, answer: outcome.status === "none" ? "unsolvable" : outcome.solution })}\n`;
  }).join("");
  const folder = mkdtempSync(join(tmpdir(), "bench-rows-"));
  try {
    const [few, many] = [FEW, MANY].map((count) => {
      const path = join(folder, `${count}.jsonl`);
      for (let written = 0; written < count; written += DIFFERENT) appendFileSync(path, block);
      return path;
    });
    const rounds = Array.from({ length: ROUNDS }, () => ["solve", "check"].map((verb) => costOf(verb, few, "--json")));
    const best = (verb: number, measure: keyof Cost): number => Math.min(...rounds.map((each) => each[verb][measure]));
    for (const measure of ["seconds", "cpuSeconds"] as const) {
      const [solving, marking] = [best(0, measure), best(1, measure)];
      const name = `mark 100,000 rows${measure === "seconds" ? "" : ", CPU time"}`;
      report(name, `${figure(marking)} s`, `solving them ${figure(solving)} s`, `${figure(marking / solving)}x`);
    }
    const [small, large] = [rounds[0][1].megabytes, costOf("check", many, "--json").megabytes];
    report("mark a million rows", `${figure(large)} MB`, `100,000 ${figure(small)} MB`, `${figure(large / small)}x`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
