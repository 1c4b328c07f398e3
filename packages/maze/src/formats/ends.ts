// Where a maze starts and finishes when its file does not say.
import { oppositeCorners } from "../model/corners.js";
import { checkEnds, describe, indexOf, isSame, type Layout, type Maze, SOLID, type Square } from "../model/maze.js";
import type { ParseOptions, Reading } from "./source.js";

/** The squares along each side, with the way that leads out of them. */
export function borderSides({ rows, columns }: Layout): { squares: Square[]; out: Square }[] {
  const across = (row: number): Square[] => Array.from({ length: columns }, (_, column) => ({ row, column }));
  const down = (column: number): Square[] => Array.from({ length: rows }, (_, row) => ({ row, column }));
  return [
    { squares: across(0), out: { row: -1, column: 0 } },
    { squares: down(0), out: { row: 0, column: -1 } },
    { squares: down(columns - 1), out: { row: 0, column: 1 } },
    { squares: across(rows - 1), out: { row: 1, column: 0 } },
  ];
}

/** The gaps in the border of a maze of blocks. A gap several squares wide counts once. */
export function blockOpenings(layout: Layout): Square[] {
  const [top, left, right, bottom] = borderSides(layout).map(({ squares }) => squares);
  const ring = [...top, ...right.slice(1), ...bottom.toReversed().slice(1), ...left.toReversed().slice(1, -1)];
  const isFloor = ring.map((square) => !(layout.cells[indexOf(layout, square)] & SOLID));
  return ring
    .filter((_, at) => isFloor[at] && !isFloor.at(at - 1))
    .sort((a, b) => indexOf(layout, a) - indexOf(layout, b));
}

/** A border that is cropped or ragged has many gaps. Two facing sides with one each still show the way in and out. */
export function mainOpenings({ layout, openings }: Reading): readonly Square[] {
  const facing = [
    ["row", layout.rows - 1],
    ["column", layout.columns - 1],
  ] as const;
  for (const [axis, last] of openings.length > 2 ? facing : []) {
    const sides = [0, last].map((edge) => openings.filter((square) => square[axis] === edge));
    if (sides.every((side) => side.length === 1)) return sides.flat();
  }
  return openings;
}

/** Takes the caller's ends, or else the file's marks, its program's custom, the border's openings, or opposite corners. */
export function chooseEnds(reading: Reading, options: ParseOptions): Maze {
  const { layout, custom } = reading;
  const openings = mainOpenings(reading);
  let start = options.start ?? reading.start;
  let finishes = options.finishes ?? reading.finishes;
  if (start && (finishes.length > 0 || options.finishes)) return checkEnds({ ...layout, start, finishes });

  const missing = [...(start ? [] : ["start"]), ...(finishes.length > 0 ? [] : ["finish"])];
  const known = start ? [start] : finishes;
  const isFree = (square: Square): boolean => !known.some((end) => isSame(end, square));
  const usesOpenings = openings.length <= 2 && openings.filter(isFree).length >= missing.length;
  const pair = usesOpenings ? openings : oppositeCorners(layout);
  start ??= custom?.start ?? pair.find(isFree) ?? pair[0];
  if (finishes.length === 0) finishes = custom?.finishes ?? [pair.findLast(isFree) ?? pair[1]];
  const maze = checkEnds({ ...layout, start, finishes });
  const source = custom?.name ?? (usesOpenings ? "the openings in the border" : "opposite corners");
  const ends = missing.map(
    (name) => `${name} at ${(name === "start" ? [maze.start] : maze.finishes).map(describe).join(" or ")}`,
  );
  options.onNote?.(`No ${missing.join(" or ")} is marked, so using ${source}: ${ends.join(", and ")}.`);
  return maze;
}

/** A maze with the caller's ends, if there are any, in place of its own. */
export function withEnds(maze: Maze, options: ParseOptions): Maze {
  const { start = maze.start, finishes = maze.finishes } = options;
  return options.start || options.finishes ? checkEnds({ ...maze, start, finishes }) : maze;
}
