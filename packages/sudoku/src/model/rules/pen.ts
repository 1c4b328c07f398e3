// The shapes that rules draw with. Lengths are in squares.
import type { Role, Shape } from "@puzzlestack/stack/puzzle";
import type { Square } from "../grid.js";
import type { Clue } from "../variant.js";

/** A place, or a step between two. */
export type Point = readonly [x: number, y: number];

/** What a clue is drawn on. */
export interface Sheet {
  readonly size: number;
  /** All the puzzle's clues. */
  readonly clues: readonly Clue[];
  /** Takes the lowest lane, from 0, that is free at all these spots, so that marks which share one can stand apart. */
  lane(spots: readonly string[]): number;
}

export const centreOf = ({ row, column }: Square): Point => [column + 0.5, row + 0.5];
export const moved = ([x, y]: Point, [across, down]: Point, times: number): Point => [
  x + across * times,
  y + down * times,
];
export const turned = ([across, down]: Point): Point => [-down, across];

export function middleOf(squares: readonly Square[]): Point {
  return squares.reduce<Point>((sum, square) => moved(sum, centreOf(square), 1 / squares.length), [0, 0]);
}

/** The step of length 1 from one place towards another. */
export function heading(from: Point, to: Point): Point {
  const step = moved(to, from, -1);
  return moved([0, 0], step, 1 / Math.hypot(...step));
}

const written = (point: Point): string => point.map((length) => Math.round(length * 1000) / 1000).join(" ");

export function strokes(role: Role, ...lines: readonly (readonly Point[])[]): Shape {
  return { kind: "path", role, d: lines.map((points) => `M${points.map(written).join("L")}`).join("") };
}

export function box(role: Role, corner: Point, width: number, height = width): Shape {
  return { kind: "path", role, d: `M${written(corner)}h${width}v${height}h${-width}z` };
}

/** Fills a square but for a rim, in which its highlight still shows. */
export const shade = (role: Role, centre: Point): Shape => box(role, moved(centre, [1, 1], -0.46), 0.92);

export const disc = (role: Role, [x, y]: Point, radius: number): Shape => ({ kind: "circle", role, x, y, radius });

export function words(role: Role, [x, y]: Point, size: number, text: string | number): Shape {
  return { kind: "text", role, x, y, size, text: String(text) };
}

/** A to Z, then AA and so on, which tie together the marks of one clue. */
export const letterOf = (index: number): string =>
  (index < 26 ? "" : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** A line through the centres of squares. Through just one, it is a short dash. */
export function lineThrough(role: Role, squares: readonly Square[]): Shape {
  const points = squares.map(centreOf);
  return strokes(role, points.length > 1 ? points : [-0.25, 0.25].map((step) => moved(points[0], [1, 0], step)));
}

/** The two barbs of an arrow that flies along `way` and ends at `tip`. */
export function barbs(tip: Point, way: Point, length: number, spread = length * 0.8): Point[] {
  const back = moved(tip, way, -length);
  return [moved(back, turned(way), spread), tip, moved(back, turned(way), -spread)];
}

/** A line whose start is moved some way towards its next point, as to the rim of a circle. */
export function trimmed(points: readonly Point[], length: number): Point[] {
  return points.with(0, moved(points[0], heading(points[0], points[1]), length));
}

/** A stroke across a line that runs along `way`, which reaches so far to each side. */
export const bar = (middle: Point, way: Point, reach: number): Point[] =>
  [-reach, reach].map((length) => moved(middle, turned(way), length));

export function diamond(role: Role, [x, y]: Point, radius: number): Shape {
  return {
    kind: "path",
    role,
    d: `M${written([x - radius, y])}L${written([x, y - radius])}L${written([x + radius, y])}L${written([x, y + radius])}z`,
  };
}

/** A number on a line, between its first two squares. */
export function numberOn(squares: readonly Square[], number: number): Shape[] {
  const place = middleOf(squares.slice(0, 2));
  return [disc("clue-paper", place, number > 9 ? 0.19 : 0.14), words("clue-text", place, 0.26, number)];
}

/** The places on a line that lie so far before and after the middle of each step, clear of digits and of dots. */
export function besideEdges(squares: readonly Square[], distance: number): { place: Point; way: Point }[] {
  return squares.slice(1).flatMap((square, at) => {
    const [middle, way] = [middleOf([squares[at], square]), heading(centreOf(squares[at]), centreOf(square))];
    return [-distance, distance].map((length) => ({ place: moved(middle, way, length), way }));
  });
}
