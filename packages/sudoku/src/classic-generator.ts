// The light entry for making classic puzzles, with no search, ladder or generator for rules.
import { readGenerateOptions } from "@puzzlestack/stack/puzzle";
import { GENERATE_OPTIONS } from "./api/generate-options.js";
import { type GenerateOptions, generateMany } from "./generate/generate.js";
import type { Board } from "./model/board.js";
import { SudokuError } from "./model/error.js";

/** The options of the main entry's `generate`, but for those that need another generator. */
export type ClassicOptions = Omit<GenerateOptions, "rules" | "clues" | "minimal" | "pattern">;

const { rules, clues, minimal, pattern, ...CLASSIC_OPTIONS } = GENERATE_OPTIONS;

/** A new classic puzzle: the one that the main entry's `generate` gives for the same options. */
export function generate(options?: ClassicOptions): Board {
  return generateMany(readGenerateOptions<ClassicOptions>(options, CLASSIC_OPTIONS, SudokuError)).next().value;
}
