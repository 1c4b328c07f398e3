import { parse, parseAll } from "@puzzlestack/sudoku";
import { mayRefuse, type Target, target } from "../target.js";

export const fuzz: Target = target((bytes) => {
  mayRefuse(() => [...parseAll(bytes.toString())]);
  parse(bytes.toString());
});
