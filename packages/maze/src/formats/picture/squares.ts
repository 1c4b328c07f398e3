// Reads the squares that two rulings make, and counts the places where the picture does not bear them out.
import { joinOpenSquares } from "../../model/blocks.js";
import { carve, type Layout, LEFT, SOLID, type Square, UP, walledLayout } from "../../model/maze.js";
import { blockOpenings, borderSides } from "../ends.js";
import { lineBetween } from "./drawn-way.js";
import type { Ink } from "./ink.js";
import { inkIn, type Ruling, type Span, spanAt } from "./ruling.js";

export interface Squares {
  readonly layout: Layout;
  readonly openings: readonly Square[];
  /** The squares in or beside which the ink is neither a wall nor floor. */
  readonly unclear: readonly Square[];
}

/** As shares of a usual wall's ink. */
const WALL = { doubtful: 0.3, least: 0.4, sure: 0.48 } as const;

/** The middle of a square, clear of the blur from its walls. */
const inside = (ruling: Ruling, place: number): Span =>
  spanAt(ruling, place + 0.5, Math.max(1, 0.8 * (ruling.pitch - ruling.wall) - 2));

function* squaresIn({ rows, columns }: Layout): Generator<Square & { index: number }> {
  for (let row = 0, index = 0; row < rows; row++)
    for (let column = 0; column < columns; column++, index++) yield { row, column, index };
}

/** Walls are whole squares. Gives nothing unless most of the border is wall. */
export function readBlocks(ink: Ink, across: Ruling, down: Ruling): Squares | undefined {
  const layout = walledLayout(down.count, across.count);
  const unclear: Square[] = [];
  for (const { row, column, index } of squaresIn(layout)) {
    const { darkShare } = inkIn(ink, inside(across, column), inside(down, row));
    if (darkShare > 0.5) layout.squares[index] = SOLID;
    if (darkShare > 0.15 && darkShare < 0.85) unclear.push({ row, column });
  }
  const border = borderSides(layout).flatMap(({ squares }) => squares);
  const walls = border.filter(({ row, column }) => layout.squares[row * layout.columns + column] === SOLID);
  if (walls.length < 0.6 * border.length || !layout.squares.includes(0)) return undefined;
  joinOpenSquares(layout);
  return { layout, openings: blockOpenings(layout), unclear };
}

/** The ink of the wall before a square, where it is faintest: a line that only crosses the place is no wall. */
function wallInk(ink: Ink, across: Ruling, down: Ruling, { row, column }: Square, way: number): number {
  const [crossed, line, along, place] = way === UP ? [down, row, across, column] : [across, column, down, row];
  const breadth = spanAt(crossed, line, crossed.wall + Math.max(1, 0.12 * (crossed.pitch - crossed.wall)));
  const floor = along.pitch - along.wall;
  const inks = (floor < 8 ? [0] : [-0.25, 0, 0.25]).map((shift) => {
    const length = spanAt(along, place + 0.5 + (shift * floor) / along.pitch, Math.max(1, floor / 6));
    return (way === UP ? inkIn(ink, length, breadth) : inkIn(ink, breadth, length)).mean;
  });
  return Math.min(...inks);
}

function isTinted({ tints }: Ink, across: Ruling, down: Ruling, { row, column }: Square): boolean {
  const [[x], [y]] = [spanAt(across, column + 0.5, 0), spanAt(down, row + 0.5, 0)];
  return Boolean(tints?.values[Math.floor(y) * tints.width + Math.floor(x)]);
}

/** Walls are lines between squares. Gives nothing unless they close the border, but for a few narrow gaps. */
export function readLines(ink: Ink, across: Ruling, down: Ruling): Squares | undefined {
  const layout = walledLayout(down.count, across.count);
  const { squares, columns } = layout;
  const unclear: Square[] = [];
  const floors = new Uint8Array(squares.length);
  const walls: { square: Square; index: number; way: number; amount: number }[] = [];
  for (const { index, ...square } of squaresIn(layout)) {
    const { mean, darkShare } = inkIn(ink, inside(across, square.column), inside(down, square.row));
    if (darkShare > 0.9 && mean > 160) squares[index] = SOLID;
    else if (darkShare * (across.pitch - across.wall) > 1 && darkShare > 0.02 && !isTinted(ink, across, down, square))
      unclear.push(square);
    floors[index] = mean;
    if (squares[index] === SOLID) continue;
    const add = (way: number, other: number): void => {
      // Shading, or a way drawn through both squares, darkens the place between them as much as it does them.
      const line = lineBetween(ink, across, down, square, way);
      if (line?.isUnclear) unclear.push(square);
      const [plane, floor] = line ? [line.ink, line.floor] : [ink, Math.min(mean, floors[other])];
      const amount = line?.isThrough ? 0 : wallInk(plane, across, down, square, way) - 0.7 * floor;
      if (squares[other] !== SOLID) walls.push({ square, index, way, amount });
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
    if (share > WALL.doubtful && share < WALL.sure) unclear.push(square);
    return !(share >= WALL.least);
  };
  for (const wall of walls) if (isOpen(wall)) carve(layout, wall.index, wall.way);
  const openings = border.filter(isOpen).map(({ square }) => square);
  // A square that is open to the outside on two sides lies outside a maze of another shape.
  const isRectangle = openings.length <= Math.max(4, border.length / 20) && !hasTwice(openings);
  return isRectangle ? { layout, openings, unclear } : undefined;
}

const hasTwice = (squares: readonly Square[]): boolean =>
  new Set(squares.map(({ row, column }) => `${row},${column}`)).size < squares.length;
