import { checkOptions, type Seeded } from "@puzzlestack/stack/puzzle";
import * as generator from "../generate/generate.js";
import type { Board } from "../model/board.js";
import { SudokuError } from "../model/error.js";

/** New puzzles without end, each with one solution. Throws with the code "not-found" if many tries in a row miss. */
export function generateMany(options?: Seeded<generator.GenerateOptions>): Generator<Board, never> {
  return generator.generateMany(checkOptions(options, SudokuError));
}

/** A new puzzle with one solution. It never has another difficulty than the one asked for. */
export function generate(options?: Seeded<generator.GenerateOptions>): Board {
  return generateMany(options).next().value;
}
