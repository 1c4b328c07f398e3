import { type Board, parse } from "@puzzlestack/sudoku";
import { type Input, openInput, readText } from "../shared/input.js";
import { atInput } from "../shared/report.js";

/** An argument of nothing but squares and separators is a puzzle, even one of the wrong length. */
export const openPuzzles = (argument: string | undefined): Input =>
  openInput(argument, /^[\d._*?xa-g\s,;|/+[\]-]{16,}$/i);

/** The one puzzle of an input. */
export async function loadPuzzle(argument: string | undefined): Promise<Board> {
  const input = openPuzzles(argument);
  const text = await readText(input);
  return atInput(input, () => parse(text));
}
