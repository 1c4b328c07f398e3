// How small a drawing may be printed. A scale is the points to one of its squares.
import type { Drawing } from "@puzzlestack/stack/puzzle";
import type { Frame } from "./frame.js";

/** The least sizes in points: of a square, of a digit, and of a small clue such as a cage's sum. */
interface Sizes {
  readonly square: number;
  readonly digit: number;
  readonly clue: number;
}

/** At 2.25 points a passage is twice as wide as its 0.75 point wall. Any narrower, and ink closes it. */
const LEAST: Sizes = { square: 2.25, digit: 5, clue: 4 };
const EASY: Sizes = { square: 5, digit: 6.5, clue: 4.5 };
const LARGE: Sizes = { ...EASY, square: 9 };
/** A drawing's labels have room to grow by a fifth, which brings a killer's sums to large print on A4. Its captions fill their lines. */
const GROWTH = 1.2;

type Legibility = Pick<Frame, "isLargePrint" | "leastType">;

function scaleFor({ shapes }: Drawing, { isLargePrint, leastType }: Legibility, sizes: Sizes): number {
  const { square, digit, clue } = isLargePrint ? LARGE : sizes;
  let scale = square;
  for (const shape of shapes) {
    // A woven maze has two walls between its passages.
    if (shape.role === "corridor-wall") scale = Math.max(scale, 2 * square);
    if (shape.kind !== "text") continue;
    const legible = shape.role === "given" || shape.role === "answer" ? digit : clue;
    scale = Math.max(scale, Math.max(legible, leastType / (shape.role === "caption" ? 1 : GROWTH)) / shape.size);
  }
  return scale;
}

/** Below this scale it cannot be read. */
export const leastScale = (drawing: Drawing, frame: Legibility): number => scaleFor(drawing, frame, LEAST);

/** At this scale an answer is read with ease. */
export const easyScale = (drawing: Drawing, frame: Legibility): number => scaleFor(drawing, frame, EASY);
