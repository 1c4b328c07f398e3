import type { Grid } from "../model/grid.js";

/** The patterns that givens can make. */
export const SYMMETRIES = ["none", "rotational", "mirror", "diagonal"] as const;

/** A half turn, a mirror from left to right, or one along the diagonal from the top left. */
export type Symmetry = (typeof SYMMETRIES)[number];

/** The squares in ones and twos that are given or empty together. */
export function orbitsOf({ size, area }: Pick<Grid, "size" | "area">, symmetry: Symmetry): number[][] {
  return Array.from({ length: area }, (_, square) => {
    const [row, column] = [Math.floor(square / size), square % size];
    const twins = {
      none: square,
      rotational: area - 1 - square,
      mirror: row * size + size - 1 - column,
      diagonal: column * size + row,
    };
    return [...new Set([square, twins[symmetry]])];
  }).filter(([square, twin = square]) => square <= twin);
}
