import type { Point } from "../pixels.js";
import type { Grey } from "./grey.js";
import type { Polarity } from "./seeds.js";

/** Where one side of a square is expected, and the step from there to the next line. */
export interface Expected {
  readonly start: Point;
  readonly end: Point;
  readonly across: Point;
}

/** The middle of a square's side, and the contrast there in grey levels: 0 if no line shows. */
export interface Sighting extends Point {
  readonly contrast: number;
}

/** Steps across a square. */
const STEPS = 40;
/** A line is compared with the ground up to this many steps away. */
const FLANK = 6;
/** Places along a side. They keep off its ends, where lines cross and tiles are rounded. */
const PLACES = 6;
/** The contrast at which a line is half seen. */
const HALF_SEEN = 1.5;

const samples = new Float32Array(2 * STEPS);
const sums = new Float32Array(6 * STEPS);

/** How surely there is a line, from 0 to 1. */
export const seenOf = (contrast: number): number => contrast / (contrast + HALF_SEEN);

/** Follows a line along the sides of several squares, within `reach` squares of where each is expected. */
export function trace(
  pyramid: readonly Grey[],
  polarity: Polarity,
  sides: readonly Expected[],
  reach: number,
): Sighting[] {
  const steps = Math.round(reach * STEPS);
  const contrasts = sides.map((side) => contrastsAcross(pyramid, polarity, side, steps));
  return bestPath(contrasts, steps).map((step, index) => {
    const { start, end, across } = sides[index];
    const offset = (middleOf(contrasts[index], step) - steps) / STEPS;
    return {
      x: (start.x + end.x) / 2 + offset * across.x,
      y: (start.y + end.y) / 2 + offset * across.y,
      contrast: contrasts[index][step],
    };
  });
}

/**
 * The contrast of a line at each offset. It is the mean along the side less the deviation, so that a faint line beats a
 * bold digit. A line of the other polarity, or a change of colour, counts for less.
 */
function contrastsAcross(pyramid: readonly Grey[], polarity: Polarity, side: Expected, steps: number): number[] {
  const { start, end, across } = side;
  const size = Math.hypot(across.x, across.y);
  const grey = pyramid.find(({ scale }) => size < 1.4 * STEPS * scale) ?? pyramid[pyramid.length - 1];
  const count = 2 * steps + 1;
  const dx = across.x / STEPS / grey.scale;
  const dy = across.y / STEPS / grey.scale;
  sums.fill(0);
  for (let place = 0; place < PLACES; place++) {
    const along = 0.19 + (0.62 * place) / (PLACES - 1);
    const x = (start.x + along * (end.x - start.x)) / grey.scale - 0.5 - (steps + FLANK) * dx;
    const y = (start.y + along * (end.y - start.y)) / grey.scale - 0.5 - (steps + FLANK) * dy;
    sample(grey, polarity, x, y, dx, dy, count + 2 * FLANK);
    addContrasts(count);
  }
  const contrasts: number[] = [];
  for (let at = 0; at < 6 * count; at += 6) {
    const change = steady(Math.abs(sums[at + 4]), sums[at + 5]);
    contrasts.push(Math.max(steady(sums[at], sums[at + 1]), 0.3 * steady(sums[at + 2], sums[at + 3]), 0.15 * change));
  }
  return contrasts;
}

function steady(sum: number, squares: number): number {
  const mean = sum / PLACES;
  return mean > 0 ? Math.max(0, mean - 1.2 * Math.sqrt(Math.max(0, squares / PLACES - mean * mean))) : 0;
}

/** Past the picture's edge, the nearest pixel goes on. */
function sample(grey: Grey, polarity: Polarity, x0: number, y0: number, dx: number, dy: number, count: number): void {
  const { width, height, data } = grey;
  for (let step = 0; step < count; step++) {
    let x = x0 + step * dx;
    let y = y0 + step * dy;
    x = x > 0 ? (x < width - 1.001 ? x : width - 1.001) : 0;
    y = y > 0 ? (y < height - 1.001 ? y : height - 1.001) : 0;
    const at = (y | 0) * width + (x | 0);
    const right = x - (x | 0);
    const upper = data[at] + right * (data[at + 1] - data[at]);
    const lower = data[at + width] + right * (data[at + width + 1] - data[at + width]);
    samples[step] = polarity * (upper + (y - (y | 0)) * (lower - upper));
  }
}

/** Adds to `sums`, for each offset: the depth of a valley, the height of a ridge and the rise, each with its square. */
function addContrasts(count: number): void {
  for (let step = FLANK, at = 0; step < count + FLANK; step++, at += 6) {
    const here = samples[step];
    const near = samples[step - 3];
    const far = samples[step - FLANK];
    const nearAfter = samples[step + 3];
    const farAfter = samples[step + FLANK];
    const before = near > far ? near : far;
    const after = nearAfter > farAfter ? nearAfter : farAfter;
    const valley = (before < after ? before : after) - here;
    const ridge = here - (near > nearAfter ? near : nearAfter);
    const rise = samples[step + 1] - samples[step - 1];
    sums[at] += valley;
    sums[at + 1] += valley * valley;
    sums[at + 2] += ridge;
    sums[at + 3] += ridge * ridge;
    sums[at + 4] += rise;
    sums[at + 5] += rise * rise;
  }
}

/** Viterbi's path through the offsets: high in contrast, near what is expected, and with few bends. */
function bestPath(contrasts: readonly number[][], steps: number): number[] {
  const count = 2 * steps + 1;
  const totals: number[] = [];
  const origins: number[] = [];
  for (let side = 0; side < contrasts.length; side++)
    for (let step = 0; step < count; step++) {
      let best = side === 0 ? 0 : Number.NEGATIVE_INFINITY;
      let origin = step;
      for (let from = Math.max(0, step - 3); side > 0 && from <= Math.min(count - 1, step + 3); from++) {
        const total = totals[(side - 1) * count + from] - 0.15 * (from - step) * (from - step);
        if (total > best) {
          best = total;
          origin = from;
        }
      }
      const gain = Math.log(1 + contrasts[side][step] / HALF_SEEN);
      totals.push(best + gain * (1 - 0.005 * (step - steps) * (step - steps)) - 0.002 * Math.abs(step - steps));
      origins.push(origin);
    }
  const last = totals.slice(-count);
  const path = [last.indexOf(Math.max(...last))];
  for (let side = contrasts.length - 1; side > 0; side--) path.unshift(origins[side * count + path[0]]);
  return path;
}

/** The middle of the peak around a step, since a thick line has the same contrast all the way across. */
function middleOf(contrasts: readonly number[], step: number): number {
  const floor = contrasts[step] / 2;
  if (floor === 0) return step;
  let first = step;
  while (first > 0 && first > step - FLANK && contrasts[first - 1] > floor) first--;
  let sum = 0;
  let total = 0;
  for (let at = first; at < contrasts.length && at <= step + FLANK && contrasts[at] > floor; at++) {
    sum += at * (contrasts[at] - floor);
    total += contrasts[at] - floor;
  }
  return sum / total;
}
