// The grid's lines in the straight picture, a square's side at a time.
import { MARGIN, SQUARE } from "../grid/straighten.js";
import type { Pixels } from "../pixels.js";
import { type Colour, colourAt, distance, greyOf, median, medianColour } from "./colour.js";
import type { Ink } from "./ink.js";

/** One side of a square. `at` runs along it from 0 to SQUARE, and across it from the `before` side to the `after`. */
export interface Edge {
  /** Which of the ten lines it is on, and which of that line's nine parts. */
  readonly line: number;
  readonly part: number;
  readonly isUpright: boolean;
  readonly before: number;
  readonly after: number;
  readonly at: (along: number, across: number) => Colour;
}

/** The 90 level edges and then the 90 upright ones, line by line. */
export function edgesOf(picture: Pixels): Edge[] {
  return [false, true].flatMap((isUpright) =>
    Array.from({ length: 90 }, (_, index): Edge => {
      const [line, part] = [Math.floor(index / 9), index % 9];
      const [start, middle] = [MARGIN + part * SQUARE, MARGIN + line * SQUARE];
      const after = isUpright ? 9 * part + line : index;
      const at: Edge["at"] = isUpright
        ? (along, across) => colourAt(picture, middle + across, start + along)
        : (along, across) => colourAt(picture, start + along, middle + across);
      return { line, part, isUpright, before: after - (isUpright ? 1 : 9), after, at };
    }),
  );
}

/** The greys across an edge, at these places along it. */
const profileOf = ({ at }: Edge, places: readonly number[]): number[] =>
  Array.from({ length: 14 }, (_, step) => median(places.map((along) => greyOf(at(along, step - 7)))));

/** How much ink the line has at these places along the edge, whether it is darker than both sides or lighter. */
export function weightOf(edge: Edge, places: readonly number[]): number {
  const greys = profileOf(edge, places);
  const [low, high] = [Math.min(greys[0], greys[13]), Math.max(greys[0], greys[13])];
  return greys.reduce((sum, grey) => sum + Math.max(low - grey, grey - high, 0), 0);
}

/** The squares of a photo that a glare or a finger hides. They are unlike the paper around them, and lose their lines. */
export function hiddenSquares(picture: Pixels, inks: readonly Ink[]): number[] {
  const inner = edgesOf(picture).filter(({ line }) => line % 9 > 0);
  // A shaded square's edge shows as a step, and in a shadow all contrasts fall alike.
  const contrasts = inner.map((edge) => {
    const greys = profileOf(edge, [16, 24, 32]).slice(3, -3);
    return 1 - Math.min(...greys) / (Math.max(...greys) || 1);
  });
  const usual = median(contrasts);
  const lost = inner.filter((_, index) => contrasts[index] < 0.35 * usual);
  return [...inks.keys()].filter((square) => {
    if (!lost.some(({ before, after }) => before === square || after === square)) return false;
    const isNear = (other: number): boolean =>
      Math.abs((other % 9) - (square % 9)) <= 2 && Math.abs(Math.floor(other / 9) - Math.floor(square / 9)) <= 2;
    const paper = medianColour(inks.filter((_, other) => isNear(other)).map(({ background }) => background));
    return distance(inks[square].background, paper) > 22;
  });
}
