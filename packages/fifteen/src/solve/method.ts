import { LIMITS, type Size } from "../model/board.js";

/** The fewest moves at once ("instant"), the fewest moves with tables for a hard board ("tables"), or a short solution ("short"). */
export type Method = "instant" | "tables" | "short";

/** Boards this small are solved exactly at once. */
export const TINY_SQUARES = 9;

export function methodFor({ rows, columns }: Size): Method {
  if (rows * columns <= TINY_SQUARES) return "instant";
  return rows * columns <= LIMITS.optimalSquares ? "tables" : "short";
}
