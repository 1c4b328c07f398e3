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
  /** The contrast times the line's width, in steps. */
  readonly boldness: number;
}

/** Steps across a square. */
const STEPS = 40;
/** A line is compared with the ground up to this many steps away. */
const FLANK = 8;
/** Places along a side. They keep off its ends, where lines cross and tiles are rounded. */
const PLACES = 6;
/** The contrast at which a line is half seen. */
const HALF_SEEN = 1.5;

/** Samples are whole numbers, which compare faster, with this many to a grey level. */
const FINENESS = 16;

/** For each step across a side, a sample at each place along it. */
const samples = new Int32Array(2 * STEPS * PLACES);

/** How surely there is a line, from 0 to 1. */
export const seenOf = (contrast: number): number => contrast / (contrast + HALF_SEEN);

/** What an edge adds to the case for a line. It grows slowly, so that one bold mark does not outweigh many faint ones. */
export const gainOf = (contrast: number): number => (contrast > 0 ? Math.log(1 + contrast / HALF_SEEN) : 0);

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
    const { middle, area } = peakOf(contrasts[index], step);
    const offset = (middle - steps) / STEPS;
    return {
      x: (start.x + end.x) / 2 + offset * across.x,
      y: (start.y + end.y) / 2 + offset * across.y,
      contrast: contrasts[index][step],
      boldness: area,
    };
  });
}

/** The contrast of a line at each step across a side. */
function contrastsAcross(pyramid: readonly Grey[], polarity: Polarity, side: Expected, steps: number): number[] {
  const { start, end, across } = side;
  const size = Math.hypot(across.x, across.y);
  const grey = pyramid.find(({ scale }) => size < 1.4 * STEPS * scale) ?? pyramid[pyramid.length - 1];
  const count = 2 * steps + 1;
  const dx = across.x / STEPS / grey.scale;
  const dy = across.y / STEPS / grey.scale;
  // Streaks past the picture's edge are no lines.
  const [middleX, middleY] = [(start.x + end.x) / 2 / grey.scale, (start.y + end.y) / 2 / grey.scale];
  const outside = Math.max(-middleX, -middleY, middleX - grey.width, middleY - grey.height) * grey.scale;
  if (!(outside < 0.2 * size)) return new Array<number>(count).fill(0);
  for (let place = 0; place < PLACES; place++) {
    const along = 0.19 + (0.62 * place) / (PLACES - 1);
    const x = (start.x + along * (end.x - start.x)) / grey.scale - 0.5 - (steps + FLANK) * dx;
    const y = (start.y + along * (end.y - start.y)) / grey.scale - 0.5 - (steps + FLANK) * dy;
    sample(grey, FINENESS * polarity, x, y, dx, dy, place, count + 2 * FLANK);
  }
  const contrasts: number[] = [];
  for (let step = FLANK; step < count + FLANK; step++) contrasts.push(contrastAt(step));
  return contrasts;
}

/** Past the picture's edge, the nearest pixel goes on. */
function sample(
  grey: Grey,
  gain: number,
  x0: number,
  y0: number,
  dx: number,
  dy: number,
  place: number,
  count: number,
): void {
  const { width, height, data } = grey;
  const lastX = width - 1.001;
  const lastY = height - 1.001;
  for (let step = 0; step < count; step++) {
    let x = x0 + step * dx;
    let y = y0 + step * dy;
    if (!(x > 0 && y > 0 && x < lastX && y < lastY)) {
      x = x > 0 ? Math.min(x, lastX) : 0;
      y = y > 0 ? Math.min(y, lastY) : 0;
    }
    const at = (y | 0) * width + (x | 0);
    const right = x - (x | 0);
    const upper = data[at] + right * (data[at + 1] - data[at]);
    const lower = data[at + width] + right * (data[at + width + 1] - data[at + width]);
    samples[step * PLACES + place] = gain * (upper + (y - (y | 0)) * (lower - upper));
  }
}

/**
 * The contrast of a line at one step: its mean along the side less its deviation, so that a faint line beats a bold
 * digit. A line is a valley. A ridge, or a change of colour, counts for less.
 */
function contrastAt(step: number): number {
  let valleys = 0;
  let valleySquares = 0;
  let ridges = 0;
  let ridgeSquares = 0;
  let rises = 0;
  let riseSquares = 0;
  for (let at = step * PLACES, end = at + PLACES; at < end; at++) {
    const before = samples[at - 3 * PLACES];
    const after = samples[at + 3 * PLACES];
    const bank = Math.min(
      Math.max(before, samples[at - FLANK * PLACES]),
      Math.max(after, samples[at + FLANK * PLACES]),
    );
    const valley = bank - samples[at];
    const ridge = samples[at] - Math.max(before, after);
    const rise = samples[at + PLACES] - samples[at - PLACES];
    valleys += valley;
    valleySquares += valley * valley;
    ridges += ridge;
    ridgeSquares += ridge * ridge;
    rises += rise;
    riseSquares += rise * rise;
  }
  const change = steady(Math.abs(rises), riseSquares);
  return Math.max(steady(valleys, valleySquares), 0.3 * steady(ridges, ridgeSquares), 0.15 * change);
}

function steady(sum: number, squares: number): number {
  const spread = 1.44 * (PLACES * squares - sum * sum);
  return sum > 0 && sum * sum > spread ? (sum - Math.sqrt(spread)) / (PLACES * FINENESS) : 0;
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
      const gain = gainOf(contrasts[side][step]);
      totals.push(best + gain - (0.003 * gain + 0.005) * (step - steps) * (step - steps));
      origins.push(origin);
    }
  const last = totals.slice(-count);
  const path = [last.indexOf(Math.max(...last))];
  for (let side = contrasts.length - 1; side > 0; side--) path.unshift(origins[side * count + path[0]]);
  return path;
}

/** The peak around a step. Its middle places the line, since a thick line has the same contrast all the way across. */
function peakOf(contrasts: readonly number[], step: number): { middle: number; area: number } {
  const floor = contrasts[step] / 2;
  if (floor === 0) return { middle: step, area: 0 };
  let first = step;
  while (first > 0 && first > step - FLANK && contrasts[first - 1] > floor) first--;
  let sum = 0;
  let total = 0;
  for (let at = first; at < contrasts.length && at <= step + FLANK && contrasts[at] > floor; at++) {
    sum += at * (contrasts[at] - floor);
    total += contrasts[at] - floor;
  }
  return { middle: sum / total, area: 2 * total };
}
