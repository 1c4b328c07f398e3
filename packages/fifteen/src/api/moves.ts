import * as notation from "../formats/moves.js";
import { checkType } from "./options.js";

/** Reads moves such as "R2D", "r2 d" or "right, right, down" as a letter a move: "RRD". Throws {@link FifteenError} with the place of a fault. */
export function parseMoves(text: string): string {
  checkType("the moves", text, "String");
  return notation.parseMoves(text);
}

/** Writes moves with a count after each repeated letter: "RRD" as "R2D". */
export const formatMoves = (moves: string): string => notation.formatMoves(parseMoves(moves));
