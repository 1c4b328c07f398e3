// The fonts that a book is set in, and where they come from.
import { create, type Font } from "@cantoo/fontkit";
import type { Face, Measure } from "../page.js";
import { codeOf, type Letter, printed, shaper } from "./letters.js";

export const FONT_PACKAGE = "@expo-google-fonts/inter";

/** Each font's file in that package, and the path at which the build puts it in the site. */
export const FONT_FILES = {
  regular: { source: "400Regular/Inter_400Regular.ttf", path: "fonts/Inter_400Regular.ttf" },
  bold: { source: "700Bold/Inter_700Bold.ttf", path: "fonts/Inter_700Bold.ttf" },
} as const;

export type Weight = keyof typeof FONT_FILES;
export type FontBytes = Readonly<Record<Weight, Uint8Array>>;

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

function openFonts(bytes: FontBytes): Fonts {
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

/** Both fonts, through a function that reads one. */
export async function loadFonts(read: (file: (typeof FONT_FILES)[Weight]) => Promise<Uint8Array>): Promise<Fonts> {
  const [regular, bold] = await Promise.all([read(FONT_FILES.regular), read(FONT_FILES.bold)]);
  return openFonts({ regular, bold });
}
