// A way drawn in colour through small squares. A JPEG smears its colour over the walls, but keeps light and dark sharp.
import { type Square, UP } from "../../model/maze.js";
import { type Ink, TINT } from "./ink.js";
import { inkIn, type Ruling, type Span, spanAt } from "./ruling.js";

/** From this pitch the smear no longer reaches a wall. */
const CLEAR_PITCH = 16;
/** A line has at least this ink, of which so much is its colour's. Shading has less. */
const LINE = { ink: 110, colour: 40 } as const;
/** The share of a line's ink that shows it to go on. */
const GOING_ON = { doubtful: 0.7, least: 0.78, sure: 0.82 } as const;
/** A mark at the end of a line may be a little lighter than it. */
const LEAST_END = 100;
/** Where to look, on the way from one square's middle to the next. */
const BETWEEN = [0.25, 0.3, 0.35, 0.5, 0.65, 0.7, 0.75];

export interface Line {
  /** Whether it runs from the one square into the other. */
  readonly isThrough: boolean;
  readonly isUnclear: boolean;
  /** The ink by which to judge a wall there, with that of the floor beside it. */
  readonly ink: Ink;
  readonly floor: number;
}

/** Looks between a square and the one above or left of it. Gives nothing if neither holds a coloured line. */
export function lineBetween(ink: Ink, across: Ruling, down: Ruling, square: Square, way: number): Line | undefined {
  const { withColours, tints } = ink;
  if (!withColours || !tints || across.pitch >= CLEAR_PITCH) return undefined;
  /** From this square's middle, at 0, to the other's, at 1. */
  const spansAt = (share: number): [Span, Span] => {
    const [row, column] = way === UP ? [square.row - share, square.column] : [square.row, square.column - share];
    return [spanAt(across, column + 0.5, 1), spanAt(down, row + 0.5, 1)];
  };
  const inkAt = (share: number): number => inkIn(withColours, ...spansAt(share)).mean;
  const holdsMark = (share: number): boolean => {
    const [[x], [y]] = spansAt(share);
    const tint = tints.values[Math.round(y) * tints.width + Math.round(x)];
    return tint === TINT.green || tint === TINT.red;
  };
  const ends = [0, 1].map(inkAt);
  const holdsLine = (end: number): boolean =>
    ends[end] > LINE.ink && !holdsMark(end) && ends[end] - inkIn(ink, ...spansAt(end)).mean > LINE.colour;
  const fainter = Math.min(...ends);
  // Shading pales a line, and where it meets a mark their colours mix to grey. A wall would be darker than both.
  const meetsMark =
    fainter > LEAST_END && [0, 1].some(holdsMark) && Math.max(...BETWEEN.map(inkAt)) < Math.max(...ends);
  if (!meetsMark && ![0, 1].some(holdsLine)) return undefined;
  const floor = Math.min(...BETWEEN.map(inkAt));
  const kept = fainter > LEAST_END ? floor / fainter : 0;
  const isUnclear = kept > GOING_ON.doubtful && kept < GOING_ON.sure;
  return { isThrough: kept > GOING_ON.least, isUnclear, ink: withColours, floor };
}
