import { create, type Font } from "@cantoo/fontkit";
import type { PDFDocument, PDFFont, PDFRef } from "@cantoo/pdf-lib";
import type { Encode } from "./content.js";
import type { Fonts, Weight } from "./fonts.js";

/** The six letters and the plus tell a printer's checks that the font is a subset. */
const NAMES = { regular: "PUZZLE+Inter-Regular", bold: "PUZZLF+Inter-Bold" } as const;

export interface Embedded {
  readonly refs: Readonly<Record<Weight, PDFRef>>;
  readonly encode: Encode;
}

/** The text is shaped already, so the library need only look each character up. */
function unshaped(bytes: Uint8Array): Font {
  const font = create(bytes) as Font;
  return Object.assign(font, { layout: (text: string) => ({ glyphs: font.glyphsForString(text) }) });
}

/** Embeds both fonts, each with only the glyphs that `encode` is asked for before the document is saved. */
export async function embedFonts(document: PDFDocument, fonts: Fonts): Promise<Embedded> {
  document.registerFontkit({ create: unshaped });
  const embed = (weight: Weight): Promise<PDFFont> =>
    document.embedFont(fonts.bytes[weight], {
      subset: true,
      customName: NAMES[weight],
    });
  const faces = { regular: await embed("regular"), bold: await embed("bold") };
  const codes = { regular: new Map<string, string>(), bold: new Map<string, string>() };
  return {
    refs: { regular: faces.regular.ref, bold: faces.bold.ref },
    encode(character, weight) {
      const known = codes[weight].get(character);
      if (known) return known;
      if (fonts.missing(character).length > 0) throw new Error(`The book's font has no ${JSON.stringify(character)}.`);
      const code = faces[weight].encodeText(character).asString();
      codes[weight].set(character, code);
      return code;
    },
  };
}
