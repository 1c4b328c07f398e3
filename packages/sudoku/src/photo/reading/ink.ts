// Measures what is written in the middle of a square, without the model: its colour, size, weight and shape.
import { MARGIN, SQUARE } from "../grid/straighten.js";
import type { Pixels } from "../pixels.js";
import { type Colour, colourAt, distance, greyOf, median, medianColour, quantile } from "./colour.js";

/** Lengths are in pixels of the straight picture. */
export interface Ink {
  readonly background: Colour;
  /** How much the background varies. On a screenshot it does not. */
  readonly noise: number;
  /** The share of the square that is not background. */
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
const SHAPE = { across: 13, down: 17, step: 2 };

const [xOf, yOf] = [(at: number): number => at % SIDE, (at: number): number => Math.floor(at / SIDE)];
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

function spanOf(pixels: readonly number[], place: (at: number) => number): number {
  const places = pixels.map(place);
  return places.length ? Math.max(...places) - Math.min(...places) + 1 : 0;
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
    const [to, right, low] = [Math.floor(y) * SHAPE.across + Math.floor(x), x % 1, y % 1];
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
  const levels = new Float32Array(SIDE * SIDE);
  for (let at = 0; at < levels.length; at++) levels[at] = distance(colourOf(at), background);
  const contrast = quantile(
    MIDDLE.map((at) => levels[at]),
    0.96,
  );
  const least = Math.max(0.4 * contrast, 3);
  const strokes = strokesOf(levels, least);
  const pixels = strokes.flat();
  const [tallest = []] = strokes.toSorted((one, other) => spanOf(other, yOf) - spanOf(one, yOf));
  const core = pixels.filter((at) => levels[at] >= 0.9 * contrast);
  // A stroke's area is its width times its length, and the slopes on its two sides add up to twice its length.
  let [area, slope] = [0, 0];
  const share = (at: number): number => Math.min((levels[at] ?? 0) / contrast, 1);
  for (const at of new Set(pixels.flatMap((at) => [at, at - 1, at + 1, at - SIDE, at + SIDE]))) {
    area += share(at);
    slope += Math.hypot(share(at + 1) - share(at - 1), share(at + SIDE) - share(at - SIDE)) / 2;
  }
  return {
    background,
    noise: median(BACKGROUND.map((at) => levels[at])),
    cover: levels.filter((level) => level > 40).length / levels.length,
    company: levels.filter((level) => level > least).length / (tallest.length || 1) - 1,
    colour: core.length ? medianColour(core.map(colourOf)) : background,
    contrast,
    height: spanOf(pixels, yOf),
    stroke: { height: spanOf(tallest, yOf), width: spanOf(tallest, xOf) },
    weight: slope ? (2 * area) / slope : 0,
    shape: shapeOf(levels, pixels),
  };
}

/** A screenshot has many squares of exactly one colour, which light on paper never gives. */
export function isScreenshot(inks: readonly Ink[]): boolean {
  const flat = inks.filter(({ noise }) => noise < 2.5);
  return flat.some((one) => flat.filter((other) => distance(one.background, other.background) < 1).length >= 20);
}
