// Words as placed glyphs. Lengths are shares of the font's size.
import type { Font, Glyph } from "@cantoo/fontkit";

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

/** Accents join their letters, a ligature such as ﬁ comes apart, and what never shows, such as a soft hyphen, is left out. */
export const printed = (text: string): string =>
  text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize("NFKC"))
    .normalize("NFC");
export const codeOf = (character: string): number => character.codePointAt(0) ?? 0;

/** Where an accent goes when the font does not say, as for the stress marks of Cyrillic. It rises over a capital. */
function centred(accent: Glyph, letter: Glyph, xHeight: number): number[] {
  const middle = ({ bbox }: Glyph): number => (bbox.minX + bbox.maxX) / 2;
  const rise = accent.bbox.minY > xHeight ? Math.max(0, letter.bbox.maxY - xHeight) : 0;
  return [middle(letter) - letter.advanceWidth - middle(accent), rise];
}

/** Shapes each word once, since a book repeats few words very often. */
export function shaper(font: Font): (word: string) => readonly Letter[] {
  const known = new Map<string, Letter[]>();
  const unkerned = (character: string): Letter => {
    const width = (font.glyphForCodePoint(codeOf(character))?.advanceWidth ?? 0) / font.unitsPerEm;
    return { character, width, advance: width, shift: 0, rise: 0 };
  };
  const shape = (word: string): Letter[] => {
    const characters = [...printed(word)];
    // Kerning is the slow part, and numbers, of which a book has thousands, look better without it.
    if (/^[ \d.,:]*$/.test(word)) return characters.map(unkerned);
    const { glyphs, positions } = font.layout(characters.join(""), { ...NO_SUBSTITUTES });
    return (positions ?? []).map(({ xAdvance, xOffset, yOffset }, at) => {
      const isAdrift = at > 0 && xOffset === 0 && /\p{Mn}/u.test(characters[at]);
      const offsets = isAdrift ? centred(glyphs[at], glyphs[at - 1], font.xHeight) : [xOffset, yOffset];
      const [advance, shift, rise] = [xAdvance, ...offsets].map((length) => length / font.unitsPerEm);
      return { ...unkerned(characters[at]), advance, shift, rise };
    });
  };
  return (word) => {
    if (!known.has(word)) known.set(word, shape(word));
    return known.get(word) ?? [];
  };
}
