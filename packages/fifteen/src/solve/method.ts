import { LIMITS, type Size } from "../model/board.js";
import type { Metric } from "../model/metric.js";

/** The fewest moves at once ("instant"), the fewest moves with tables for a hard board ("tables"), or a short solution ("short"). */
export type Method = "instant" | "tables" | "short";

/** Boards this small are solved exactly at once. */
export const TINY_SQUARES = 9;

export function methodFor({ rows, columns }: Size): Method {
  if (rows * columns <= TINY_SQUARES) return "instant";
  return rows * columns <= LIMITS.optimalSquares ? "tables" : "short";
}

export const MULTI_SQUARES = 12;

/** The most squares on which the fewest moves are found, in a metric. */
export const optimalSquares = (metric: Metric): number => (metric === "multi" ? MULTI_SQUARES : LIMITS.optimalSquares);
