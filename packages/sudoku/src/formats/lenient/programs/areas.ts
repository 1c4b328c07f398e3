// Other programs give regions and cages as a number for each square.
import type { Square } from "../../../model/grid.js";
import { range } from "../../../model/rules/rule.js";

export function squaresWith(areas: readonly number[], area: number): Square[] {
  const size = Math.sqrt(areas.length);
  return areas.flatMap((each, at) => (each === area ? { row: Math.floor(at / size), column: at % size } : []));
}

/** Each square's box, for boxes of any shape. */
export function boxesOf(height: number, width: number): number[] {
  const size = height * width;
  return range(size * size).map((at) => Math.floor(at / size / height) * height + Math.floor((at % size) / width));
}
