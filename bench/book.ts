import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bestOf, figure, report } from "./measure.js";

const LEVELS = ["easy", "medium", "hard", "expert"];
const cli = (...args: string[]): unknown =>
  execFileSync(process.execPath, ["apps/cli/dist/cli.js", ...args], { stdio: "pipe" });

/** Through the built CLI, so that its start, the fonts and the file all count. */
export function benchBook(): void {
  const folder = mkdtempSync(join(tmpdir(), "book-"));
  const [plan, pdf] = [join(folder, "plan.json"), join(folder, "book.pdf")];
  const timeOf = (count: number, runs: number): number => {
    const sections = LEVELS.map((level) => ({ kind: "sudoku", level, count: count / LEVELS.length, seed: 1 }));
    writeFileSync(plan, JSON.stringify({ paper: "6x9", seed: 1, sections }));
    return bestOf(runs, () => cli("book", plan, "--output", pdf));
  };
  const generate = (level: string): unknown =>
    cli("sudoku", "generate", "--level", level, "--count", "50", "--seed", "1");
  // The book starts the CLI once, so the other starts are taken off.
  const alone = bestOf(2, () => LEVELS.map(generate)) - (LEVELS.length - 1) * bestOf(3, () => cli("--version"));
  const small = timeOf(200, 2);
  const megabytes = statSync(pdf).size / 1e6;
  const limit = `at most ${figure(1.5 * alone + 1000)} ms`;
  report(
    "book of 200 sudokus",
    `${figure(small)} ms`,
    `generating alone ${figure(alone)} ms`,
    limit,
    `${figure(megabytes)} MB`,
  );
  const large = timeOf(2000, 1);
  report("book of 2,000 sudokus", `${figure(large)} ms`, `${figure(large / small)} times the time of 200`);
  rmSync(folder, { recursive: true });
}
