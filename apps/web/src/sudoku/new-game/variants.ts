// The variants that the page deals, and what it calls them.
import { type Board, VARIANT_TITLES } from "@puzzlestack/sudoku";

/** The same in whichever order the rules were chosen, since bests are kept under it. */
export const nameOfRules = (rules: readonly string[]): string =>
  Object.entries(VARIANT_TITLES)
    .flatMap(([rule, name]) => (rules.includes(rule) ? name : []))
    .join(" + ");

export const hasRules = ({ variant }: Board): boolean =>
  variant !== undefined && (variant.regions !== undefined || variant.rules.length + variant.clues.length > 0);
