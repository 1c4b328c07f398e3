// A page's marks as PDF operators. They are written as text, since the library's objects for each would cost far more.

import { BLACK, type Pen, rgbOf } from "../ink.js";
import type { Colours } from "../page.js";
import { type Fonts, weightOf } from "./fonts.js";
import type { Letter } from "./letters.js";
import { type Mark, matrixOf, type PathMark, type PictureMark, type TextMark } from "./marks.js";
import { short } from "./outline.js";

/** A letter's code in its embedded font, as hexadecimal digits. */
export type Encode = (letter: Letter) => string;

/** A font's name among a page's resources. */
export const fontKey = (place: number): string => `F${place}`;

const OPERATORS = { M: "m", L: "l", C: "c", Z: "h" } as const;
const CAPS = { butt: 0, round: 1, square: 2 } as const;

/** Sets the colour of fills, or in capitals that of lines. Outside a layer it is a grey, which a press prints in black alone. */
function paint(grey: number, colours?: Colours): string {
  const parts = colours && rgbOf(grey, colours).map((part) => +(part / 255).toFixed(4));
  return parts ? `${parts.join(" ")} rg` : `${grey} g`;
}

function penState({ grey, width, cap, dashes = [] }: Pen, colours?: Colours): string {
  const ends = `${CAPS[cap ?? "butt"]} J ${Number(cap === "round")} j`;
  return `${paint(grey, colours).toUpperCase()} ${short(width)} w ${ends} [${dashes.map(short).join(" ")}] 0 d`;
}

export function pathOperators({ steps, fill, pen }: PathMark, colours?: Colours): string {
  const outline = steps.map(([command, ...coordinates]) => [...coordinates, OPERATORS[command]].join(" ")).join("\n");
  const painting = fill === undefined ? "S" : pen ? "B" : "f";
  return `q ${fill === undefined ? "" : `${paint(fill, colours)} `}${pen ? penState(pen, colours) : ""}\n${outline}\n${painting} Q`;
}

/** Gives a picture's name among a page's resources. */
export type EmbedPicture = (picture: PictureMark["picture"]) => string;

function picture({ picture, box: { left, top, width, height } }: PictureMark, embed: EmbedPicture): string {
  return `q ${[width, 0, 0, -height, left, top + height].map(short).join(" ")} cm /${embed(picture)} Do Q`;
}

/** Gives the operators that show a line of text, wherever the pen stands. They name a font only where it changes. */
function textWriter(fonts: Fonts, encode: Encode): (mark: TextMark) => string {
  // A number between glyphs moves the pen back, in thousandths of the size.
  const back = (length: number): string => (length ? `>${short(-1000 * length)}<` : "");
  let [font, fontSize] = [-1, 0];
  return (mark) => {
    let [operators, glyphs] = ["", ""];
    for (const letter of fonts.lettersOf(mark.text, weightOf(mark))) {
      const { width, advance, shift, rise } = letter;
      if (letter.font !== font || mark.size !== fontSize) {
        [font, fontSize] = [letter.font, mark.size];
        operators += `${glyphs && `[<${glyphs}>]TJ `}/${fontKey(font)} ${short(fontSize)} Tf `;
        glyphs = "";
      }
      const glyph = back(shift) + encode(letter) + back(advance - width - shift);
      glyphs += rise ? `>]TJ ${short(rise * fontSize)} Ts[<${glyph}>]TJ 0 Ts[<` : glyph;
    }
    return operators + (glyphs && `[<${glyphs}>]TJ`);
  };
}

/** The page is turned over first, so that `y` grows downwards as it does in the marks. */
export function contentOf(
  all: readonly Mark[],
  height: number,
  fonts: Fonts,
  encode: Encode,
  embed: EmbedPicture,
): string {
  const written = (marks: readonly Mark[], colours?: Colours): string => {
    const shown = textWriter(fonts, encode);
    const operators = marks.map((mark, at) => {
      if (mark.kind === "path") return pathOperators(mark, colours);
      if (mark.kind === "picture") return picture(mark, embed);
      if (mark.kind === "layer") return `q ${matrixOf(mark)} cm ${written(mark.marks, mark)}Q`;
      // Texts in a row, such as a grid's digits, share one text object, and each is placed from the one before.
      const before = marks[at - 1];
      const last = before?.kind === "text" ? before : undefined;
      const place = last
        ? `${short(short(mark.left) - short(last.left))} ${short(short(last.baseline) - short(mark.baseline))} Td`
        : `BT 1 0 0 -1 ${short(mark.left)} ${short(mark.baseline)} Tm`;
      return `${place} ${shown(mark)}${marks[at + 1]?.kind === "text" ? "" : " ET"}`;
    });
    return `${paint(BLACK, colours)}\n${operators.join("\n")}\n`;
  };
  return `1 0 0 -1 0 ${short(height)} cm ${written(all)}`;
}
