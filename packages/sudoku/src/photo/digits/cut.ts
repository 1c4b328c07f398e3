// What the network sees of each square. Training cuts its samples here too, so a change here needs new weights.
import { MARGIN, SQUARE } from "../grid/straighten.js";
import type { Pixels } from "../pixels.js";

/** A cut square has this many samples each way. */
export const SIDE = 32;
/** The sample that stands for ink as strong as the picture's digits. */
export const FULL_INK = 64;
/** The samples nearer than this to an edge may hold a grid line, so they say nothing of paper or ink. */
const BORDER = 5;
const INNER = SIDE - 2 * BORDER;
/** So many samples are as strong as a thin digit's ink, and more than a speck has. */
const INK_SAMPLES = 8;
/** A puzzle has 17 givens or more, so the square of this rank holds a digit. */
const TYPICAL_RANK = 12;
/** Shadow dims ink and paper alike, but a dark screen is no shadow. */
const DIMMEST_PAPER = 60;
/** Digits lower than so many samples are enlarged, since one app's digits are as small as another's pencil marks. */
const LEAST_HEIGHT = 15;
const MOST_ZOOM = 2;

type Mix = readonly [red: number, green: number, blue: number];
const LIGHTNESS: Mix = [0.3, 0.59, 0.11];
const CHANNELS: readonly Mix[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];
/** A camera's noise makes one channel deviate by less than this. */
const COLOUR_NOISE = 14;

interface Cut {
  readonly greys: Float32Array;
  readonly paper: number;
  /** The ink's grey less the paper's. */
  readonly contrast: number;
  /** The contrast against the light that falls here. */
  readonly strength: number;
  /** The longest run of rows with ink. */
  readonly height: number;
}

/** The weights of red, green and blue that show a square's ink: its lightness, unless one channel varies far more. */
function mixOf({ data, width }: Pixels, square: number): Mix {
  const corner = (MARGIN + Math.floor(square / 9) * SQUARE) * width + MARGIN + (square % 9) * SQUARE;
  const deviationOf = ([red, green, blue]: Mix): number => {
    let [count, sum, squares] = [0, 0, 0];
    for (let y = SQUARE / 4; y < (3 * SQUARE) / 4; y += 2) {
      for (let x = SQUARE / 4; x < (3 * SQUARE) / 4; x += 2) {
        const at = 4 * (corner + y * width + x);
        const grey = red * data[at] + green * data[at + 1] + blue * data[at + 2];
        count++;
        sum += grey;
        squares += grey * grey;
      }
    }
    return Math.sqrt(Math.max(0, squares / count - (sum / count) ** 2));
  };
  const deviations = CHANNELS.map(deviationOf);
  const most = Math.max(...deviations);
  return most > Math.max(COLOUR_NOISE, 2.5 * deviationOf(LIGHTNESS)) ? CHANNELS[deviations.indexOf(most)] : LIGHTNESS;
}

function greysOf(picture: Pixels, square: number, zoom: number): Float32Array {
  const { data, width } = picture;
  const [red, green, blue] = mixOf(picture, square);
  const step = SQUARE / SIDE / zoom;
  const start = MARGIN + (SQUARE - 1 - step * (SIDE - 1)) / 2;
  const [left, top] = [start + (square % 9) * SQUARE, start + Math.floor(square / 9) * SQUARE];
  const grey = (pixel: number): number =>
    red * data[4 * pixel] + green * data[4 * pixel + 1] + blue * data[4 * pixel + 2];
  const greys = new Float32Array(SIDE * SIDE);
  for (let i = 0; i < greys.length; i++) {
    const x = left + (i % SIDE) * step;
    const y = top + Math.floor(i / SIDE) * step;
    const at = (y | 0) * width + (x | 0);
    const across = x - (x | 0);
    const upper = grey(at) * (1 - across) + grey(at + 1) * across;
    const lower = grey(at + width) * (1 - across) + grey(at + width + 1) * across;
    greys[i] = upper + (lower - upper) * (y - (y | 0));
  }
  return greys;
}

/** The paper is the middle's median, and the ink is whichever extreme lies further from it. */
function measure(greys: Float32Array): Cut {
  const rows = Array.from({ length: INNER }, (_, y) => greys.subarray((BORDER + y) * SIDE + BORDER).subarray(0, INNER));
  const middle = new Float32Array(INNER * INNER);
  for (const [y, row] of rows.entries()) middle.set(row, y * INNER);
  middle.sort();
  const paper = middle[middle.length / 2];
  const [dark, light] = [paper - middle[INK_SAMPLES], middle[middle.length - 1 - INK_SAMPLES] - paper];
  const contrast = Math.max(light, dark, 3) * (light > dark ? 1 : -1);
  let [run, height] = [0, 0];
  for (const row of rows) {
    run = row.some((grey) => (grey - paper) / contrast > 0.4) ? run + 1 : 0;
    height = Math.max(height, run);
  }
  return { greys, paper, contrast, strength: Math.abs(contrast) / Math.max(paper, DIMMEST_PAPER), height };
}

const typical = (values: readonly number[]): number => values.toSorted((a, b) => b - a)[TYPICAL_RANK];

function cutAll(picture: Pixels, zoom: number): { cuts: Cut[]; ink: number } {
  const cuts = Array.from({ length: 81 }, (_, square) => measure(greysOf(picture, square, zoom)));
  return { cuts, ink: typical(cuts.map(({ strength }) => strength)) };
}

/**
 * The 81 squares of a straight picture, with paper at 0 and ink above it. Faint ink is raised only part of the way to
 * the strength of the picture's digits, so that print from the other side of the page still looks faint.
 */
export function cutSquares(picture: Pixels): Int8Array[] {
  const whole = cutAll(picture, 1);
  const height = typical(whole.cuts.map(({ strength, height }) => (strength > whole.ink / 3 ? height : 0)));
  const { cuts, ink } = height >= LEAST_HEIGHT ? whole : cutAll(picture, Math.min(MOST_ZOOM, LEAST_HEIGHT / height));
  return cuts.map(({ greys, paper, contrast, strength }) => {
    const share = strength / ink;
    const gain = (FULL_INK * Math.min(1.2, Math.sqrt(share), 2.5 * share)) / contrast;
    const samples = new Int8Array(greys.length);
    for (let i = 0; i < greys.length; i++)
      samples[i] = Math.max(-127, Math.min(127, Math.round((greys[i] - paper) * gain)));
    return samples;
  });
}
