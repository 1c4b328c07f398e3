import { checkIn, createRandom, type ProgressOptions, type Seed } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import { SudokuError } from "../model/error.js";
import { gridOf } from "../model/grid.js";
import { type Difficulty, targetOf } from "./difficulty.js";
import { dig, randomSolution } from "./dig.js";
import { fit, withHoles } from "./fit.js";
import { orbitsOf, type Symmetry } from "./symmetry.js";

/** Choices for a new puzzle. All that are given must hold. */
export interface GenerateOptions extends Difficulty, ProgressOptions {
  /** Names from `VARIANTS`, in any order. With none, the puzzle is a classic one. */
  readonly rules?: readonly string[];
  /** 9 unless given. A jigsaw may have any size from 4 to 16. */
  readonly size?: number;
  /** "none" unless given. */
  readonly symmetry?: Symmetry;
  /** The exact number of givens. */
  readonly clues?: number;
  /** Whether every given must be needed, each alone. */
  readonly minimal?: boolean;
  /** Where the givens stand: `x` for one and `.` for a blank, on a line or in rows. It sets the size too. */
  readonly pattern?: string;
  /** A number or any text. The same seed gives the same puzzles. */
  readonly seed?: Seed;
}

const TRIES: Readonly<Record<number, number>> = { 4: 3000, 6: 30_000, 9: 100_000, 12: 2000, 16: 300 };

export function* generateMany(options: GenerateOptions): Generator<Board, never> {
  const { size = 9, symmetry = "none", seed, onProgress } = options;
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
