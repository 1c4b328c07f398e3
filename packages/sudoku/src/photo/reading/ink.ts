// Measures what is written in the middle of a square, without the model: its colour, size, weight and shape.
import { MARGIN, SQUARE } from "../grid/straighten.js";
import type { Pixels } from "../pixels.js";
import { type Colour, colourAt, distance, greyOf, median, medianColour, quantile } from "./colour.js";

/** Lengths are in pixels of the straight picture. */
export interface Ink {
  readonly background: Colour;
  /** How much the background varies. On a screenshot it does not. */
  readonly noise: number;
  /** The share of the square that is strong ink. */
  readonly cover: number;
  /** How much ink the square has apart from the tallest stroke, as a share of that stroke's. */
  readonly company: number;
  /** The colour at the core of the strokes. */
  readonly colour: Colour;
  readonly contrast: number;
  /** Of all the strokes that reach the middle of the square. */
  readonly height: number;
  /** The size of the tallest connected one. */
  readonly stroke: { readonly height: number; readonly width: number };
  /** How wide the pen is. */
  readonly weight: number;
  /** The strokes about their centre, with a mean of 0 and a length of 1. */
  readonly shape: Float32Array;
}

/** The grid's lines lie outside this. */
const INSET = 5;
export const SIDE = SQUARE - 2 * INSET;
/** A large digit reaches within so many pixels of the middle, and a pencil mark at the rim does not. */
const REACH = 8;
/** Anything fainter is the grain of the paper. */
const FAINTEST = 7;
const SHAPE = { across: 13, down: 17, step: 2 };

const xOf = (at: number): number => at % SIDE;
const yOf = (at: number): number => (at / SIDE) | 0;
const within = (reach: number): number[] =>
  Array.from({ length: SIDE * SIDE }, (_, at) => at).filter(
    (at) => Math.max(Math.abs(xOf(at) + 0.5 - SIDE / 2), Math.abs(yOf(at) + 0.5 - SIDE / 2)) < reach,
  );
const MIDDLE = within(REACH);
/** Few enough to sort, and mostly inside a disc that fills the square. */
const BACKGROUND = within(17).filter((at) => xOf(at) % 3 === 0 && yOf(at) % 3 === 0);

/** The middle of the third of the colours that are most alike. Nine pencil marks would shift the median of them all. */
function commonestOf(colours: readonly Colour[]): Colour {
  const sorted = colours.toSorted((one, other) => greyOf(one) - greyOf(other));
  const third = Math.floor(sorted.length / 3);
  const spreads = sorted.slice(third).map((colour, at) => greyOf(colour) - greyOf(sorted[at]));
  const start = spreads.indexOf(Math.min(...spreads));
  return medianColour(sorted.slice(start, start + third));
}

function spanOf(pixels: readonly number[], placeOf: (at: number) => number): number {
  let [first, last] = [SIDE, -1];
  for (const at of pixels) {
    first = Math.min(first, placeOf(at));
    last = Math.max(last, placeOf(at));
  }
  return Math.max(last - first + 1, 0);
}

/** How far each pixel of the square at `left` and `top` is from the background. */
function levelsOf({ data, width }: Pixels, left: number, top: number, [red, green, blue]: Colour): Float32Array {
  const levels = new Float32Array(SIDE * SIDE);
  for (let y = 0, to = 0; y < SIDE; y++) {
    for (let x = 0, at = 4 * ((top + y) * width + left); x < SIDE; x++, at += 4)
      levels[to++] = Math.sqrt(((data[at] - red) ** 2 + (data[at + 1] - green) ** 2 + (data[at + 2] - blue) ** 2) / 3);
  }
  return levels;
}

function countAbove(levels: Float32Array, least: number): number {
  let count = 0;
  for (let at = 0; at < levels.length; at++) if (levels[at] > least) count++;
  return count;
}

/** A stroke's area is its width times its length, and the slopes on its two sides add up to twice its length. */
function weightOf(levels: Float32Array, pixels: readonly number[], contrast: number): number {
  const isNear = new Uint8Array(levels.length);
  for (const at of pixels) isNear[at] = isNear[at - 1] = isNear[at + 1] = isNear[at - SIDE] = isNear[at + SIDE] = 1;
  const level = (at: number): number => Math.min(levels[at], contrast);
  let [area, slope] = [0, 0];
  for (let at = SIDE; at < levels.length - SIDE; at++) {
    if (!isNear[at]) continue;
    area += level(at);
    slope += Math.sqrt((level(at + 1) - level(at - 1)) ** 2 + (level(at + SIDE) - level(at - SIDE)) ** 2) / 2;
  }
  return slope ? (2 * area) / slope : 0;
}

