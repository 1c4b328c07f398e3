// Formats that list each square with all four of its sides, so that every inner wall is given twice.
import type { Place } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../../model/error.js";
import {
  checkSize,
  contains,
  DIRECTIONS,
  indexOf,
  type Layout,
  neighbour,
  opposite,
  type Square,
  walledLayout,
  wayOf,
} from "../../model/maze.js";
import { count, type Line, type ParseOptions } from "../source.js";

export interface ListedSquare {
  readonly square: Square;
  readonly ways: number;
  /** The square as its file calls it. */
  readonly name: string;
  readonly place?: Place;
}

/** Whether a line begins with a number, and so is meant as a square. */
export const isListed = ({ text }: Line): boolean => /^[^\p{L}#]*\d/u.test(text);

/** One more than the greatest value. */
export const extentOf = (values: readonly number[]): number => values.reduce((most, at) => Math.max(most, at + 1), 0);

export function layOut(list: readonly ListedSquare[], { onNote }: ParseOptions): Layout {
  const [rows, columns] = (["row", "column"] as const).map((axis) => extentOf(list.map(({ square }) => square[axis])));
  const { place: end } = list[list.length - 1];
  checkSize(rows, columns, end);
  if (list.length < rows * columns) {
    const fault = `the file lists ${count(list.length, "square")}, but a ${rows} by ${columns} maze has ${rows * columns}`;
    throw new MazeError("bad-text", `${fault}. Add the rest.`, end);
  }
  const layout = walledLayout(rows, columns);
  const listed = new Map<number, ListedSquare>();
  for (const entry of list) {
    const index = indexOf(layout, entry.square);
    if (listed.has(index)) throw new MazeError("bad-text", `${entry.name} is listed twice. Keep one.`, entry.place);
    listed.set(index, entry);
  }
  let gaps = 0;
  for (const [index, { square, ways, name, place }] of listed) {
    for (const direction of DIRECTIONS) {
      const [way, next] = [wayOf(direction), neighbour(square, direction)];
      if (!(ways & way)) continue;
      const other = contains(layout, next) ? listed.get(indexOf(layout, next)) : undefined;
      if (!other) gaps++;
      else if (other.ways & opposite(way)) layout.cells[index] |= way;
      else throw new MazeError("bad-text", `${name} and ${other.name} disagree about the wall between them.`, place);
    }
  }
  if (gaps > 0) onNote?.(`The outside is always walled: closed ${count(gaps, "gap")} in it.`);
  return layout;
}
