// What every page of a book shares: its margins, and its sizes of type.
import type { Contents } from "../contents.js";
import { DESIGNS, type Design } from "../designs.js";
import { BookError } from "../error.js";
import type { Face, Measure } from "../page.js";
import { GUTTERS, LEAST_PRINTED_TYPE } from "./print.js";

const INCH = 72;

/** A line's height, as a share of the type's size. */
export const LEADING = 1.35;
export const LARGE_PRINT = 16;
/** Less room than this, in lines of text each way, holds no page. */
const LEAST_LINES = 8;

export type Format = Pick<Contents, "say" | "form" | "paper" | "isLargePrint" | "isForPrint" | "design">;

export interface Frame extends Omit<Format, "design"> {
  readonly design: Design;
  /** No text is smaller, in points, even in a drawing. */
  readonly leastType: number;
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

export function tooSmall({ paper, isLargePrint }: Pick<Format, "paper" | "isLargePrint">, what: string): BookError {
  const [width, height] = [paper.width, paper.height].map((points) => +(points / INCH).toFixed(2));
  const advice = `Choose a larger paper${isLargePrint ? ", or ordinary print" : ""}.`;
  return new BookError(
    "bad-plan",
    `a page of ${width} x ${height} inches is too small for ${what}. ${advice}`,
    "paper",
  );
}

export function frameOf(format: Format, measure: Measure, pageCount: number): Frame {
  const { say, form, paper, isLargePrint, isForPrint } = format;
  const design = DESIGNS[format.design ?? "modern"];
  const leastType = isLargePrint ? LARGE_PRINT : isForPrint ? LEAST_PRINTED_TYPE : 0;
  const side = Math.min(paper.width, paper.height);
  const margin = clamp(0.3 * INCH, side / 13, 0.5 * INCH);
  // The least gutter only keeps print out of the glue. A pencil needs more.
  const gutter = INCH * Math.min(...GUTTERS.filter(([most]) => most >= pageCount).map(([, inches]) => inches));
  const inner = form === "book" ? gutter + margin / 2 : margin;

  const body = isLargePrint ? LARGE_PRINT : clamp(9, Math.round(side / 22) / 2, 11);
  const face = (size: number, isBold = false): Face => ({ size, isBold });
  const faces = {
    small: face(Math.max(leastType, body - 2)),
    body: face(body),
    number: face(body + 2, true),
    subheading: face(body + 3, true),
    heading: face(
      form === "book" ? design.headingScale * clamp(body + 6, side / 20, 28) : body + 5,
      design.isHeadingBold,
    ),
    title: face(design.headingScale * clamp(body + 8, side / 12, 48), design.isHeadingBold),
  };
  const gap = clamp(12, side / 26, 20);
  const band = faces.small.size * LEADING + 0.75 * gap;
  const [width, height] = [paper.width - inner - margin, paper.height - 2 * (margin + band)];
  if (Math.min(width, height) < LEAST_LINES * body) throw tooSmall(format, "its margins and text");

  const [digit] = [..."0123456789"].sort((a, b) => measure(b, faces.body) - measure(a, faces.body));
  const widestPage = digit.repeat(String(pageCount).length);
  const room = { margin, inner, outer: margin, top: margin + band, width, height, gap };
  return { say, form, paper, isLargePrint, isForPrint, design, leastType, measure, faces, widestPage, ...room };
}
