// The ink that a role's look on paper comes to. A grey runs from 0, black, to 1, white.
import { GREY, type PaperStyle, type Role, STYLES, type Style } from "@puzzlestack/stack/puzzle";
import type { Colours } from "./page.js";

/** The thinnest line that print-on-demand services accept, in points. */
const THINNEST_LINE = 0.75;
export const BLACK = GREY.black;

export interface Pen {
  readonly grey: number;
  /** In points, as are the dashes. */
  readonly width: number;
  readonly cap?: Style["cap"];
  readonly dashes?: readonly number[];
}

export interface Ink {
  readonly fill?: number;
  readonly pen?: Pen;
}

/** A grey's red, green and blue in these colours, each from 0 to 255. */
export const rgbOf = (grey: number, { ink, paper = "#ffffff" }: Colours = { ink: "#000000" }): number[] =>
  [1, 3, 5].map((at) => {
    const [dark, light] = [ink, paper].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    return Math.round(dark + grey * (light - dark));
  });

/** A role with no look of its own has black lines, round white or a light shade. */
const plainLook = ({ fill, stroke }: Style): PaperStyle => ({
  fill: fill === undefined ? undefined : fill === "#ffffff" ? GREY.white : GREY.shade,
  line: stroke === undefined ? undefined : BLACK,
});

/** The ink of a role's paths and circles, at `scale` points a square. Text is always black. */
export function inkOf(role: Role, scale: number): Ink {
  const style = STYLES[role] ?? STYLES.wall;
  const look = style.paper ?? plainLook(style);
  const { fill, line, least = THINNEST_LINE, most = Infinity, extra = 0, cap = style.cap } = look;
  if (line === undefined) return { fill };
  const natural = (look.width ?? style.strokeWidth ?? 0) * scale;
  const width = Math.max(least, Math.min(most, natural)) + extra;
  // Dashes grow with a line that had to be widened, or they would run together.
  const dashes = style.dashes?.map((length) => length * scale * Math.max(1, width / natural));
  return { fill, pen: { grey: line, width, cap, dashes } };
}
