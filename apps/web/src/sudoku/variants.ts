// What the page calls a puzzle's rules.
import type { Board } from "@puzzlestack/sudoku";

export const hasRules = ({ variant }: Board): boolean =>
  variant !== undefined && (variant.regions !== undefined || variant.rules.length + variant.clues.length > 0);
