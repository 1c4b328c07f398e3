// A maze on any grid as characters, for a terminal.

import type { Edge, Point } from "../model/grids/grid.js";
import { gridKindOf, gridOf } from "../model/grids/index.js";
import { indexOf, type Maze, noFloorIn, type Square, squareAt } from "../model/maze.js";
import { bandColour, type Colour, distanceBands } from "../model/shades.js";
import { cellEdgesOf } from "./cells.js";
import { atRadius } from "./gaps.js";
import { distance, towards } from "./path-data.js";
import { walkOf } from "./walk.js";

/** Lines and characters of a {@link Sketch}. */
export interface SketchPart {
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly columns: number;
}

/** A maze drawn in characters: `rows` lines of up to `columns`, with S, F and a * for each step of a path. */
export interface Sketch {
  readonly rows: number;
  readonly columns: number;
  /** The line and character of a cell's middle. */
  placeOf(square: Square): Square;
  /** All its lines, or a part. `mark` may give what to show in the middle of a cell. */
  lines(part?: SketchPart, mark?: (square: Square) => string | undefined): Iterable<string>;
}

/** What a {@link Sketch} shows besides the maze. */
export interface SketchOptions {
  readonly path?: Iterable<Square>;
  /** Colours a piece of text by its cell's distance from the start. */
  readonly shade?: (text: string, colour: Colour) => string;
}

/** By the walls that meet at a post: 1 up, 2 down, 4 right and 8 left. */
const POSTS = " ╵╷│╶└┌├╴┘┐┤─┴┬┼";
/** The bit of each dot in a braille character, line by line. */
const DOTS = [1, 8, 2, 16, 4, 32, 64, 128];
const BRAILLE = 0x2800;

export function sketch(maze: Maze, { path = [], shade }: SketchOptions): Sketch {
  const [grid, { look, isWoven }] = [gridOf(maze), gridKindOf(maze)];
  const { across, down, left = 0, top = 0, strokes } = look.sketch;
  // The nudge sends a point that lies between two characters the same way from either cell.
  const placeAt = ({ x, y }: Point): Square => ({
    row: Math.round((y - top) * down + 1e-6),
    column: Math.round((x - left) * across + 1e-6),
  });
  const margin = isWoven ? left : 0;
  const last = placeAt({ x: grid.width - margin, y: grid.height - margin });
  const [rows, columns] = [last.row + 1, last.column + 1];
  const codes = new Uint16Array(rows * columns);
  const indexAt = (point: Point): number => indexOf({ columns }, placeAt(point));

  const dot = ({ from, to, arc }: Edge): void => {
    const count = Math.ceil(4 * across * distance(from, to));
    for (let at = 0; at <= count; at++) {
      const along = towards(from, to, at / count);
      const { x, y } = arc ? atRadius(grid, along, arc.radius) : along;
      const [u, v] = [Math.floor(x * across * 2 + 0.01), Math.floor(y * down * 4 + 0.01)];
      codes[(v >> 2) * columns + (u >> 1)] |= BRAILLE | DOTS[2 * (v & 3) + (u & 1)];
    }
  };
  const rule = ({ from, to }: Edge): void => {
    const [first, end] = [indexAt(from), indexAt(to)].sort((a, b) => a - b);
    const [stride, onwards, back] = end - first < columns ? [1, 4, 8] : [columns, 2, 1];
    for (let at = first; at < end; at += stride) {
      codes[at] |= onwards;
      codes[at + stride] |= back;
    }
  };
  const slant = ({ from, to }: Edge): void => {
    const [x, y] = [to.x - from.x, to.y - from.y];
    const middle = indexAt(towards(from, to, 0.5));
    if (Math.abs(y) < 1e-6) codes.fill("-".charCodeAt(0), middle - 1, middle + 2);
    else codes[middle] = (Math.abs(x) < 1e-6 ? "|" : x * y > 0 ? "\\" : "/").charCodeAt(0);
    if (strokes === "slashes-and-posts") codes[indexAt(from)] = codes[indexAt(to)] = "+".charCodeAt(0);
  };
  const pen = { lines: rule, slashes: slant, "slashes-and-posts": slant, dots: dot }[strokes];

  // A triangle's centre lies a third of the way up it, which rounds to its middle line.
  const middleOf = (cell: number): number => indexAt(grid.centreOf(cell));
  const [{ wallsOf }, cellAt] = [cellEdgesOf(maze), new Int32Array(codes.length).fill(-1)];
  maze.cells.forEach((bits, cell) => {
    if (bits === noFloorIn(maze)) return;
    wallsOf(cell).forEach(pen);
    cellAt[middleOf(cell)] = cell;
  });
  const walked = Array.from(path, (square) => indexOf(maze, square));
  // Between slanting walls, a mark in each doorway as well would only clutter the way.
  const steps = pen === slant ? walked.map(middleOf) : walkOf(maze, walked, [], true).map(({ to }) => indexAt(to));
  for (const step of steps) codes[step] ||= "*".charCodeAt(0);
  for (const finish of maze.finishes) codes[middleOf(indexOf(maze, finish))] = "F".charCodeAt(0);
  codes[middleOf(indexOf(maze, maze.start))] = "S".charCodeAt(0);

  const bands = shade && distanceBands(maze);
  const characterAt = (index: number, mark?: (square: Square) => string | undefined): string => {
    const [cell, code] = [cellAt[index], codes[index]];
    const text = (cell >= 0 && mark?.(squareAt(maze, cell))) || (POSTS[code] ?? String.fromCharCode(code));
    const band = bands?.[cell >= 0 || code ? cell : Math.max(cellAt[index - 1], cellAt[index + 1])];
    return band && shade ? shade(text, bandColour(band)) : text;
  };
  return {
    rows,
    columns,
    placeOf: (square) => placeAt(grid.centreOf(indexOf(maze, square))),
    *lines(part = { top: 0, left: 0, rows, columns }, mark = undefined) {
      const [first, end] = [Math.max(0, part.left), Math.min(columns, part.left + part.columns)];
      for (let row = Math.max(0, part.top); row < Math.min(rows, part.top + part.rows); row++) {
        let line = "";
        for (let column = first; column < end; column++) line += characterAt(row * columns + column, mark);
        yield line;
      }
    },
  };
}
