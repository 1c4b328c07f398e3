import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bestOf, figure, report } from "./measure.js";

const YEAR = ["apps/cli/dist/cli.js", "sudoku", "generate", "--daily", "2027-01-01", "--count", "365"];

/** Through the built CLI, so that its start, the fonts and the files all count. */
export function benchArtwork(): void {
  const folder = mkdtempSync(join(tmpdir(), "artwork-"));
  const timeOf = (...flags: string[]): number =>
    bestOf(3, () => execFileSync(process.execPath, [...YEAR, ...flags], { stdio: "pipe" }));
  const [alone, drawn] = [timeOf(), timeOf("--answer-files", "--output", join(folder, "day.svg"))];
  report(
    "365 sudokus with answers, as SVG",
    `${figure(drawn)} ms`,
    `generating alone ${figure(alone)} ms`,
    `at most ${figure(1.5 * alone + 1000)} ms`,
  );
  rmSync(folder, { recursive: true });
}
