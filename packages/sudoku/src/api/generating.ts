import { readGenerateOptions } from "@puzzlestack/stack/puzzle";
import { type GenerateOptions, generateMany as generateClassics } from "../generate/generate.js";
import { generateToOrder } from "../generate/givens/generate.js";
import { generateVariants } from "../generate/rules/generate.js";
import type { Board } from "../model/board.js";
import { SudokuError } from "../model/error.js";
import { asksForGivens, GENERATE_OPTIONS } from "./generate-options.js";

/** New puzzles without end, each with one solution. Throws with the code "not-found" if many tries in a row miss. */
export function generateMany(given?: GenerateOptions): Generator<Board, never> {
  const options = readGenerateOptions(given, GENERATE_OPTIONS, SudokuError);
  if (asksForGivens(options)) return generateToOrder(options);
  return options.rules?.length ? generateVariants(options) : generateClassics(options);
}

/** A new puzzle with one solution, which meets every option. `format` writes it whole, where `String` gives only its givens. */
export function generate(options?: GenerateOptions): Board {
  return generateMany(options).next().value;
}
