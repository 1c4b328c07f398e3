import { checkOptions, type Seeded } from "@puzzlestack/stack/puzzle";
import { type GenerateOptions, generateMany as generateClassics } from "../generate/generate.js";
import { generateToOrder } from "../generate/givens/generate.js";
import type { SetterOptions } from "../generate/givens/order.js";
import { generateVariants, type VariantOptions } from "../generate/rules/generate.js";
import type { Board } from "../model/board.js";
import { SudokuError } from "../model/error.js";
import { asksForGivens, asksForRules } from "./generating-classic.js";

type Options = Seeded<GenerateOptions> | Seeded<VariantOptions> | Seeded<SetterOptions>;

const isForVariants = (options: Options): options is Seeded<VariantOptions> => asksForRules(options);

function puzzlesFor(unchecked: Options | undefined): Generator<Board, never> {
  const options = checkOptions(unchecked, SudokuError);
  if (asksForGivens(options)) return generateToOrder(options);
  return isForVariants(options) ? generateVariants(options) : generateClassics(options as Seeded<GenerateOptions>);
}

/** New puzzles without end, whose givens have a count or a pattern, or are all needed. */
export function generateMany(options: Seeded<SetterOptions>): Generator<Board, never>;
/** New puzzles with rules, without end. Each has one solution, needs its rules, and is explained to the end. */
export function generateMany(options: Seeded<VariantOptions>): Generator<Board, never>;
/** New puzzles without end, each with one solution. Throws with the code "not-found" if many tries in a row miss. */
export function generateMany(options?: Seeded<GenerateOptions>): Generator<Board, never>;
export function generateMany(options?: Options): Generator<Board, never> {
  return puzzlesFor(options);
}

/** A new puzzle whose givens are made to order. Throws with the code "not-found" after 3,000,000 tries. */
export function generate(options: Seeded<SetterOptions>): Board;
/** A new puzzle with rules. `format` writes it whole, where `String` gives only its givens. */
export function generate(options: Seeded<VariantOptions>): Board;
/** A new puzzle with one solution. It never has another difficulty than the one asked for. */
export function generate(options?: Seeded<GenerateOptions>): Board;
export function generate(options?: Options): Board {
  return puzzlesFor(options).next().value;
}
