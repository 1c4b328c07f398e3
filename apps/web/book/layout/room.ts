// What to say when a puzzle does not fit its page, and a check that says it before any puzzle is made.
import type { Drawing } from "@puzzlestack/stack/puzzle";
import { BookError } from "../error.js";
import { HAIR } from "./blocks.js";
import { type Format, frameOf } from "./frame.js";
import { bestGrid, scaleOn } from "./grid.js";
import { leastScale } from "./legible.js";

type Fits = (perPage: number) => boolean;

/** The most to a page, below `perPage`, that fit. */
const fewer = (perPage: number, fits: Fits): number | undefined =>
  [4, 2, 1].find((count) => count < perPage && fits(count));

export function tooDense(
  { isLargePrint, isForPrint }: Pick<Format, "isLargePrint" | "isForPrint">,
  what: string,
  at: number,
  perPage: number,
  fits: Fits,
): BookError {
  const count = fewer(perPage, fits);
  const fault = `at ${perPage} to a page, ${what} would be too small ${isLargePrint ? "for large print" : isForPrint ? "for the print edition" : "to read"}.`;
  const advice = count
    ? `Put ${count} on a page, or choose a larger paper.`
    : `Choose a larger paper${isLargePrint ? ", ordinary print" : ""} or a smaller puzzle.`;
  return new BookError("bad-plan", `${fault} ${advice}`, count ? `sections[${at}].perPage` : `sections[${at}]`);
}

export function tooLongLink(number: number, at: number, perPage: number, fits: Fits): BookError {
  const count = fewer(perPage, fits);
  const fault = `the link to puzzle ${number} is too long for a QR code that scans and fits beside it.`;
  const advice = count ? `Put ${count} on a page` : "Choose a smaller puzzle";
  return new BookError("bad-plan", `${fault} ${advice}, or leave out the QR codes.`, `sections[${at}]`);
}

/**
 * Throws if section `at` cannot print drawings like `sample`, such as an empty grid, at `perPage` to a page. Without a
 * sample it checks the paper alone. It counts on the narrowest gutter and caption, so it refuses nothing that would fit.
 */
export function checkRoom(
  format: Format,
  section?: { at: number; perPage: number; sample: Drawing; place?: string },
): void {
  const frame = frameOf(format, () => 0, 1);
  if (!section) return;
  const { at, perPage, sample, place } = section;
  const card = { number: 1, label: "", drawing: sample, onPage: () => {} };
  const fits: Fits = (count) => {
    const grid = bestGrid(frame, [card], count, (_, scale) => scale);
    return !!grid && scaleOn(frame, grid, frame.height, card) >= leastScale(sample, frame) - HAIR;
  };
  if (!fits(perPage)) throw tooDense(format, place ? `the puzzle in ${place}` : "these puzzles", at, perPage, fits);
}
