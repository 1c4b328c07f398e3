// Reads a figure of any shape as a maze of small blocks.
import { joinOpenSquares } from "../../model/blocks.js";
import { oppositeCorners } from "../../model/corners.js";
import { MazeError } from "../../model/error.js";
import { describe, type Layout, type Maze, SOLID, type Square, squareAt } from "../../model/maze.js";
import type { ParseOptions } from "../source.js";
import { type Box, centreOf } from "./blobs.js";
import type { Figure } from "./figure.js";
import type { Marks } from "./marks.js";
import { floorWithin } from "./outline.js";
import type { Plane } from "./paper.js";

/** A passage is made this many blocks wide, or as few as `fewest` to keep a picture within `most` blocks. */
const BLOCKS = { usual: 9, fewest: 4, most: 4_000_000 } as const;

const distance = (a: Square, b: Square): number => Math.hypot(a.row - b.row, a.column - b.column);

function nearestFloor(layout: Layout, to: Square): Square {
  let [nearest, least] = [0, Number.POSITIVE_INFINITY];
  for (let index = 0; index < layout.squares.length; index++) {
    if (layout.squares[index] & SOLID) continue;
    const squared = (Math.floor(index / layout.columns) - to.row) ** 2 + ((index % layout.columns) - to.column) ** 2;
    if (squared < least) [nearest, least] = [index, squared];
  }
  return squareAt(layout, nearest);
}

function scaleOf({ width, height }: Plane, { passage }: Figure): number {
  const needed = Math.min(Math.ceil(Math.sqrt((width * height) / BLOCKS.most)), passage / BLOCKS.fewest);
  return Math.floor(Math.max(1, passage / BLOCKS.usual, needed));
}

/** The caller gives ends in the picture's pixels. Failing those, they are its marks, its gaps or its centre. */
export function readByPixels(
  picture: Plane,
  figure: Figure,
  marks: Marks,
  options: ParseOptions,
): { maze: Maze; scale: number } {
  const scale = scaleOf(picture, figure);
  const { layout, gaps } = floorWithin(figure, picture, scale);
  if (!layout.squares.includes(0))
    throw new MazeError("bad-picture", "the picture shows no maze: its dark lines enclose no passages.");
  joinOpenSquares(layout);
  const middleOf = (box: Box): Square => ({ row: centreOf(box).y / scale, column: centreOf(box).x / scale });
  const given = (name: string, pixel: Square): Square => {
    const square = { row: Math.floor(pixel.row / scale), column: Math.floor(pixel.column / scale) };
    if (distance(nearestFloor(layout, square), square) * scale <= 2 * figure.passage) return square;
    const size = `${picture.height} rows and ${picture.width} columns`;
    const message = `the ${name} (${describe(pixel)}) is outside the maze. Count in the picture's ${size} of pixels.`;
    throw new MazeError("bad-square", message);
  };
  let start = options.start ? given("start", options.start) : marks.start && middleOf(marks.start);
  let finishes = options.finishes?.map((pixel) => given("finish", pixel)) ?? marks.finishes.map(middleOf);

  const known = start ? [start, ...finishes] : finishes;
  const free = gaps.filter((gap) => known.every((end) => distance(end, gap) * scale > 2 * figure.passage));
  const guesses: string[] = [];
  const guess = (name: string, gap: Square | undefined, corner: number): Square => {
    const [source, square] = gap
      ? [gaps.length > 2 ? `one of ${gaps.length} gaps in the outline` : "a gap in the outline", gap]
      : gaps.length + known.length > 0
        ? ["the centre", middleOf(figure)]
        : ["a corner", oppositeCorners(layout)[corner]];
    const pixel = { row: Math.round(square.row * scale), column: Math.round(square.column * scale) };
    guesses.push(`the ${name} is ${source} (pixel ${describe(pixel)})`);
    return square;
  };
  start ??= guess("start", free.shift(), 0);
  if (finishes.length === 0) finishes = [guess("finish", free.pop(), 1)];

  const squares = scale > 1 ? `, ${scale} to a square's side` : "";
  options.onNote?.(`No even squares fit this picture, so it is solved by pixels inside its outline${squares}.`);
  if (guesses.length > 0) options.onNote?.(`For want of a mark, ${guesses.join(", and ")}.`);
  const onFloor = (square: Square): Square => nearestFloor(layout, square);
  return { maze: { ...layout, start: onFloor(start), finishes: finishes.map(onFloor) }, scale };
}
