// How small a drawing may be printed. A scale is the points to one of its squares.
import type { Drawing, Shape } from "@puzzlestack/stack/puzzle";
import { LARGE_PRINT } from "./frame.js";

/** The least sizes in points: of a square, of a digit, and of a small clue such as a cage's sum. */
interface Sizes {
  readonly square: number;
  readonly digit: number;
  readonly clue: number;
}

/** At 2.25 points a passage is twice as wide as its 0.75 point wall. Any narrower, and ink closes it. */
const LEAST: Sizes = { square: 2.25, digit: 5, clue: 4 };
const EASY: Sizes = { square: 5, digit: 6.5, clue: 4.5 };
/** A drawing's text has room to grow by a fifth, which brings a killer's sums to large print on A4. */
const LARGE: Sizes = { square: 9, digit: LARGE_PRINT / 1.2, clue: LARGE_PRINT / 1.2 };

function scaleFor({ shapes }: Drawing, { square, digit, clue }: Sizes): number {
  let scale = square;
  for (const shape of shapes) {
    // A woven maze has two walls between its passages.
    if (shape.role === "corridor-wall") scale = Math.max(scale, 2 * square);
    if (shape.kind !== "text") continue;
    scale = Math.max(scale, (shape.role === "given" || shape.role === "answer" ? digit : clue) / shape.size);
  }
  return scale;
}

/** Below this scale it cannot be read. */
export const leastScale = (drawing: Drawing, isLargePrint: boolean): number =>
  scaleFor(drawing, isLargePrint ? LARGE : LEAST);

/** At this scale an answer is read with ease. */
export const easyScale = (drawing: Drawing, isLargePrint: boolean): number =>
  scaleFor(drawing, isLargePrint ? LARGE : EASY);

/** The drawing with no text under large print's size, at this scale. */
export function enlarged(drawing: Drawing, scale: number): Drawing {
  const least = LARGE_PRINT / scale;
  const grow = (shape: Shape): Shape =>
    shape.kind === "text" && shape.size < least ? { ...shape, size: least } : shape;
  return { ...drawing, shapes: drawing.shapes.map(grow) };
}
