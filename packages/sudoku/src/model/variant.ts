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
  /** For a clue that compares groups, such as a clone: how many of `squares` each group has, in turn. */
  readonly groups?: readonly number[];
  /** For a line that carries its own rule, as `pairClue` and `machineClue` make it. */
  readonly table?: readonly (readonly number[])[];
  /** What the rule in `table` is called. */
  readonly name?: string;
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
  /** For a puzzle that is played in fog, the squares that are clear at the start. It changes no solution. */
  readonly fog?: readonly Square[];
}

/** The rule that leaves a grid only its rows and columns. */
export const NO_BOXES = "no-boxes";

/** Whether the grid has its usual boxes, and so one of `SIZES`. */
export const keepsBoxes = (variant: Variant | undefined): boolean =>
  variant?.regions === undefined && !(Array.isArray(variant?.rules) && variant.rules.includes(NO_BOXES));

/** The fields that tell about a puzzle, and add no rule that a solver can use. */
export const ABOUT = ["title", "author", "text", "solution"] as const;

/** Whether it has regions, rules or clues. */
export const hasRules = (variant: Variant | undefined): variant is Variant =>
  variant !== undefined && (variant.regions !== undefined || variant.rules.length + variant.clues.length > 0);
