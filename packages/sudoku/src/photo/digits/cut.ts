// What the network sees of each square. Training cuts its samples here too, so a change here needs new weights.
import type { Pixels } from "../pixels.js";

/** A cut square has this many samples each way: two for every three pixels. */
export const SIDE = 32;
/** The sample that stands for ink as strong as the picture's digits. */
export const FULL_INK = 64;
const [SQUARE, MARGIN] = [48, 24];
/** The samples nearer than this to an edge may hold a grid line, so they say nothing of paper or ink. */
const BORDER = 5;
/** So many samples are as strong as a thin digit's ink, and more than a speck has. */
const INK_SAMPLES = 8;
/** A puzzle has 17 givens or more, so the square of this rank holds a digit. */
const TYPICAL_RANK = 12;
/** Shadow dims ink and paper alike, but a dark screen is no shadow. */
const DIMMEST_PAPER = 60;

function greysOf({ data, width }: Pixels, square: number): Float32Array {
  const corner = (MARGIN + Math.floor(square / 9) * SQUARE) * width + MARGIN + (square % 9) * SQUARE;
  const grey = (pixel: number): number =>
    0.3 * data[4 * pixel] + 0.59 * data[4 * pixel + 1] + 0.11 * data[4 * pixel + 2];
  const greys = new Float32Array(SIDE * SIDE);
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      // A sample covers one whole pixel, and half of the next towards the middle of its three.
      const whole = corner + (y + ((y + 1) >> 1)) * width + x + ((x + 1) >> 1);
      const across = x & 1 ? -1 : 1;
      const down = y & 1 ? -width : width;
      greys[y * SIDE + x] =
        (4 * grey(whole) + 2 * (grey(whole + across) + grey(whole + down)) + grey(whole + across + down)) / 9;
    }
  }
  return greys;
}

/** The paper is the middle's median, and the ink is whichever extreme lies further from it. */
function levelsOf(greys: Float32Array): { paper: number; ink: number; strength: number } {
  const inner = SIDE - 2 * BORDER;
  const middle = new Float32Array(inner * inner);
  for (let y = 0; y < inner; y++) {
    const start = (BORDER + y) * SIDE + BORDER;
    middle.set(greys.subarray(start, start + inner), y * inner);
  }
  middle.sort();
  const paper = middle[middle.length / 2];
  const [dark, light] = [middle[INK_SAMPLES] - paper, middle[middle.length - 1 - INK_SAMPLES] - paper];
  const contrast = Math.max(light, -dark, 3);
  return { paper, ink: light > -dark ? contrast : -contrast, strength: contrast / Math.max(paper, DIMMEST_PAPER) };
}

/**
 * The 81 squares of a straight picture, with paper at 0 and ink above it. Faint ink is raised only halfway to the
 * strength of the picture's digits, so that print from the other side of the page still looks faint.
 */
export function cutSquares(picture: Pixels): Int8Array[] {
  const squares = Array.from({ length: 81 }, (_, square) => greysOf(picture, square));
  const levels = squares.map(levelsOf);
  const typical = levels.map(({ strength }) => strength).sort((a, b) => b - a)[TYPICAL_RANK];
  return squares.map((greys, square) => {
    const { paper, ink, strength } = levels[square];
    const gain = (FULL_INK * Math.min(1.2, Math.sqrt(strength / typical))) / ink;
    const samples = new Int8Array(greys.length);
    for (let i = 0; i < greys.length; i++)
      samples[i] = Math.max(-127, Math.min(127, Math.round((greys[i] - paper) * gain)));
    return samples;
  });
}
