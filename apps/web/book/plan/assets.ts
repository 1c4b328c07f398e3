// The publisher's own files that decide how a book looks.
import type { Font } from "@cantoo/fontkit";
import { type FlatPicture, flatPicture } from "@puzzlestack/maze";
import type { CoverOptions } from "../cover/index.js";
import type { Weight } from "../designs.js";
import { BookError, wordsOf } from "../error.js";
import type { Job } from "../kinds/kind.js";
import { type Fonts, fontsOf, openFont } from "../pdf/fonts.js";
import { LIMITS } from "./limits.js";
import type { Plan } from "./plan.js";

/** Tells a file's fault with the field that names it. */
export function atField<T>(field: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new BookError("bad-plan", wordsOf(error), field);
  }
}

/** The plan's own fonts, and behind them the design's, for the letters that they lack. */
export function withOwnFonts(design: Fonts, { font }: Plan, job: Job): Fonts {
  if (!font) return design;
  const open = (weight: Weight, name: string): Font =>
    atField(`font.${weight}`, () => openFont(name, job.open(name, LIMITS.fontBytes)));
  const regular = open("regular", font.regular);
  const bold = font.bold ? open("bold", font.bold) : regular;
  return fontsOf({ regular: [regular, ...design.fallbacks.regular], bold: [bold, regular, ...design.fallbacks.bold] });
}

/** In grey, as the rest of the book is. */
export const logoOf = ({ logo }: Plan, job: Job): FlatPicture | undefined =>
  logo ? atField("logo", () => flatPicture(job.open(logo), "grey")) : undefined;

/** The plan's cover with its pictures, which are in colour. */
export function coverOf({ logo, cover }: Plan, job: Job): CoverOptions {
  const open = (field: string, name: string | undefined): FlatPicture | undefined =>
    name ? atField(field, () => flatPicture(job.open(name), "rgb")) : undefined;
  return { ...cover, onNote: job.onNote, logo: open("logo", logo), picture: open("cover.picture", cover?.picture) };
}
