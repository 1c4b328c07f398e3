// The variants that the page deals, and what it calls them.
import type { Board } from "@puzzlestack/sudoku";

/** The package's `VARIANTS`, whose list would bring the generators into the page. The best known come first. */
export const VARIANT_NAMES: Readonly<Record<string, string>> = {
  killer: "Killer",
  jigsaw: "Jigsaw",
  diagonals: "Sudoku X",
  thermo: "Thermo",
  arrow: "Arrow",
  kropki: "Kropki",
  "all-dots": "Kropki, all dots",
  "all-white": "All white dots",
  "all-black": "All black dots",
  xv: "XV",
  "all-xv": "XV, all marks",
  sandwich: "Sandwich",
  greater: "Greater than",
  "odd-even": "Odd and even",
  whisper: "German whispers",
  renban: "Renban",
  windoku: "Windoku",
  disjoint: "Disjoint groups",
  "anti-knight": "Anti-knight",
  "anti-king": "Anti-king",
  "non-consecutive": "Non-consecutive",
  "falling-diagonal": "Falling diagonal",
  "rising-diagonal": "Rising diagonal",
};

/** The same in whichever order the rules were chosen, since bests are kept under it. */
export const nameOfRules = (rules: readonly string[]): string =>
  Object.entries(VARIANT_NAMES)
    .flatMap(([rule, name]) => (rules.includes(rule) ? name : []))
    .join(" + ");

export const hasRules = ({ variant }: Board): boolean =>
  variant !== undefined && (variant.regions !== undefined || variant.rules.length + variant.clues.length > 0);
