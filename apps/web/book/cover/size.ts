// The size of a paperback's cover, by Amazon KDP's help pages "Create a Paperback Cover" and "Barcodes".
import type { Paper } from "../contents.js";
import type { Box } from "../page.js";

const INCH = 72;

export const STOCKS = ["white", "cream"] as const;
export type Stock = (typeof STOCKS)[number];

/** What one page adds to the spine. */
const THICKNESS: Readonly<Record<Stock, number>> = { white: 0.002252 * INCH, cream: 0.0025 * INCH };
export const BLEED = 0.125 * INCH;
/** Text and the barcode keep this far from a cut or a fold. */
export const SAFE = 0.25 * INCH;
/** A fold may fall this far to either side. */
const FOLD = 0.0625 * INCH;
const LEAST_PAGES_FOR_SPINE_TEXT = 80;
const BARCODE = { width: 2 * INCH, height: 1.2 * INCH };
/** The least width and height, in inches, that leave room for the barcode and a title. */
export const LEAST_SIDES = [4, 5] as const;

/** The parts of the sheet once it is cut, from left to right. */
export interface CoverSize {
  /** With its bleed. */
  readonly sheet: Paper;
  readonly back: Box;
  readonly spine: Box;
  readonly front: Box;
  /** The width that text on the spine may take, which is 0 in a thin book. */
  readonly spineRoom: number;
  /** The printer adds the barcode, and refuses a cover that has anything there. */
  readonly barcode: Box;
}

export function coverSize({ width, height }: Paper, pageCount: number, stock: Stock): CoverSize {
  const thickness = pageCount * THICKNESS[stock];
  const part = (left: number, wide: number): Box => ({ left: BLEED + left, top: BLEED, width: wide, height });
  return {
    sheet: { width: 2 * (BLEED + width) + thickness, height: 2 * BLEED + height },
    back: part(0, width),
    spine: part(width, thickness),
    front: part(width + thickness, width),
    spineRoom: pageCount < LEAST_PAGES_FOR_SPINE_TEXT ? 0 : thickness - 2 * FOLD,
    barcode: { left: BLEED + width - SAFE - BARCODE.width, top: BLEED + height - SAFE - BARCODE.height, ...BARCODE },
  };
}
