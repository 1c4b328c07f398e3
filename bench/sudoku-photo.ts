import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gridOf, PUZZLE, pageOf, photograph, printOf } from "../packages/sudoku/test/camera.js";
import { figure, report } from "./measure.js";

const [WIDTH, HEIGHT] = [3000, 4000];
const RUNS = 3;

interface Run {
  readonly givens: string;
  /** The CPU time of the first scan and of a second, in milliseconds. */
  readonly times: readonly [number, number];
  /** The most memory that the process held, in bytes. */
  readonly memory: number;
}

/** In a new process, so that loading and compiling count, as they do for someone who scans one photo. */
function scanIn(file: string): Run {
  const input = `
    import { readFileSync } from "node:fs";
    const pixels = { width: ${WIDTH}, height: ${HEIGHT}, data: readFileSync(${JSON.stringify(file)}) };
    const times = [];
    let givens, memory;
    while (times.length < 2) {
      const before = process.cpuUsage();
      givens = (await import("@puzzlestack/sudoku/photo")).scan(pixels).givens;
      const { user, system } = process.cpuUsage(before);
      times.push((user + system) / 1000);
      memory ??= 1024 * process.resourceUsage().maxRSS;
    }
    console.log(JSON.stringify({ givens, times, memory }));`;
  // Linux hands a process's peak memory on to its child, so a shell stays between the two.
  return JSON.parse(execSync(`"${process.execPath}" --input-type=module && exit`, { input, encoding: "utf8" }));
}

/** A newspaper's page, with print, a crossword and an old solution around the puzzle. */
export async function benchPhoto(): Promise<void> {
  const page = await pageOf(
    1500,
    2000,
    "#eee8dc",
    printOf(30, 30, 1440, 380, 20),
    gridOf({ x: 120, y: 450, square: 110 }),
    gridOf({ x: 1160, y: 450, square: 70, rows: 13, box: 13, digits: "...#......#.....#" }),
    gridOf({ x: 120, y: 1500, square: 45, digits: "1234567894" }),
    printOf(580, 1500, 890, 470, 20),
  );
  const shot = { width: WIDTH, height: HEIGHT, zoom: 2, turn: 0.08, slant: { x: 0.03, y: 0.12 }, bend: 8 };
  const photo = await photograph(page, { ...shot, shadow: 0.4, blur: 1.5, noise: 8 });
  const folder = mkdtempSync(join(tmpdir(), "photo-"));
  try {
    writeFileSync(join(folder, "pixels"), photo.data);
    const runs = Array.from({ length: RUNS }, () => scanIn(join(folder, "pixels")));
    for (const { givens } of runs) assert.equal(givens, PUZZLE);
    const least = (of: (run: Run) => number): string => figure(Math.min(...runs.map(of)));
    report(
      "scan of a 12-megapixel photo",
      `${least(({ times }) => times[0])} ms of CPU`,
      `${least(({ times }) => times[1])} ms for a second scan`,
      `${least(({ memory }) => memory / 1e6)} MB, with Node and the pixels`,
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
