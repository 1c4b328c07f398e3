import type { Square } from "./grid.js";

/** The name of a rule of the whole grid, such as "diagonals". `RULES` lists them. */
export type RuleName = string;

/** The name of a kind of clue, such as "cage". `RULES` lists them. */
export type ClueKind = string;

/** Something drawn on or beside the grid. */
export interface Clue {
  readonly kind: ClueKind;
  /** In the clue's own order, such as from a thermometer's bulb. A sandwich has its whole row or column. */
  readonly squares: readonly Square[];
  /** A sum, a whisper's gap or a quad's digits, if it has any. */
  readonly numbers: readonly number[];
}

/** All that a puzzle has besides its digits. It is plain data. */
export interface Variant {
  readonly title?: string;
  readonly author?: string;
  /** The rules in the setter's words. They may hold a rule that the other fields lack. */
  readonly text?: string;
  /** The setter's solution on one line, with a dot for each square that it leaves open. */
  readonly solution?: string;
  /** For a jigsaw, each square's region, counted from 0 in reading order. They take the place of the boxes. */
  readonly regions?: readonly number[];
  readonly rules: readonly RuleName[];
  readonly clues: readonly Clue[];
}

/** The fields that tell about a puzzle, and add no rule that a solver can use. */
export const ABOUT = ["title", "author", "text", "solution"] as const;

/** Whether it has regions, rules or clues. */
export const hasRules = (variant: Variant | undefined): variant is Variant =>
  variant !== undefined && (variant.regions !== undefined || variant.rules.length + variant.clues.length > 0);
