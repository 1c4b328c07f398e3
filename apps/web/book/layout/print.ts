// What Amazon KDP asks of a paperback in black ink. docs/publishers.md names the source of each figure.
import type { Paper } from "../contents.js";
import type { Stock } from "../cover/size.js";
import { BookError, type Fault } from "../error.js";

const INCH = 72;
/** In points. */
export const LEAST_PRINTED_TYPE = 7;
/** A picture has at least 300 pixels to the inch. In points. */
export const LARGEST_PIXEL = INCH / 300;

/** The least inside margin in inches, for books of up to so many pages. The other margins need 0.25 inches. */
export const GUTTERS = [
  [150, 0.375],
  [300, 0.5],
  [500, 0.625],
  [700, 0.75],
  [Infinity, 0.875],
] as const;

const FEWEST_PAGES = 24;
const SMALLEST = { width: 4, height: 6 };
/** The most pages on each stock, for paper of up to so many inches. The first row that holds the paper counts. */
const BINDINGS = [
  { width: 8, height: 10, white: 828, cream: 776 },
  { width: 8.25, height: 8.25, white: 800, cream: 750 },
  { width: 8.27, height: 11.69, white: 780, cream: 730 },
  { width: 8.5, height: 11.69, white: 590, cream: 550 },
] as const;

const inches = (points: number): number => +(points / INCH).toFixed(2);

function bindingOf(paper: Paper): (typeof BINDINGS)[number] | undefined {
  const [width, height] = [inches(paper.width), inches(paper.height)];
  if (width < SMALLEST.width || height < SMALLEST.height) return undefined;
  return BINDINGS.find((most) => width <= most.width && height <= most.height);
}

export function trimFaults(paper: Paper): Fault[] {
  const largest = BINDINGS[BINDINGS.length - 1];
  const range = `${SMALLEST.width} to ${largest.width} inches wide and ${SMALLEST.height} to ${largest.height} high`;
  const message = `the print edition is ${range}, not ${inches(paper.width)} x ${inches(paper.height)}.`;
  return bindingOf(paper) ? [] : [{ field: "paper", message }];
}

/** Throws if so many pages cannot be bound. */
export function checkBinding(count: number, paper: Paper, stock: Stock = "white"): void {
  const most = bindingOf(paper)?.[stock] ?? Infinity;
  if (count >= FEWEST_PAGES && count <= most) return;
  const fault =
    count < FEWEST_PAGES
      ? `at least ${FEWEST_PAGES}. Add puzzles, or put fewer on a page.`
      : `at most ${most} at this size on ${stock} paper. Take puzzles out, or put more on a page.`;
  throw new BookError("bad-plan", `the book has ${count} pages, and KDP binds ${fault}`, "edition");
}
