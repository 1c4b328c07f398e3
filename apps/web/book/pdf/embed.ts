import type { Font, Glyph } from "@cantoo/fontkit";
import { CustomFontSubsetEmbedder, type PDFContext, type PDFRef } from "@cantoo/pdf-lib";
import { refuse } from "../error.js";
import { type Encode, fontKey } from "./content.js";
import { damaged, type Fonts } from "./fonts.js";
import { codeOf } from "./letters.js";

export interface Embedding {
  readonly encode: Encode;
  /** Writes each font that `encode` was asked for, with only those glyphs, and gives them by their keys. */
  finish(): Promise<Record<string, PDFRef>>;
}

/** The text is shaped already, so the library need only look each character up. */
function unshaped(font: Font): Font {
  // The font remembers a glyph as it first met it, which for part of an accented letter is without its character.
  const glyphOf = (character: string): Glyph =>
    Object.create(font.glyphsForString(character)[0], { codePoints: { value: [codeOf(character)] } });
  return Object.create(font, { layout: { value: (text: string) => ({ glyphs: Array.from(text, glyphOf) }) } });
}

/** The six letters and the plus tell a printer's checks that the font is a subset. */
const nameOf = ({ postscriptName }: Font, at: number): string =>
  `PUZZL${"EFGH"[at]}+${postscriptName?.replace(/[^\w-]/g, "") || "Font"}`;

export async function embedFonts(context: PDFContext, fonts: Fonts): Promise<Embedding> {
  const embedders = await Promise.all(
    fonts.all.map((font, at) =>
      CustomFontSubsetEmbedder.for({ create: () => unshaped(font) }, new Uint8Array(), nameOf(font, at)),
    ),
  );
  const codes = fonts.all.map(() => new Map<string, string>());
  return {
    encode({ character, font }) {
      const known = codes[font].get(character);
      if (known) return known;
      if (fonts.missing(character).length > 0) refuse(`the font has no ${JSON.stringify(character)}.`);
      const code = embedders[font].encodeText(character).asString();
      codes[font].set(character, code);
      return code;
    },
    async finish() {
      const refs: Record<string, PDFRef> = {};
      for (const [at, embedder] of embedders.entries())
        if (codes[at].size > 0)
          refs[fontKey(at)] = await embedder.embedIntoContext(context).catch(() => damaged("the font"));
      return refs;
    },
  };
}
