// How small a drawing may be printed. A scale is the points to one of its squares.
import type { Drawing } from "@puzzlestack/stack/puzzle";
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
const LARGE: Sizes = { square: 9, digit: LARGE_PRINT, clue: 11 };

function scaleFor({ shapes }: Pick<Drawing, "shapes">, { square, digit, clue }: Sizes): number {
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
export const leastScale = (drawing: Pick<Drawing, "shapes">, isLargePrint: boolean): number =>
  scaleFor(drawing, isLargePrint ? LARGE : LEAST);

/** At this scale an answer is read with ease. */
export const easyScale = (drawing: Drawing, isLargePrint: boolean): number =>
  scaleFor(drawing, isLargePrint ? LARGE : EASY);
