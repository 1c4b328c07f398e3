import type { Grid } from "../model/grid.js";

/** The patterns that givens can make. */
export const SYMMETRIES = ["none", "rotational", "mirror", "diagonal"] as const;

/** A half turn, a mirror from left to right, or one along the diagonal from the top left. */
export type Symmetry = (typeof SYMMETRIES)[number];

type Shape = Pick<Grid, "size" | "area">;

function twinOf({ size, area }: Shape, square: number, symmetry: Symmetry): number {
  const [row, column] = [Math.floor(square / size), square % size];
  const twins = {
    none: square,
    rotational: area - 1 - square,
    mirror: row * size + size - 1 - column,
    diagonal: column * size + row,
  };
  return twins[symmetry];
}

/** The squares in ones and twos that are given or empty together. */
export function orbitsOf(shape: Shape, symmetry: Symmetry): number[][] {
  return Array.from({ length: shape.area }, (_, square) => [
    ...new Set([square, twinOf(shape, square, symmetry)]),
  ]).filter(([square, twin = square]) => square <= twin);
}

/** The symmetries that a grid's given squares have, "none" aside. */
export function symmetriesOf(isGiven: readonly boolean[]): Symmetry[] {
  const shape = { size: Math.sqrt(isGiven.length), area: isGiven.length };
  const holds = (symmetry: Symmetry): boolean =>
    isGiven.every((given, square) => given === isGiven[twinOf(shape, square, symmetry)]);
  return SYMMETRIES.filter((symmetry) => symmetry !== "none" && holds(symmetry));
}
