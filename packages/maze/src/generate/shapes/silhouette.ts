import { MazeError } from "../../model/error.js";
import { squareGrid } from "../../model/grids/square.js";
import { type Outline, traceOutline } from "./outline.js";
import { findPieces, NO_PIECE } from "./pieces.js";

/** A byte a pixel, row by row. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly values: Uint8Array;
}

const LONGEST_SIDE = 600;
/** Tones that are closer than this are one sheet of paper. */
const LEAST_CONTRAST = 16;
/** A piece, or a hole, with less than this share of the largest piece's area. */
const SPECK = 1 / 200;
/** Ink that encloses so many times its own area is a line round the shape, and too thin to hold a maze. */
const HOLLOW = 4;

/** Otsu's method: the tone at which the darker and the lighter pixels differ most. It is 0 if nothing stands out. */
function thresholdOf(tones: Uint8Array): number {
  const counts = new Float64Array(256);
  for (let at = 0; at < tones.length; at++) counts[tones[at]]++;
  const total = counts.reduce((sum, count, tone) => sum + count * tone, 0);
  let [threshold, best, dark, darkTotal] = [0, 0, 0, 0];
  for (let tone = 0; tone < 255; tone++) {
    dark += counts[tone];
    darkTotal += counts[tone] * tone;
    const contrast = (total - darkTotal) / (tones.length - dark) - darkTotal / dark;
    const variance = dark * (tones.length - dark) * contrast ** 2;
    if (contrast >= LEAST_CONTRAST && variance > best) [threshold, best] = [tone + 1, variance];
  }
  return threshold;
}

/** Ink is 1, at a smaller size, with a blank pixel all round. A quarter counts as dark, so that thin lines last. */
function inkOf({ width, height, values }: Raster): Raster {
  const threshold = thresholdOf(values);
  const block = Math.ceil(Math.max(width, height) / LONGEST_SIDE);
  const [across, down] = [Math.ceil(width / block) + 2, Math.ceil(height / block) + 2];
  const counts = new Uint32Array(across * down);
  for (let y = 0, at = 0; y < height; y++) {
    const first = (Math.floor(y / block) + 1) * across + 1;
    for (let x = 0; x < width; x++) if (values[at++] < threshold) counts[first + Math.floor(x / block)]++;
  }
  const area = Math.min(block, width) * Math.min(block, height);
  return { width: across, height: down, values: Uint8Array.from(counts, (count) => +(4 * count >= area)) };
}

const largestOf = (sizes: readonly number[]): number => sizes.reduce((most, size) => Math.max(most, size), 0);

/** The dark part of a picture in tones from 0 for black, without specks and pinholes. */
export function outlineOfTones(tones: Raster): Outline {
  const { width, height, values: ink } = inkOf(tones);
  const grid = squareGrid(height, width);
  const inked = ink.reduce((sum, value) => sum + value, 0);
  if (inked === 0)
    throw new MazeError("bad-picture", "the picture shows no shape. It must be dark on light, or opaque on clear.");
  // The first blank piece is the one round the edge.
  const blanks = findPieces(
    grid,
    ink.map((value) => 1 - value),
  );
  const isHollow = ink.length - inked - blanks.sizes[0] > HOLLOW * inked;
  const largestPinhole = isHollow ? Infinity : SPECK * largestOf(findPieces(grid, ink).sizes);
  blanks.pieceOf.forEach((piece, at) => {
    if (piece > 0 && blanks.sizes[piece] < largestPinhole) ink[at] = 1;
  });
  const { pieceOf, sizes } = findPieces(grid, ink);
  const least = SPECK * largestOf(sizes);
  return traceOutline(width, height, (x, y) => {
    const piece = pieceOf[y * width + x];
    return piece !== NO_PIECE && sizes[piece] >= least;
  });
}
