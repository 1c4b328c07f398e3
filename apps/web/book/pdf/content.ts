// A page's marks as PDF operators. They are written as text, since the library's objects for each would cost far more.

import { BLACK, type Pen } from "../ink.js";
import type { Weight } from "./fonts.js";
import { type Fonts, weightOf } from "./fonts.js";
import type { Mark, PathMark, TextMark } from "./marks.js";
import { short } from "./outline.js";

/** A character's code in its embedded font, as hexadecimal digits. */
export type Encode = (character: string, weight: Weight) => string;

const OPERATORS = { M: "m", L: "l", C: "c", Z: "h" } as const;
const CAPS = { butt: 0, round: 1, square: 2 } as const;

function penState({ grey, width, cap, dashes = [] }: Pen): string {
  const ends = `${CAPS[cap ?? "butt"]} J ${Number(cap === "round")} j`;
  return `${grey} G ${short(width)} w ${ends} [${dashes.map(short).join(" ")}] 0 d`;
}

function path({ steps, fill, pen }: PathMark): string {
  const outline = steps.map(([command, ...coordinates]) => [...coordinates, OPERATORS[command]].join(" ")).join("\n");
  const painting = fill === undefined ? "S" : pen ? "B" : "f";
  return `q ${fill === undefined ? "" : `${fill} g `}${pen ? penState(pen) : ""}\n${outline}\n${painting} Q`;
}

/** The operators that show a line of text, wherever the pen stands. */
function shown({ text, size }: TextMark, weight: Weight, fonts: Fonts, encode: Encode): string {
  // A number between glyphs moves the pen back, in thousandths of the size.
  const back = (length: number): string => (length ? `>${short(-1000 * length)}<` : "");
  let glyphs = "";
  for (const { character, width, advance, shift, rise } of fonts.lettersOf(text, weight)) {
    const glyph = back(shift) + encode(character, weight) + back(advance - width - shift);
    glyphs += rise ? `>]TJ ${short(rise * size)} Ts[<${glyph}>]TJ 0 Ts[<` : glyph;
  }
  return `[<${glyphs}>]TJ`;
}

/** The page is turned over first, so that `y` grows downwards as it does in the marks. */
export function contentOf(marks: readonly Mark[], height: number, fonts: Fonts, encode: Encode): string {
  const operators = marks.map((mark, at) => {
    if (mark.kind === "path") return path(mark);
    // Texts in a row, such as a grid's digits, share one text object, and each is placed from the one before.
    const [before, weight] = [marks[at - 1], weightOf(mark)];
    const last = before?.kind === "text" ? before : undefined;
    const font = last?.size === mark.size && last.isBold === mark.isBold ? "" : `/${weight} ${short(mark.size)} Tf `;
    const place = last
      ? `${short(short(mark.left) - short(last.left))} ${short(short(last.baseline) - short(mark.baseline))} Td`
      : `BT 1 0 0 -1 ${short(mark.left)} ${short(mark.baseline)} Tm`;
    return `${place} ${font}${shown(mark, weight, fonts, encode)}${marks[at + 1]?.kind === "text" ? "" : " ET"}`;
  });
  return `1 0 0 -1 0 ${short(height)} cm ${BLACK} g\n${operators.join("\n")}\n`;
}
