// Reads the squares that two rulings make, and counts the places where the picture does not bear them out.
import { joinOpenSquares } from "../../model/blocks.js";
import { carve, indexOf, type Layout, LEFT, SOLID, type Square, UP, WAYS, walledLayout } from "../../model/maze.js";
import { stats } from "../../model/stats.js";
import { blockOpenings, borderSides } from "../ends.js";
import { lineBetween } from "./drawn-way.js";
import type { Ink } from "./ink.js";
import type { Marks } from "./marks.js";
import type { Scene } from "./reading.js";
import { inkIn, type Ruling, type Rulings, type Span, spanAt, squaresUnder } from "./ruling.js";

export interface Squares {
  readonly layout: Layout;
  readonly openings: readonly Square[];
  /** The squares at which there may or may not be a wall. */
  readonly unclear: readonly Square[];
  /** The squares that hold ink which is no wall. */
  readonly inked: readonly Square[];
  /** Whether no other way of reading would do better, as when blur or a word is the cause. */
  readonly isLast?: boolean;
  readonly isRuled?: boolean;
}

/** As shares of a usual wall's ink: the least for a wall, and the ranges of doubt in a sharp picture and a blurred one. */
const WALL = { least: 0.4, sharp: [0.3, 0.48], blurred: [0.2, 0.6] } as const;
/** Below this pitch a wall's blur fills much of a square. */
const SHARP_PITCH = 10;

/** Ruled squares of floor have less ink than this, and those of one colour differ by less. */
const LEAST_SHADE = 40;

/** The middle of a square, clear of the blur from its walls. */
const inside = (ruling: Ruling, place: number): Span =>
  spanAt(ruling, place + 0.5, Math.max(1, 0.8 * (ruling.pitch - ruling.wall) - 2));

/** All of a square but the pixels at its edge. */
const nearlyAll = (ruling: Ruling, place: number): Span =>
  spanAt(ruling, place + 0.5, Math.max(1, 0.9 * ruling.pitch - 1.2));

function* squaresIn({ rows, columns }: Layout): Generator<Square & { index: number }> {
  for (let row = 0, index = 0; row < rows; row++)
    for (let column = 0; column < columns; column++, index++) yield { row, column, index };
}

/** The indexes of the squares that hold a mark. A colour that many squares have is no mark. */
function markedIn(layout: Layout, marks: Marks, rulings: Rulings): Set<number> {
  const spots = Object.values(marks).flatMap((boxes) => (boxes.length <= 2 ? boxes : []));
  return new Set(spots.flatMap((box) => squaresUnder(box, rulings)).map((square) => indexOf(layout, square)));
}

/** Walls are whole squares. Gives nothing unless most of the border is wall. */
export function readBlocks({ ink }: Scene, across: Ruling, down: Ruling): Squares | undefined {
  const layout = walledLayout(down.count, across.count);
  const [unclear, inked]: Square[][] = [[], []];
  for (const { row, column, index } of squaresIn(layout)) {
    const { darkShare } = inkIn(ink, nearlyAll(across, column), nearlyAll(down, row));
    if (darkShare > 0.5) layout.cells[index] = SOLID;
    if (darkShare > 0.15 && darkShare < 0.85) (Math.abs(darkShare - 0.5) < 0.2 ? unclear : inked).push({ row, column });
  }
  const border = borderSides(layout).flatMap(({ squares }) => squares);
  const walls = border.filter(({ row, column }) => layout.cells[row * layout.columns + column] === SOLID);
  if (walls.length < 0.6 * border.length || !layout.cells.includes(0)) return undefined;
  joinOpenSquares(layout);
  return { layout, openings: blockOpenings(layout), unclear, inked };
}

/** Whether lines shut in every square, as they do where they are only ruled. */
export const hasNoPassage = ({ cells }: Layout): boolean => cells.length > 1 && !cells.some((ways) => ways & WAYS);

