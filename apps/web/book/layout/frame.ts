// What every page of a book shares: its margins, and its sizes of type.
import type { Contents } from "../contents.js";
import { BookError } from "../error.js";
import type { Face, Measure } from "../page.js";

const INCH = 72;

/**
 * The least inside margin in inches, for books of up to so many pages. These are the figures of Amazon KDP's "Set Trim
 * Size, Bleed, and Margins", as kdpbuilder.com/guides/kdp-bleed-and-margins gives them. KDP binds up to 828 pages, and
 * asks for 0.25 inches on the other sides.
 */
const GUTTERS = [
  [150, 0.375],
  [300, 0.5],
  [500, 0.625],
  [700, 0.75],
  [Infinity, 0.875],
] as const;

/** A line's height, as a share of the type's size. */
export const LEADING = 1.35;
export const LARGE_PRINT = 16;
/** Less room than this, in lines of text each way, holds no page. */
const LEAST_LINES = 8;

export type Format = Pick<Contents, "say" | "form" | "paper" | "isLargePrint">;

export interface Frame extends Format {
  readonly measure: Measure;
  readonly faces: Readonly<Record<"small" | "body" | "number" | "subheading" | "heading" | "title", Face>>;
  /** The top and bottom margin. The running head and the page's number lie within it. */
  readonly margin: number;
  readonly inner: number;
  readonly outer: number;
  /** The room between the running head and the page's number. */
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Between two puzzles. */
  readonly gap: number;
  /** No page's number is wider than this one. */
  readonly widestPage: string;
}

const clamp = (least: number, value: number, most: number): number => Math.max(least, Math.min(value, most));

/** The most pages that a frame made for `count` pages serves: more would need a wider gutter, or another digit. */
export const mostPages = (count: number): number =>
  Math.min(10 ** String(count).length - 1, ...GUTTERS.map(([most]) => most).filter((most) => most >= count));

export function tooSmall({ paper, isLargePrint }: Format, what: string): BookError {
  const [width, height] = [paper.width, paper.height].map((points) => +(points / INCH).toFixed(2));
  const advice = `Choose a larger paper${isLargePrint ? ", or ordinary print" : ""}.`;
  return new BookError(
    "bad-plan",
    `a page of ${width} x ${height} inches is too small for ${what}. ${advice}`,
    "paper",
  );
}

export function frameOf(format: Format, measure: Measure, pageCount: number): Frame {
  const { say, form, paper, isLargePrint } = format;
  const side = Math.min(paper.width, paper.height);
  const margin = clamp(0.3 * INCH, side / 13, 0.5 * INCH);
  // The least gutter only keeps print out of the glue. A pencil needs more.
  const gutter = INCH * Math.min(...GUTTERS.filter(([most]) => most >= pageCount).map(([, inches]) => inches));
  const inner = form === "book" ? gutter + margin / 2 : margin;

  const body = isLargePrint ? LARGE_PRINT : clamp(9, Math.round(side / 22) / 2, 11);
  const face = (size: number, isBold = false): Face => ({ size, isBold });
  const faces = {
    small: face(isLargePrint ? body : body - 2),
    body: face(body),
    number: face(body + 2, true),
    subheading: face(body + 3, true),
    heading: face(form === "book" ? clamp(body + 6, side / 20, 28) : body + 5, true),
    title: face(clamp(body + 8, side / 12, 48), true),
  };
  const gap = clamp(12, side / 26, 20);
  const band = faces.small.size * LEADING + 0.75 * gap;
  const [width, height] = [paper.width - inner - margin, paper.height - 2 * (margin + band)];
  if (Math.min(width, height) < LEAST_LINES * body) throw tooSmall(format, "its margins and text");

  const [digit] = [..."0123456789"].sort((a, b) => measure(b, faces.body) - measure(a, faces.body));
  const widestPage = digit.repeat(String(pageCount).length);
  const room = { margin, inner, outer: margin, top: margin + band, width, height, gap };
  return { say, form, paper, isLargePrint, measure, faces, widestPage, ...room };
}
