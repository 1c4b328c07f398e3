// How each role looks in print. A grey runs from 0, black, to 1, white.
import { type Role, STYLES, type Style } from "@puzzlestack/stack/puzzle";

/** The thinnest line that print-on-demand services accept, in points. */
export const THINNEST_LINE = 0.75;
export const BLACK = 0;
const WHITE = 1;
const SHADE = 0.82;
const UNDER_DIGITS = 0.58;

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

interface Look {
  readonly fill?: number;
  readonly line?: number;
  /** The line's width in squares, in place of the screen's. */
  readonly width?: number;
  /** The limits of that width, and what is then added to it, in points. */
  readonly least?: number;
  readonly most?: number;
  readonly extra?: number;
  readonly cap?: Style["cap"];
}

const WALL: Look = { line: BLACK, most: 2.5 };
const RENBAN_CORE = 0.17;

/** A line that runs under digits is grey, and then at least 1 pt wide, since a press breaks grey into dots. */
const LOOKS: Readonly<Partial<Record<Role, Look>>> = {
  paper: {},

  wall: WALL,
  "round-wall": WALL,
  "corridor-wall": WALL,
  block: { ...WALL, fill: SHADE, width: STYLES.wall.strokeWidth, cap: "square" },
  solution: { line: 0.55, width: 0.34, least: 1, most: 6 },
  start: { fill: BLACK },
  finish: { fill: SHADE, line: BLACK, width: 0.1, most: 2 },

  tile: { line: BLACK, most: 1.25 },
  tray: { line: BLACK, least: 1.5, most: 2.5 },

  "region-edge": { line: BLACK, least: 1.75, most: 3 },
  "square-edge": { line: BLACK, most: THINNEST_LINE },
  window: { fill: 0.9 },
  parity: { fill: 0.78 },
  diagonal: { line: 0.65, width: 0.06, least: 1.25 },
  thermo: { line: SHADE },
  bulb: { fill: SHADE },
  renban: { line: UNDER_DIGITS, width: RENBAN_CORE, extra: 2 },
  "renban-core": { line: WHITE, width: RENBAN_CORE },
  whisper: { line: 0.65, least: 2.25 },
  palindrome: { line: UNDER_DIGITS, least: 1.75 },
  between: { line: UNDER_DIGITS, least: 1.25 },
  "between-end": { fill: 0.9, line: UNDER_DIGITS, least: 1.25 },
  arrow: { line: 0.45, least: 1 },
  "sum-line": { line: 0.45, least: 1 },
  "black-dot": { fill: BLACK, line: BLACK },
};

/** A role with no look of its own has black lines, round white or a light shade. */
const plainLook = ({ fill, stroke }: Style): Look => ({
  fill: fill === undefined ? undefined : fill === "#ffffff" ? WHITE : SHADE,
  line: stroke === undefined ? undefined : BLACK,
});

/** The ink of a role's paths and circles, at `scale` points a square. Text is always black. */
export function inkOf(role: Role, scale: number): Ink {
  const style = STYLES[role] ?? STYLES.wall;
  const look = LOOKS[role] ?? plainLook(style);
  const { fill, line, least = THINNEST_LINE, most = Infinity, extra = 0, cap = style.cap } = look;
  if (line === undefined) return { fill };
  const natural = (look.width ?? style.strokeWidth ?? 0) * scale;
  const width = Math.max(least, Math.min(most, natural)) + extra;
  // Dashes grow with a line that had to be widened, or they would run together.
  const dashes = style.dashes?.map((length) => length * scale * Math.max(1, width / natural));
  return { fill, pen: { grey: line, width, cap, dashes } };
}
