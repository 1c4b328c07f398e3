import { format, parse } from "@puzzlestack/sudoku";
import { type Target, target } from "../target.js";

// The first constraint keeps each mutation within the reader of Interactive Sudoku Solver's text.
export const fuzz: Target = target((bytes) => {
  const line = format(parse(`.RegionSameValues${bytes.toString()}`));
  if (format(parse(line)) !== line) throw new Error(`${line} is read back as another puzzle.`);
});
