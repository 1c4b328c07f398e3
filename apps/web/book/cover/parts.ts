// What the front, the spine and the back are made of: coloured shapes, fitted text, and puzzles on cards.
import type { Drawing, Shape } from "@puzzlestack/stack/puzzle";
import type { Contents } from "../contents.js";
import type { Design } from "../designs.js";
import { BookError } from "../error.js";
import { LEAST_PRINTED_TYPE } from "../layout/print.js";
import { balanced, longestWord, wrap } from "../layout/text.js";
import type { Box, Face, Item, Measure } from "../page.js";
import { type Palette, WHITE } from "./palette.js";
import type { CoverSize } from "./size.js";

/** What all the parts of one cover share. */
export interface Setting extends CoverSize {
  readonly contents: Contents;
  readonly design: Design;
  readonly palette: Palette;
  readonly measure: Measure;
  /** A hundredth of the front's width, or less on a squat book. Sizes are multiples of it. */
  readonly unit: number;
  /** From a cut or a fold to the text. */
  readonly margin: number;
  /** Below this, a dark band runs round the book. */
  readonly horizon: number;
  /** Some of the book's puzzles, the best for a cover first. */
  readonly samples: readonly Drawing[];
}

export const inColour = (ink: string, items: readonly Item[]): Item => ({ kind: "layer", ink, items });

export const filled = (colour: string, d: string): Item => inColour(colour, [{ kind: "ink", d }]);

export function rectangle({ left, top, width, height }: Box, radius = 0): string {
  const corner = (x: number, y: number): string =>
    radius ? `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}` : "";
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return `M${left + radius} ${top}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

/** The largest box of these proportions in the middle of `box`, or with `Math.max` the smallest that covers it. */
export function fitIn(box: Box, shape: Pick<Box, "width" | "height">, choose = Math.min): Box {
  const scale = choose(box.width / shape.width, box.height / shape.height);
  const [width, height] = [shape.width * scale, shape.height * scale];
  return { left: box.left + (box.width - width) / 2, top: box.top + (box.height - height) / 2, width, height };
}

export interface Fitting {
  readonly largest: number;
  readonly width: number;
  readonly height: number;
  readonly isBold?: boolean;
  readonly isCentred?: boolean;
  /** Running text has loose, full lines. Other text has tight ones of even length. */
  readonly isProse?: boolean;
}

export interface Text {
  readonly height: number;
  draw(left: number, top: number): Item[];
}

/** Text at the largest size that fits, with its words whole if it can. `field` is where the plan has it. */
export function fitted(measure: Measure, text: string, field: string, fitting: Fitting): Text {
  const { largest, width, height, isBold = false, isCentred, isProse } = fitting;
  const longest = longestWord(measure, text.replaceAll("\n", " "), { size: 1, isBold });
  // A word is broken only where the type would otherwise be very small.
  const whole = width / longest;
  const length = measure(text.replaceAll("\n", " "), { size: 1, isBold });
  for (let size = whole < largest / 4 ? largest : Math.min(largest, whole); ; size *= 0.96) {
    // Type cannot fit if its lines, end to end, cover more than the room.
    if (size > LEAST_PRINTED_TYPE && length * size * size > width * height) continue;
    const face: Face = { size: Math.max(size, LEAST_PRINTED_TYPE), isBold };
    const leading = face.size * (isProse ? 1.45 : 1.12);
    const lines: { line: string; top: number }[] = [];
    let bottom = 0;
    for (const paragraph of text ? text.split(/\n/) : []) {
      if (paragraph.trim() === "") bottom += leading / 2;
      for (const line of (isProse && !isCentred ? wrap : balanced)(measure, paragraph, face, width)) {
        lines.push({ line, top: bottom });
        bottom += leading;
      }
    }
    const draw: Text["draw"] = (left, top) =>
      lines.map(({ line, top: below }) => ({
        kind: "text",
        text: line,
        left: left + (isCentred ? (width - measure(line, face)) / 2 : 0),
        baseline: top + below + leading / 2 + 0.34 * face.size,
        ...face,
      }));
    if (bottom <= height) return { height: bottom, draw };
    if (size <= LEAST_PRINTED_TYPE) throw new BookError("bad-plan", "does not fit on the cover. Shorten it.", field);
  }
}

/** The share of a card's side that its puzzle takes. */
const FILL = 0.9;
/** A small clue, such as a cage's sum, may be set this much larger to reach a size that prints. */
const MOST_GROWTH = 1.5;

/** A card leaves out any other shape. */
export const isLegible = (shape: Shape, { width, height }: Drawing, side: number): boolean =>
  shape.kind !== "text" || (MOST_GROWTH * shape.size * side * FILL) / Math.max(width, height) >= LEAST_PRINTED_TYPE;

/** A puzzle on a square card with a shadow, round `x`, `y`, and turned clockwise by so many degrees. */
export function card(
  setting: Setting,
  drawing: Drawing,
  [x, y]: number[],
  side: number,
  turn = 0,
  paper = WHITE,
): Item {
  const { palette, design } = setting;
  const square = (length: number, shift = 0): Box => {
    const start = shift - length / 2;
    return { left: start, top: start, width: length, height: length };
  };
  const radius = side * design.cover.rounding;
  const box = fitIn(square(side * FILL), drawing);
  const shapes = drawing.shapes.filter((shape) => isLegible(shape, drawing, side));
  const items: Item[] = [
    { kind: "ink", d: rectangle(square(side + 1.5), radius) },
    { kind: "ink", d: rectangle(square(side, side * 0.012), radius) },
    filled(paper, rectangle(square(side), radius)),
    { kind: "drawing", drawing: { ...drawing, shapes }, box, leastType: LEAST_PRINTED_TYPE },
  ];
  return { kind: "layer", ink: palette.dark.fill, paper, place: { left: x, top: y, turn }, items };
}
