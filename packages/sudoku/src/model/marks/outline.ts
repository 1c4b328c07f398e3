import type { Square } from "../grid.js";
import { centreOf, moved, type Point, turned } from "./pen.js";

const SIDES: readonly Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** The straight runs of a line that keeps `inset` within the edge of some squares. Each runs clockwise. */
export function outline(squares: readonly Square[], inset: number): [Point, Point][] {
  const centres = squares.map(centreOf);
  const inside = new Set(centres.map(String));
  const has = (centre: Point): boolean => inside.has(String(centre));
  return SIDES.flatMap((out) => {
    const along = turned(out);
    const isEdge = (centre: Point): boolean => has(centre) && !has(moved(centre, out, 1));
    // A run stops short of an outer corner, and passes an inner one.
    const end = (centre: Point, way: number): Point =>
      moved(moved(centre, out, 0.5 - inset), along, way * (has(moved(centre, along, way)) ? 0.5 + inset : 0.5 - inset));
    return centres
      .filter((centre) => isEdge(centre) && !isEdge(moved(centre, along, -1)))
      .map((first): [Point, Point] => {
        let last = first;
        while (isEdge(moved(last, along, 1))) last = moved(last, along, 1);
        return [end(first, -1), end(last, 1)];
      });
  });
}
