// The grid's lines in the straight picture, a square's side at a time.
import { MARGIN, SQUARE } from "../grid/straighten.js";
import type { Pixels } from "../pixels.js";
import { type Colour, colourAt, distance, greyOf, median, medianColour } from "./colour.js";
import { type Ink, isScreenshot } from "./ink.js";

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

/** Whether a square's colour runs across the thin line into the next, as that of a button over the grid does. */
function spills({ line, before, after, at }: Edge, square: number, inks: readonly Ink[]): boolean {
  if (line % 3 === 0 || distance(inks[before].background, inks[after].background) < 40) return false;
  return [-2, -1, 0, 1].every((across) => distance(at(SQUARE / 2, across), inks[square].background) < 20);
}

/** The squares that a glare, a finger or a button hides. They are unlike the paper around them, and lose their lines. */
export function hiddenSquares(picture: Pixels, inks: readonly Ink[]): number[] {
  const inner = edgesOf(picture).filter(({ line }) => line % 9 > 0);
  // A shaded square's edge shows as a step, and in a shadow all contrasts fall alike.
  const contrasts = inner.map((edge) => {
    const greys = profileOf(edge, [16, 24, 32]).slice(3, -3);
    return 1 - Math.min(...greys) / (Math.max(...greys) || 1);
  });
  const usual = median(contrasts);
  const lost = inner.filter((_, index) => contrasts[index] < 0.35 * usual);
  // An app's highlight may swallow some of a square's lines. A photo in even light passes for a screenshot too.
  const isScreen = isScreenshot(inks);
  return [...inks.keys()].filter((square) => {
    const sides = inner.filter(({ before, after }) => before === square || after === square);
    const isCovered = isScreen && sides.some((side) => spills(side, square, inks));
    if (!isCovered && sides.filter((side) => lost.includes(side)).length < (isScreen ? sides.length : 1)) return false;
    const isNear = (other: number): boolean =>
      Math.abs((other % 9) - (square % 9)) <= 2 && Math.abs(Math.floor(other / 9) - Math.floor(square / 9)) <= 2;
    const paper = medianColour(inks.filter((_, other) => isNear(other)).map(({ background }) => background));
    return distance(inks[square].background, paper) > 22;
  });
}
