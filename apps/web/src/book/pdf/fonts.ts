// Text as placed glyphs. Lengths are shares of the font's size.
import { create, type Font } from "@cantoo/fontkit";
import type { FontBytes, Weight } from "../font-files.js";
import type { Face, Measure } from "../page.js";

/** No glyph is swapped for another, so that each stands for one character and the text can be copied out whole. */
const NO_SUBSTITUTES: Readonly<Record<string, boolean>> = Object.fromEntries(
  "rvrn ltra ltrm frac numr dnom ccmp locl rlig calt clig liga rclt".split(" ").map((feature) => [feature, false]),
);

export interface Letter {
  readonly character: string;
  /** The glyph's own width, and how far the pen moves on after kerning. */
  readonly width: number;
  readonly advance: number;
  /** Where an accent stands, to the right of the pen and above it. */
  readonly shift: number;
  readonly rise: number;
}

export interface Fonts {
  readonly bytes: FontBytes;
  readonly measure: Measure;
  /** The characters of a text that cannot be printed, each once. */
  missing(text: string): string[];
  lettersOf(text: string, weight: Weight): readonly Letter[];
  /** A character as SVG path data, `size` high and with `y` upwards. */
  outlineOf(character: string, weight: Weight, size: number): string;
}

export const weightOf = ({ isBold }: Face): Weight => (isBold ? "bold" : "regular");

/** Accents join their letters, a ligature such as ﬁ comes apart, and what never shows, such as a soft hyphen, is left out. */
const printed = (text: string): string =>
  text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize("NFKC"))
    .normalize("NFC");
const codeOf = (character: string): number => character.codePointAt(0) ?? 0;

/** Shapes each word once, since a book repeats few words very often. */
function shaper(font: Font): (word: string) => readonly Letter[] {
  const known = new Map<string, Letter[]>();
  const unkerned = (character: string): Letter => {
    const width = (font.glyphForCodePoint(codeOf(character))?.advanceWidth ?? 0) / font.unitsPerEm;
    return { character, width, advance: width, shift: 0, rise: 0 };
  };
  const shape = (word: string): Letter[] => {
    const characters = [...printed(word)];
    // Kerning is the slow part, and numbers, of which a book has thousands, look better without it.
    if (/^[ \d.,:]*$/.test(word)) return characters.map(unkerned);
    const { positions } = font.layout(characters.join(""), { ...NO_SUBSTITUTES });
    return (positions ?? []).map(({ xAdvance, xOffset, yOffset }, at) => ({
      ...unkerned(characters[at]),
      advance: xAdvance / font.unitsPerEm,
      shift: xOffset / font.unitsPerEm,
      rise: yOffset / font.unitsPerEm,
    }));
  };
  return (word) => {
    if (!known.has(word)) known.set(word, shape(word));
    return known.get(word) ?? [];
  };
}

export function openFonts(bytes: FontBytes): Fonts {
  const faces = { regular: create(bytes.regular) as Font, bold: create(bytes.bold) as Font };
  const shapers = { regular: shaper(faces.regular), bold: shaper(faces.bold) };
  const lettersOf: Fonts["lettersOf"] = (text, weight) =>
    text.includes(" ") ? text.split(/( )/).flatMap(shapers[weight]) : shapers[weight](text);
  const isPrintable = (character: string): boolean =>
    !/\p{Cc}/u.test(character) && Object.values(faces).every((font) => font.hasGlyphForCodePoint(codeOf(character)));
  return {
    bytes,
    lettersOf,
    measure: (text, face) => face.size * lettersOf(text, weightOf(face)).reduce((sum, { advance }) => sum + advance, 0),
    missing: (text) => [...new Set(printed(text))].filter((character) => !isPrintable(character)),
    outlineOf: (character, weight, size) =>
      faces[weight].glyphForCodePoint(codeOf(character))?.getScaledPath(size).toSVG() ?? "",
  };
}