/** The connected pixels above `least` that reach the middle. */
function strokesOf(levels: Float32Array, least: number): number[][] {
  const isSeen = new Uint8Array(levels.length);
  const strokes: number[][] = [];
  for (const start of MIDDLE) {
    if (isSeen[start] || levels[start] <= least) continue;
    const stroke = [start];
    isSeen[start] = 1;
    for (const at of stroke) {
      for (let y = Math.max(yOf(at) - 1, 0); y <= Math.min(yOf(at) + 1, SIDE - 1); y++) {
        for (let x = Math.max(xOf(at) - 1, 0); x <= Math.min(xOf(at) + 1, SIDE - 1); x++) {
          const next = y * SIDE + x;
          if (isSeen[next] || levels[next] <= least) continue;
          isSeen[next] = 1;
          stroke.push(next);
        }
      }
    }
    strokes.push(stroke);
  }
  return strokes;
}

function shapeOf(levels: Float32Array, pixels: readonly number[]): Float32Array {
  const shape = new Float32Array(SHAPE.across * SHAPE.down);
  const sum = (of: (at: number) => number): number => pixels.reduce((total, at) => total + levels[at] * of(at), 0);
  const mass = sum(() => 1);
  const [middleX, middleY] = [sum(xOf) / mass, sum(yOf) / mass];
  for (const at of pixels) {
    const x = (xOf(at) - middleX) / SHAPE.step + (SHAPE.across - 1) / 2;
    const y = (yOf(at) - middleY) / SHAPE.step + (SHAPE.down - 1) / 2;
    if (x < 0 || y < 0 || x >= SHAPE.across - 1 || y >= SHAPE.down - 1) continue;
    const to = (y | 0) * SHAPE.across + (x | 0);
    const right = x - (x | 0);
    const low = y - (y | 0);
    shape[to] += levels[at] * (1 - right) * (1 - low);
    shape[to + 1] += levels[at] * right * (1 - low);
    shape[to + SHAPE.across] += levels[at] * (1 - right) * low;
    shape[to + SHAPE.across + 1] += levels[at] * right * low;
  }
  const centred = shape.map((level) => level - mass / shape.length);
  const length = Math.hypot(...centred) || 1;
  return centred.map((level) => level / length);
}

/** 1 for two prints of one digit, and less the more they differ. */
export function resemblance(one: Ink, other: Ink): number {
  let sum = 0;
  for (let at = 0; at < one.shape.length; at++) sum += one.shape[at] * other.shape[at];
  return sum;
}

export function measureInk(picture: Pixels, square: number): Ink {
  const [left, top] = [square % 9, Math.floor(square / 9)].map((line) => MARGIN + line * SQUARE + INSET);
  const colourOf = (at: number): Colour => colourAt(picture, left + xOf(at), top + yOf(at));
  const background = commonestOf(BACKGROUND.map(colourOf));
  const levels = levelsOf(picture, left, top, background);
  const contrast = quantile(
    MIDDLE.map((at) => levels[at]),
    0.96,
  );
  const least = Math.max(0.4 * contrast, FAINTEST);
  const strokes = strokesOf(levels, least);
  const pixels = strokes.flat();
  const [tallest = []] = strokes.toSorted((one, other) => spanOf(other, yOf) - spanOf(one, yOf));
  const core = pixels.filter((at) => levels[at] >= 0.9 * contrast);
  return {
    background,
    noise: median(BACKGROUND.map((at) => levels[at])),
    cover: countAbove(levels, 70) / levels.length,
    company: countAbove(levels, least) / (tallest.length || 1) - 1,
    colour: core.length ? medianColour(core.map(colourOf)) : background,
    contrast,
    height: spanOf(pixels, yOf),
    stroke: { height: spanOf(tallest, yOf), width: spanOf(tallest, xOf) },
    weight: weightOf(levels, pixels, contrast),
    shape: shapeOf(levels, pixels),
  };
}

/** A screenshot has many squares of exactly one colour, which light on paper never gives. */
export function isScreenshot(inks: readonly Ink[]): boolean {
  const flat = inks.filter(({ noise }) => noise < 2.5);
  return flat.some((one) => flat.filter((other) => distance(one.background, other.background) < 1).length >= 20);
}
