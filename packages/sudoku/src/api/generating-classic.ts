import { type GenerateOptions, generateMany } from "../generate/generate.js";
import type { Board } from "../model/board.js";
import { SudokuError } from "../model/error.js";

export function asksForRules(options: object): boolean {
  const rules = "rules" in options ? options.rules : undefined;
  return Array.isArray(rules) ? rules.length > 0 : rules !== undefined;
}

export const asksForGivens = ({ clues, minimal = false, pattern }: GenerateOptions): boolean =>
  clues !== undefined || pattern !== undefined || minimal !== false;

/** What `generate` gives without rules. A bundle that calls only this leaves out their generator, search and techniques. */
export function generateClassic(options?: GenerateOptions): Board {
  const checked = options ?? {};
  if (asksForRules(checked) || asksForGivens(checked))
    throw new SudokuError("bad-option", "generateClassic takes no rules, clues, minimal or pattern. Use generate.");
  return generateMany(checked).next().value;
}
