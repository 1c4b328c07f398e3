// The fonts that a book is set in: the publisher's own, if any, and then its design's.
import { create, type Font } from "@cantoo/fontkit";
import * as v from "valibot";
import { DESIGNS, type DesignName, type FontFile, type Weight } from "../designs.js";
import { refuse } from "../error.js";
import type { Face, Measure } from "../page.js";
import { codeOf, type Letter, printed, shaper } from "./letters.js";

/** For each weight, the fonts to look for a letter in, in order. */
type Fallbacks = Readonly<Record<Weight, readonly Font[]>>;

export interface Fonts {
  readonly fallbacks: Fallbacks;
  /** Each of them once. A letter's `font` is its place here. */
  readonly all: readonly Font[];
  readonly measure: Measure;
  /** The characters of a text that cannot be printed, each once. */
  missing(text: string): string[];
  lettersOf(text: string, weight: Weight): readonly Letter[];
  /** A letter as SVG path data, `size` high and with `y` upwards. */
  outlineOf(letter: Letter, size: number): string;
}

export const weightOf = ({ isBold }: Face): Weight => (isBold ? "bold" : "regular");

/** The scripts that run from left to right, with a glyph for each character. */
const SIMPLE_SCRIPTS = "Latn Grek Cyrl Armn Geor Hani Hira Kana Hang Bopo Zyyy Zinh".split(" ");
const SIMPLE = new RegExp(`[\\p{Co}\\p{Cn}${SIMPLE_SCRIPTS.map((script) => `\\p{sc=${script}}`).join("")}]`, "u");

/** False for a letter of Arabic, Hebrew or Hindi, say, which would come out wrong in any font. */
export const isSettable = (character: string): boolean => SIMPLE.test(character);

export const damaged = (name: string): never => refuse(`${name} is damaged.`);

/** The library reads a glyph when it is first used, so damage may show at any time. */
function orDamaged<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch {
    return damaged(name);
  }
}

export function fontsOf(fallbacks: Fallbacks): Fonts {
  const all = [...new Set([...fallbacks.regular, ...fallbacks.bold])];
  const shapers = { regular: shaper(fallbacks.regular, all), bold: shaper(fallbacks.bold, all) };
  const lettersOf: Fonts["lettersOf"] = (text, weight) =>
    orDamaged("the font", () =>
      text.includes(" ") ? text.split(/( )/).flatMap(shapers[weight]) : shapers[weight](text),
    );
  const isPrintable = (character: string): boolean =>
    !/\p{Cc}/u.test(character) &&
    isSettable(character) &&
    Object.values(fallbacks).every((fonts) => fonts.some((font) => font.hasGlyphForCodePoint(codeOf(character))));
  return {
    fallbacks,
    all,
    lettersOf,
    measure: (text, face) => face.size * lettersOf(text, weightOf(face)).reduce((sum, { advance }) => sum + advance, 0),
    missing: (text) => [...new Set(printed(text))].filter((character) => !isPrintable(character)),
    outlineOf: ({ character, font }, size) =>
      orDamaged("the font", () => all[font].glyphForCodePoint(codeOf(character))?.getScaledPath(size).toSVG() ?? ""),
  };
}

/** Gives a design's fonts, and reads no others. */
export type FontLoader = (design?: DesignName) => Promise<Fonts>;

/** `read` is asked for a file once, unless it fails. */
export function fontLoader(read: (file: FontFile) => Promise<Uint8Array>): FontLoader {
  const loaded = new Map<DesignName, Fonts>();
  return async (design = "modern") => {
    const open = async (weight: Weight): Promise<Font[]> => [create(await read(DESIGNS[design].fonts[weight])) as Font];
    const known = loaded.get(design);
    if (known) return known;
    const [regular, bold] = await Promise.all([open("regular"), open("bold")]);
    const fonts = fontsOf({ regular, bold });
    loaded.set(design, fonts);
    return fonts;
  };
}

/** The first four bytes of a TrueType or an OpenType file. */
const SIGNATURES = ["\0\x01\0\0", "true", "OTTO"];
const RESTRICTED = v.object({ "OS/2": v.object({ fsType: v.object({ noEmbedding: v.literal(true) }) }) });

/** The library reads a table only when it is asked for, so this asks for those that a book needs. */
function tried(bytes: Uint8Array): Font {
  const font = create(bytes) as Font;
  const subset = font.createSubset();
  for (const glyph of font.layout(String.fromCodePoint(...font.characterSet.slice(-8))).glyphs)
    subset.includeGlyph(glyph);
  subset.encode();
  return font;
}

/** A publisher's font. */
export function openFont(name: string, bytes: Uint8Array): Font {
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (signature === "ttcf") refuse(`${name} is a collection of fonts. Give one font, as a TTF or OTF file.`);
  if (!SIGNATURES.includes(signature)) refuse(`${name} is not a TTF or OTF font.`);
  if (orDamaged(name, () => Object.keys((create(bytes) as Font).variationAxes).length > 0))
    refuse(`${name} is a variable font. Give one of its static files, which has a single weight.`);
  const font = orDamaged(name, () => tried(bytes));
  // Every length is divided by it.
  if (!(orDamaged(name, () => font.unitsPerEm) > 0)) damaged(name);
  if (v.is(RESTRICTED, font)) refuse(`the maker of ${name} does not allow it to be embedded in a PDF.`);
  return font;
}
