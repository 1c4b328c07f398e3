// A page's marks as PDF operators. They are written as text, since the library's objects for each would cost far more.
import type { Weight } from "../font-files.js";
import { BLACK, type Pen } from "../ink.js";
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

function text(mark: TextMark, fonts: Fonts, encode: Encode): string {
  const weight = weightOf(mark);
  // A number between glyphs moves the pen back, in thousandths of the size.
  const back = (length: number): string => (length ? `>${short(-1000 * length)}<` : "");
  const glyphs = fonts.lettersOf(mark.text, weight).map(({ character, width, advance, shift, rise }) => {
    const glyph = back(shift) + encode(character, weight) + back(advance - width - shift);
    return rise ? `>]TJ ${short(rise * mark.size)} Ts[<${glyph}>]TJ 0 Ts[<` : glyph;
  });
  const place = `1 0 0 -1 ${short(mark.left)} ${short(mark.baseline)} Tm`;
  return `BT/${weight} ${short(mark.size)} Tf ${place}[<${glyphs.join("")}>]TJ ET`;
}

/** The page is turned over first, so that `y` grows downwards as it does in the marks. */
export function contentOf(marks: readonly Mark[], height: number, fonts: Fonts, encode: Encode): string {
  const operators = marks.map((mark) => (mark.kind === "text" ? text(mark, fonts, encode) : path(mark)));
  return `1 0 0 -1 0 ${short(height)} cm ${BLACK} g\n${operators.join("\n")}\n`;
}
