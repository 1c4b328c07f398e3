import { checkChoice, checkIn, createRandom, type Seeded } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import { SudokuError } from "../model/error.js";
import { gridOf, type Size } from "../model/grid.js";
import type { Stoppable } from "../solve/search.js";
import { type Difficulty, targetOf } from "./difficulty.js";
import { dig, randomSolution } from "./dig.js";
import { fit, withHoles } from "./fit.js";
import { orbitsOf, SYMMETRIES, type Symmetry } from "./symmetry.js";

/** Choices for a new puzzle. */
export interface GenerateOptions extends Difficulty, Stoppable {
  /** 9 unless given. */
  readonly size?: Size;
  /** "none" unless given. */
  readonly symmetry?: Symmetry;
  /** A number or any text. The same seed gives the same puzzles. */
  readonly seed?: number;
  /** Called after each try that misses, with the number of tries after which the search gives up. */
  readonly onProgress?: (progress: { readonly done: number; readonly total: number }) => void;
}

const TRIES: Readonly<Record<Size, number>> = { 4: 3000, 6: 30_000, 9: 100_000, 12: 2000, 16: 300 };

export function* generateMany(options: Seeded<GenerateOptions>): Generator<Board, never> {
  const { size = 9, symmetry = "none", seed, onProgress } = options;
  checkChoice("the symmetry", symmetry, SYMMETRIES, SudokuError);
  const [grid, target, random] = [gridOf(size), targetOf(options, size), createRandom(seed, SudokuError)];
  const orbits = orbitsOf(grid, symmetry);
  for (let misses = 0; misses < TRIES[size]; ) {
    checkIn(options, SudokuError);
    const solution = randomSolution(grid, random);
    const holes = dig(grid, solution, orbits, random);
    const puzzle = target ? fit(solution, holes, target, options) : withHoles(solution, holes);
    misses = puzzle ? 0 : misses + 1;
    if (puzzle) yield puzzle;
    else onProgress?.({ done: misses, total: TRIES[size] });
  }
  const advice =
    size < 9
      ? "A grid this small is seldom hard: try a larger size or an easier level."
      : "Try a wider range or another seed.";
  throw new SudokuError(
    "not-found",
    `found no ${size}x${size} puzzle ${target?.description} in ${TRIES[size].toLocaleString("en")} tries. ${advice}`,
  );
}
