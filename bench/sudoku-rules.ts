import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import * as sudoku from "@puzzlestack/sudoku";
import { bestOf, compare, figure, peerBestOf, report } from "./measure.js";

type Board = sudoku.Board;

// A baseline may lack RULES, and a named import of it would stop every benchmark from loading.
const { parse, RULES, solve } = sudoku;

/** Below so many milliseconds, a ratio says more about the clock than about the search. */
const NOTICEABLE = 50;

/** The clues outside the grid that are given to ISS by their squares. */
const BY_SQUARES: Readonly<Record<string, string>> = { "little-killer": "Sum", sandwich: "Lunchbox" };

function issName(name: string): string {
  const known = BY_SQUARES[name] ?? [...RULES.grid, ...RULES.clues].find((rule) => rule.name === name)?.iss;
  if (!known) throw new Error(`Interactive Sudoku Solver has no name for "${name}".`);
  return known;
}

function inIssNotation({ size, values, variant }: Board): string {
  const cell = (row: number, column: number): string => `R${(row + 1).toString(36)}C${(column + 1).toString(36)}`;
  const givens = values.flatMap((digit, at) => (digit ? [`~${cell(Math.floor(at / size), at % size)}_${digit}`] : []));
  const regions = variant?.regions ? [`NoBoxes.Jigsaw~${variant.regions.map((at) => at.toString(36)).join("")}`] : [];
  const clues = (variant?.clues ?? []).map(({ kind, squares, numbers }) => {
    const cells = squares.map(({ row, column }) => cell(row, column));
    if (kind === "quad") return ["Quad", cells.toSorted()[0], ...numbers];
    if (kind === "whisper") return ["Whisper", numbers[0] ?? 5, ...cells];
    if (kind === "cage" && numbers.length === 0) return ["AllDifferent", ...cells];
    if (kind !== "even" && kind !== "odd") return [issName(kind), ...numbers, ...cells];
    const digits = Array.from({ length: size }, (_, at) => at + 1).filter((digit) => digit % 2 === +(kind === "odd"));
    return ["", ...cells.map((one) => [one, ...digits].join("_"))];
  });
  const rules = (variant?.rules ?? []).map(issName);
  return ["", `Shape~${size}x${size}`, ...rules, ...givens, ...regions, ...clues.map((clue) => clue.join("~"))].join(
    ".",
  );
}

async function loadIss(checkout: string): Promise<(puzzle: string) => number> {
  // It is written for a browser's worker.
  Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });
  const { SimpleSolver } = await import(pathToFileURL(`${checkout}/js/sandbox/simple_solver.js`).href);
  return (puzzle) => [...new SimpleSolver().solutions(puzzle, 2)].length;
}

function expectUnique(isUnique: boolean, solver: string, puzzle: string): void {
  if (!isUnique) throw new Error(`${solver} does not find exactly one solution of ${puzzle}`);
}

/** Each line of a file ends with a puzzle in the one-line form. If it has columns between tabs, the first names its set. */
export async function benchRules(files: readonly string[]): Promise<void> {
  if (files.length === 0) return report("sudoku rules", "needs a file of puzzles");
  const iss = process.env.ISS ? await loadIss(process.env.ISS) : undefined;
  const sets = new Map<string, string[]>();
  for (const file of files) {
    for (const line of readFileSync(file, "utf8").split("\n")) {
      const columns = line.trim().split("\t");
      const [name, puzzle] = [columns.length > 1 ? columns[0] : file, columns[columns.length - 1]];
      if (puzzle.includes(";")) sets.set(name, [...(sets.get(name) ?? []), puzzle]);
    }
  }
  for (const [name, puzzles] of sets) {
    let [ours, theirs, worst] = [0, 0, 0];
    for (const puzzle of puzzles) {
      const own = bestOf(1, () => expectUnique(solve(puzzle).status === "unique", "Puzzlestack", puzzle));
      ours += own;
      if (!iss) continue;
      const notation = inIssNotation(parse(puzzle));
      const other = peerBestOf(1, () => expectUnique(iss(notation) === 1, "ISS", puzzle));
      theirs += other;
      if (own > NOTICEABLE) worst = Math.max(worst, own / other);
    }
    if (iss) compare(`sudoku rules, ${name}`, ours, "ISS", theirs);
    else report(`sudoku rules, ${name}`, `${figure(ours)} ms`, "set ISS to a checkout of it to compare");
    if (worst > 0) report(`  over ${NOTICEABLE} ms`, `at worst ${figure(worst)} times its time`);
  }
}
