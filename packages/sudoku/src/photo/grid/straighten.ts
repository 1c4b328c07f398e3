import type { Pixels, Point } from "../pixels.js";
import { between, type Lattice, squareOf } from "./find.js";
import { backdropOf } from "./grey.js";

/** A square's side in the straight picture, the margin around the grid, and the side of the whole. */
export const SQUARE = 48;
export const MARGIN = SQUARE / 2;
export const SIDE = 9 * SQUARE + 2 * MARGIN;

/** At most this many samples each way are averaged for a pixel. */
const MOST_SAMPLES = 3;

/** The grid as an opaque picture in which each square is square. Past the picture's edge, the nearest pixel goes on. */
export function straighten(pixels: Pixels, lattice: Lattice): Pixels {
  const { crossings } = lattice;
  const data = new Uint8ClampedArray(4 * SIDE * SIDE).fill(255);
  const backdrop = backdropOf(pixels);
  const count = Math.max(1, Math.min(MOST_SAMPLES, Math.ceil(squareOf(lattice) / SQUARE - 0.25)));
  // Many samples are smooth enough without interpolation.
  const addRun = count > 2 ? addNearest : addInterpolated;
  const sums = new Float32Array(4 * SIDE);
  for (let y = 0; y < SIDE; y++) {
    sums.fill(0);
    for (let sample = 0; sample < count; sample++) {
      const v = (y + (sample + 0.5) / count - MARGIN) / SQUARE;
      const row = Math.max(0, Math.min(8, Math.floor(v)));
      const onLine = (line: number): Point =>
        between(crossings[10 * row + line], crossings[10 * row + 10 + line], v - row);
      for (let column = 0; column < 9; column++) {
        const [left, right] = [onLine(column), onLine(column + 1)];
        const first = column === 0 ? -MARGIN : 0;
        const end = column === 8 ? SQUARE + MARGIN : SQUARE;
        const start = between(left, right, (first + 0.5 / count) / SQUARE);
        const step = { x: (right.x - left.x) / SQUARE / count, y: (right.y - left.y) / SQUARE / count };
        const offset = MARGIN + column * SQUARE;
        addRun(pixels, start, step, count, sums.subarray(4 * (offset + first), 4 * (offset + end)));
      }
    }
    const share = 1 / (255 * count * count);
    for (let at = 0, to = 4 * SIDE * y; at < sums.length; at += 4, to += 4) {
      const behind = backdrop * (1 - sums[at + 3] * share);
      data[to] = sums[at] * share + behind;
      data[to + 1] = sums[at + 1] * share + behind;
      data[to + 2] = sums[at + 2] * share + behind;
    }
  }
  return { width: SIDE, height: SIDE, data };
}

const clamp = (value: number, most: number): number => Math.max(0, Math.min(value, most));

/** Adds `count` samples to each pixel of `sums`, as colours times their alpha, and the alpha. */
function addNearest(
  { width, height, data }: Pixels,
  start: Point,
  step: Point,
  count: number,
  sums: Float32Array,
): void {
  let { x, y } = start;
  const { x: dx, y: dy } = step;
  for (let to = 0; to < sums.length; to += 4) {
    let red = 0;
    let green = 0;
    let blue = 0;
    let total = 0;
    for (let sample = 0; sample < count; sample++, x += dx, y += dy) {
      const at = 4 * (clamp(y | 0, height - 1) * width + clamp(x | 0, width - 1));
      const alpha = data[at + 3];
      red += data[at] * alpha;
      green += data[at + 1] * alpha;
      blue += data[at + 2] * alpha;
      total += alpha;
    }
    sums[to] += red;
    sums[to + 1] += green;
    sums[to + 2] += blue;
    sums[to + 3] += total;
  }
}

/** As {@link addNearest}, with each sample taken from the four pixels around it. */
function addInterpolated(pixels: Pixels, start: Point, step: Point, count: number, sums: Float32Array): void {
  const { width, height, data } = pixels;
  for (let to = 0, taken = 0; to < sums.length; to += 4)
    for (let sample = 0; sample < count; sample++, taken++) {
      const x = clamp(start.x + taken * step.x - 0.5, width - 1);
      const y = clamp(start.y + taken * step.y - 0.5, height - 1);
      const right = x - (x | 0);
      const down = y - (y | 0);
      const a = 4 * ((y | 0) * width + (x | 0));
      const b = right > 0 ? a + 4 : a;
      const c = down > 0 ? a + 4 * width : a;
      const d = b + c - a;
      const ofA = (1 - right) * (1 - down) * data[a + 3];
      const ofB = right * (1 - down) * data[b + 3];
      const ofC = (1 - right) * down * data[c + 3];
      const ofD = right * down * data[d + 3];
      for (let colour = 0; colour < 3; colour++)
        sums[to + colour] +=
          ofA * data[a + colour] + ofB * data[b + colour] + ofC * data[c + colour] + ofD * data[d + colour];
      sums[to + 3] += ofA + ofB + ofC + ofD;
    }
}
