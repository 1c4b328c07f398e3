import { readFileSync } from "node:fs";
import { basename } from "node:path";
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

interface Iss {
  /** Counts up to two solutions. */
  solve(puzzle: string): number;
  candidates(puzzle: string): unknown;
}

async function loadIss(): Promise<Iss | undefined> {
  if (!process.env.ISS) return undefined;
  // It is written for a browser's worker.
  Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });
  const { SimpleSolver } = await import(pathToFileURL(`${process.env.ISS}/js/sandbox/simple_solver.js`).href);
  return {
    solve: (puzzle) => [...new SimpleSolver().solutions(puzzle, 2)].length,
    candidates: (puzzle) => new SimpleSolver().trueCandidates(puzzle),
  };
}

function reportBeside(name: string, ours: number, theirs: number | undefined): void {
  if (theirs === undefined) report(name, `${figure(ours)} ms`, "set ISS to a checkout of it to compare");
  else compare(name, ours, "ISS", theirs);
}

function expectUnique(isUnique: boolean, solver: string, puzzle: string): void {
  if (!isUnique) throw new Error(`${solver} does not find exactly one solution of ${puzzle}`);
}

/** Each line of a file ends with a puzzle in the one-line form. If it has columns between tabs, the first names its set. */
export async function benchRules(files: readonly string[]): Promise<void> {
  if (files.length === 0) return report("sudoku rules", "needs a file of puzzles");
  const iss = await loadIss();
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
      const other = peerBestOf(1, () => expectUnique(iss.solve(notation) === 1, "ISS", puzzle));
      theirs += other;
      if (own > NOTICEABLE) worst = Math.max(worst, own / other);
    }
    reportBeside(`sudoku rules, ${name}`, ours, iss && theirs);
    if (worst > 0) report(`  over ${NOTICEABLE} ms`, `at worst ${figure(worst)} times its time`);
  }
}

/** Each line of a file ends with a puzzle in ISS's own text. Each is read and worked on once, as a setter's draft is. */
async function benchIssText(verb: keyof Iss, files: readonly string[]): Promise<void> {
  if (files.length === 0) return report(`sudoku ${verb}, ISS's text`, "needs a file of puzzles");
  const iss = await loadIss();
  for (const file of files) {
    let [ours, theirs, refused] = [0, 0, 0];
    for (const puzzle of readFileSync(file, "utf8").match(/(?<=^|\t)\.[^\t\r\n]*~[^\t\r\n]*$/gm) ?? []) {
      try {
        ours += bestOf(1, () => (verb === "solve" ? solve(puzzle) : sudoku.candidates(puzzle)));
        if (iss) theirs += peerBestOf(1, () => iss[verb](puzzle));
      } catch (error) {
        if (!(error instanceof sudoku.SudokuError)) throw error;
        refused++;
      }
    }
    reportBeside(`sudoku ${verb}, ${basename(file)}`, ours, iss && theirs);
    if (refused > 0) report("  refused", String(refused));
  }
}

export const benchExamples = (files: readonly string[]): Promise<void> => benchIssText("solve", files);
export const benchCandidates = (files: readonly string[]): Promise<void> => benchIssText("candidates", files);
