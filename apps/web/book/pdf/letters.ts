// Words as placed glyphs. Lengths are shares of the font's size.
import type { Font, Glyph } from "@cantoo/fontkit";

/** No glyph is swapped for another, so that each stands for one character and the text can be copied out whole. */
const NO_SUBSTITUTES: Readonly<Record<string, boolean>> = Object.fromEntries(
  "rvrn ltra ltrm frac numr dnom ccmp locl rlig calt clig liga rclt".split(" ").map((feature) => [feature, false]),
);

export interface Letter {
  readonly character: string;
  /** Its font's place among the book's. */
  readonly font: number;
  /** The glyph's own width, and how far the pen moves on after kerning. */
  readonly width: number;
  readonly advance: number;
  /** Where an accent stands, to the right of the pen and above it. */
  readonly shift: number;
  readonly rise: number;
}

/** Accents join their letters, a ligature such as ﬁ comes apart, and what never shows, such as a soft hyphen, is left out. Few fonts have a narrow space. */
export const printed = (text: string): string =>
  text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\u202f/g, "\u00a0")
    .replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize("NFKC"))
    .normalize("NFC");
export const codeOf = (character: string): number => character.codePointAt(0) ?? 0;

/** Where an accent goes when the font does not say, as for the stress marks of Cyrillic. It rises over a capital. */
function centred(accent: Glyph, letter: Glyph, xHeight: number): number[] {
  const middle = ({ bbox }: Glyph): number => (bbox.minX + bbox.maxX) / 2;
  const rise = accent.bbox.minY > xHeight ? Math.max(0, letter.bbox.maxY - xHeight) : 0;
  return [middle(letter) - letter.advanceWidth - middle(accent), rise];
}

/** Characters that are all in one font, whose place is `place`. */
function shape(characters: readonly string[], font: Font, place: number): Letter[] {
  const unkerned = characters.map((character): Letter => {
    const width = (font.glyphForCodePoint(codeOf(character))?.advanceWidth ?? 0) / font.unitsPerEm;
    return { character, font: place, width, advance: width, shift: 0, rise: 0 };
  });
  const text = characters.join("");
  // Kerning is the slow part. Numbers, of which a book has thousands, look better without it, and so does Japanese.
  if (/^[ \d.,:\u2e80-\ud7ff\uff00-\uffef]*$/.test(text)) return unkerned;
  const { glyphs, positions } = font.layout(text, { ...NO_SUBSTITUTES });
  if (positions?.length !== characters.length) return unkerned;
  return positions.map(({ xAdvance, xOffset, yOffset }, at) => {
    const isAdrift = at > 0 && xOffset === 0 && /\p{Mn}/u.test(characters[at]);
    const offsets = isAdrift ? centred(glyphs[at], glyphs[at - 1], font.xHeight) : [xOffset, yOffset];
    const [advance, shift, rise] = [xAdvance, ...offsets].map((length) => length / font.unitsPerEm);
    return { ...unkerned[at], advance, shift, rise };
  });
}

/** Sets each letter in the first of `fonts` that has it. It shapes each word once, since a book repeats few words very often. */
export function shaper(fonts: readonly Font[], all: readonly Font[]): (word: string) => readonly Letter[] {
  const known = new Map<string, Letter[]>();
  const shapeWord = (word: string): Letter[] => {
    const runs: { font: Font; characters: string[] }[] = [];
    for (const character of printed(word)) {
      const font = fonts.find((each) => each.hasGlyphForCodePoint(codeOf(character))) ?? fonts[0];
      if (runs.at(-1)?.font !== font) runs.push({ font, characters: [] });
      runs[runs.length - 1].characters.push(character);
    }
    return runs.flatMap(({ font, characters }) => shape(characters, font, all.indexOf(font)));
  };
  return (word) => {
    if (!known.has(word)) known.set(word, shapeWord(word));
    return known.get(word) ?? [];
  };
}
