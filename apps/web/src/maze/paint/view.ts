import type { Point } from "@puzzlestack/maze";
import { readTokens } from "../../shared/ui/tokens.js";

const TOKENS = [
  "ink",
  "muted",
  "paper",
  "surface",
  "accent",
  "mark",
  "danger",
  "danger-soft",
  "accent-soft",
  "mark-soft",
] as const;
export type Palette = Record<(typeof TOKENS)[number], string>;

export const readPalette = (theme: string): Palette => readTokens(TOKENS, theme);

/** A canvas that is set up to be drawn on in the maze's own units, where a cell is about 1 wide. */
export interface View {
  readonly context: CanvasRenderingContext2D;
  readonly palette: Palette;
  /** The corners of what it shows. */
  readonly from: Point;
  readonly to: Point;
  /** The page's pixels a unit, and the screen's. */
  readonly scale: number;
  readonly pixels: number;
}

/** A canvas that is drawn on out of sight. Safari has no OffscreenCanvas before 16.4. */
export const newSurface = (width: number, height: number): CanvasRenderingContext2D =>
  Object.assign(document.createElement("canvas"), { width, height }).getContext("2d") as CanvasRenderingContext2D;

/** A wall's thickness in the screen's pixels, at so many a unit. */
export const wallPixels = (pixels: number): number => Math.min(4 * devicePixelRatio, Math.max(1, pixels / 11));
