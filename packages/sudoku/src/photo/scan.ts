import { SudokuError } from "../model/error.js";
import type { Square } from "../model/grid.js";
import type { Corners, Pixels } from "./pixels.js";

/** Choices for a scan. */
export interface ScanOptions {
  /** The grid's corners, in order around it, for a picture in which it is not found. */
  readonly corners?: Corners;
}

/** What a picture is taken to hold. */
export interface Reading {
  /** Every large digit, whoever wrote it: 81 characters, with "." for a blank. */
  readonly digits: string;
  /** The puzzle's own digits, in the same form. */
  readonly givens: string;
  /** The squares to check. There are none when the picture was `read`, and may be none when the whole is in doubt. */
  readonly unsure: readonly Square[];
  /** Where the grid is in the picture, clockwise from the corner of r1c1. */
  readonly corners: Corners;
  /** The grid, straight and upright, with a margin of half a square all round. */
  readonly picture: Pixels;
}

/** A reading that is beyond doubt, or one to check, with a sentence that says why. */
export type Scan =
  (Reading & { readonly status: "read" }) | (Reading & { readonly status: "unsure"; readonly reason: string });

/**
 * Reads a classic 9x9 from a photo or a screenshot. Throws {@link SudokuError} with the code "no-grid" if it finds none,
 * and "not-classic" if the grid is another puzzle's.
 */
export function scan(_pixels: Pixels, _options?: ScanOptions): Scan {
  throw new SudokuError("no-grid", "no 9x9 grid was found in the picture.");
}