/** Lines are ruled between all squares, and the darker squares are walls. Gives nothing if a line is missing. */
export function readRuled({ ink, marks }: Scene, across: Ruling, down: Ruling): Squares | undefined {
  const layout = walledLayout(down.count, across.count);
  const plane = ink.withColours ?? ink;
  const shades = new Uint8Array(layout.cells.length);
  for (const { index, ...square } of squaresIn(layout)) {
    const shade = inkIn(plane, inside(across, square.column), inside(down, square.row)).mean;
    const isRuled = (way: number): boolean => wallInk(plane, across, down, square, way) > shade + LEAST_SHADE / 2;
    if (shade < LEAST_SHADE && !(isRuled(UP) && isRuled(LEFT))) return undefined;
    shades[index] = shade;
  }
  const dark = shades.filter((shade) => shade >= LEAST_SHADE).sort();
  if (dark.length < 0.1 * shades.length || dark.length > 0.8 * shades.length) return undefined;
  const marked = markedIn(layout, marks, { across, down });
  const unclear: Square[] = [];
  for (const { index, ...square } of squaresIn(layout)) {
    if (shades[index] < LEAST_SHADE || marked.has(index)) continue;
    layout.cells[index] = SOLID;
    if (Math.abs(shades[index] - dark[dark.length >> 1]) > LEAST_SHADE) unclear.push(square);
  }
  joinOpenSquares(layout);
  return { layout, openings: blockOpenings(layout), unclear, inked: [], isRuled: true, isLast: unclear.length > 0 };
}

/** The ink of the wall before a square, where it is faintest: a line that only crosses the place is no wall. */
function wallInk(ink: Ink, across: Ruling, down: Ruling, { row, column }: Square, way: number): number {
  const [crossed, line, along, place] = way === UP ? [down, row, across, column] : [across, column, down, row];
  const breadth = spanAt(crossed, line, crossed.wall + Math.max(1, 0.12 * (crossed.pitch - crossed.wall)));
  const floor = along.pitch - along.wall;
  const inks = (floor < 8 ? [0] : floor < 16 ? [-0.25, 0, 0.25] : [-0.4, -0.2, 0, 0.2, 0.4]).map((shift) => {
    const length = spanAt(along, place + 0.5 + (shift * floor) / along.pitch, Math.max(1, floor / 6));
    return (way === UP ? inkIn(ink, length, breadth) : inkIn(ink, breadth, length)).mean;
  });
  return Math.min(...inks);
}

/** The ink of a coloured line that lies where a wall would, beyond that of the squares on both sides. */
function colouredWallInk({ withColours }: Ink, across: Ruling, down: Ruling, square: Square, way: number): number {
  if (!withColours) return 0;
  const beside = [-0.3, 0.3].map((shift) => {
    const moved = way === UP ? { ...square, row: square.row + shift } : { ...square, column: square.column + shift };
    return wallInk(withColours, across, down, moved, way);
  });
  return wallInk(withColours, across, down, square, way) - Math.max(...beside);
}

/** Shrinking by dropping rows of pixels loses whole lines of thin walls. Gives a square beside one with none left. */
function besideLostLine({ rows, columns, cells }: Layout): Square[] {
  const range = (length: number): number[] => Array.from({ length }, (_, at) => at);
  const row = range(rows).find((y) => columns >= 8 && range(columns).every((x) => cells[y * columns + x] & UP));
  const column = range(columns).find((x) => rows >= 8 && range(rows).every((y) => cells[y * columns + x] & LEFT));
  return row || column ? [{ row: row ?? 0, column: column ?? 0 }] : [];
}

function isTinted({ tints }: Ink, across: Ruling, down: Ruling, { row, column }: Square): boolean {
  const [[x], [y]] = [spanAt(across, column + 0.5, 0), spanAt(down, row + 0.5, 0)];
  return Boolean(tints?.values[Math.floor(y) * tints.width + Math.floor(x)]);
}

