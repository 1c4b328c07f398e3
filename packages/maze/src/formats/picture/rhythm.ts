// Finds the even spacing of a figure's walls, across or down, to a fraction of a pixel.
import type { Box } from "./blobs.js";
import type { Ink } from "./ink.js";

/** Walls begin at `first` and every `pitch` pixels from there, and are `wall` thick. */
export interface Rhythm {
  readonly first: number;
  readonly pitch: number;
  readonly wall: number;
}

const LEAST_PITCH = 3.8;
/** The search takes time by the square of a side. */
const LONGEST_SIDE = 20_000;
const TURN = 2 * Math.PI;

/** How much ink begins, and how much ends, at each place along one axis. */
function edgesAlong({ width, values }: Ink, box: Box, isAcross: boolean): [Float64Array, Float64Array] {
  const [length, lines] = isAcross
    ? [box.right - box.left, box.bottom - box.top]
    : [box.bottom - box.top, box.right - box.left];
  const [step, lineStep] = isAcross ? [1, width] : [width, 1];
  const [rises, falls] = [new Float64Array(length + 1), new Float64Array(length + 1)];
  for (let line = 0; line < lines; line++) {
    let before = 0;
    for (let place = 0, at = box.top * width + box.left + line * lineStep; place <= length; place++, at += step) {
      const value = place < length ? values[at] : 0;
      // Squared, so that grain counts for little.
      (value > before ? rises : falls)[place] += (value - before) ** 2;
      before = value;
    }
  }
  return [rises, falls];
}

/** One term of the Fourier series: how well the edges keep to a frequency, from 0 to 1, and where the first one is. */
function beatOf(edges: Float64Array, frequency: number): { strength: number; place: number } {
  const [cos, sin] = [Math.cos(TURN * frequency), Math.sin(TURN * frequency)];
  let [x, y, total] = [0, 0, 0];
  for (let place = edges.length - 1; place >= 0; place--) {
    const turned = x * cos - y * sin + edges[place];
    y = x * sin + y * cos;
    x = turned;
    total += edges[place];
  }
  return { strength: Math.hypot(x, y) / total, place: Math.atan2(y, x) / TURN / frequency };
}

export function findRhythm(ink: Ink, box: Box, isAcross: boolean): Rhythm | undefined {
  const [rises, falls] = edgesAlong(ink, box, isAcross);
  if (rises.length > LONGEST_SIDE || rises.length < 2 * LEAST_PITCH) return undefined;
  const scan = (from: number, to: number, step: number): { frequency: number; strength: number }[] =>
    Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, at) => {
      const frequency = from + at * step;
      return { frequency, strength: (beatOf(rises, frequency).strength + beatOf(falls, frequency).strength) / 2 };
    });
  const strongest = <T extends { strength: number }>(beats: T[]): T =>
    beats.reduce((best, beat) => (beat.strength > best.strength ? beat : best));
  const step = 1 / (4 * rises.length);
  const beats = scan(6 * step, 1 / LEAST_PITCH, step);
  const { strength } = strongest(beats);
  if (!(strength > 0.4)) return undefined;
  // Edges that keep to a pitch keep to its half and third too, so the slowest strong beat is the true one.
  const slowest = beats.findIndex((beat) => beat.strength > 0.85 * strength);
  const rough = strongest(beats.slice(slowest, slowest + 4)).frequency;
  const { frequency } = strongest(scan(rough - step, rough + step, step / 16));
  const [rise, fall, pitch] = [beatOf(rises, frequency).place, beatOf(falls, frequency).place, 1 / frequency];
  return { first: (isAcross ? box.left : box.top) + rise, pitch, wall: (fall - rise + pitch) % pitch };
}