/** Walls are lines between squares. Gives nothing unless they close the border, but for a few narrow gaps. */
export function readLines({ ink, marks }: Scene, across: Ruling, down: Ruling): Squares | undefined {
  const layout = walledLayout(down.count, across.count);
  const { cells, columns } = layout;
  const isSharp = across.pitch >= SHARP_PITCH;
  const hidden: Square[] = [];
  const inked = new Map<number, Square>();
  const blurred: Square[] = [];
  const marked = markedIn(layout, marks, { across, down });
  const floors = new Uint8Array(cells.length);
  const walls: { square: Square; index: number; way: number; amount: number }[] = [];
  for (const { index, ...square } of squaresIn(layout)) {
    const { mean, darkShare } = inkIn(ink, inside(across, square.column), inside(down, square.row));
    const isDark =
      mean > 160 && inkIn(ink, nearlyAll(across, square.column), nearlyAll(down, square.row)).darkShare > 0.9;
    if (isDark) cells[index] = SOLID;
    else if (
      darkShare * (across.pitch - across.wall) > 1 &&
      darkShare > 0.02 &&
      !marked.has(index) &&
      !isTinted(ink, across, down, square)
    ) {
      if (isSharp) inked.set(index, square);
      else blurred.push(square);
    }
    floors[index] = mean;
    if (cells[index] === SOLID) continue;
    const add = (way: number, other: number): void => {
      // Shading, or a way drawn through both squares, darkens the place between them as much as it does them.
      const line = lineBetween(ink, across, down, square, way);
      if (line?.isUnclear) blurred.push(square);
      const [plane, floor] = line ? [line.ink, line.floor] : [ink, Math.min(mean, floors[other])];
      const plain = line?.isThrough ? 0 : wallInk(plane, across, down, square, way) - 0.7 * floor;
      const amount = line && !isSharp ? plain : Math.max(plain, colouredWallInk(ink, across, down, square, way));
      // A word that lies on both squares hides whether a wall parts them.
      if (inked.has(index) && inked.has(other) && amount > ink.dark / 2) hidden.push(square);
      if (cells[other] !== SOLID) walls.push({ square, index, way, amount });
    };
    if (square.row > 0) add(UP, index - columns);
    if (square.column > 0) add(LEFT, index - 1);
  }
  const border = borderSides(layout).flatMap(({ squares: side, out }) =>
    side.map((square) => {
      const beyond = { row: square.row + Math.max(0, out.row), column: square.column + Math.max(0, out.column) };
      return { square, amount: wallInk(ink, across, down, beyond, out.row ? UP : LEFT) };
    }),
  );
  const amounts = Float32Array.from([...walls, ...border], ({ amount }) => amount).sort();
  // About half of the places have a wall, and the rest show the paper.
  const [paper, usual] = [0.1, 0.75].map((share) => amounts[Math.floor(share * amounts.length)]);
  const isOpen = ({ square, amount }: { square: Square; amount: number }): boolean => {
    const share = (amount - Math.min(paper, usual / 4)) / (usual - Math.min(paper, usual / 4));
    const [doubtful, sure] = isSharp || marked.has(indexOf(layout, square)) ? WALL.sharp : WALL.blurred;
    if (share > doubtful && share < sure) blurred.push(square);
    return !(share >= WALL.least);
  };
  for (const wall of walls) if (isOpen(wall)) carve(layout, wall.index, wall.way);
  const openings = border.filter(isOpen).map(({ square }) => square);
  // A square that is open to the outside on two sides lies outside a maze of another shape.
  const isRectangle = openings.length <= Math.max(4, border.length / 20) && !hasTwice(openings);
  // Broad lines among solid squares are blocks, cut at a wrong pitch.
  if (!isRectangle || (across.wall > across.pitch / 3 && cells.includes(SOLID))) return undefined;
  // One wall misread would make a loop or cut off a part, so a perfect maze settles what blur or a word leaves in doubt.
  const { perfect, loops } = stats({ ...layout, start: { row: 0, column: 0 }, finishes: [] });
  const lost = Math.min(across.wall, down.wall) < 1.5 ? besideLostLine(layout) : [];
  const isExplained = !isSharp || blurred.every((square) => inked.has(indexOf(layout, square)));
  const unclear = [...lost, ...(loops > 0 ? hidden : []), ...(perfect && isExplained ? [] : blurred)];
  const isLast = unclear.length > 0 && (isExplained || lost.length > 0);
  return { layout, openings, unclear, inked: [...inked.values()], isLast };
}

const hasTwice = (squares: readonly Square[]): boolean =>
  new Set(squares.map(({ row, column }) => `${row},${column}`)).size < squares.length;
