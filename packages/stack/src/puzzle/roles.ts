/** A role's colours on a page, where they differ from those on white. "ink" and "surface" are the page's own, in either theme. */
export interface ThemeStyle {
  readonly fill?: string;
  readonly stroke?: string;
}

/** A role's look in black and white print. A grey runs from 0, black, to 1, white. */
export interface PaperStyle {
  readonly fill?: number;
  readonly line?: number;
  /** The line's width in squares, in place of the screen's. */
  readonly width?: number;
  /** The limits of that width, and what is then added to it, in points. */
  readonly least?: number;
  readonly most?: number;
  readonly extra?: number;
  readonly cap?: "square" | "round";
}

/** The greys that roles share. A grey line should be at least 1 pt wide, since a press breaks grey into dots. */
export const GREY = { black: 0, underDigits: 0.58, shade: 0.82, white: 1 } as const;

/** How the shapes of a role look: on white, and then elsewhere. Colours are `#rrggbb`, and lengths are in squares. */
export interface Style {
  readonly fill?: string;
  readonly stroke?: string;
  readonly strokeWidth?: number;
  /** How lines end. Round ones also join roundly. */
  readonly cap?: "square" | "round";
  /** The lengths of a dash and a gap. */
  readonly dashes?: readonly [number, number];
  readonly isBold?: boolean;
  /** Fills that meet must not be smoothed, or a seam shows between them. */
  readonly isSeamless?: boolean;
  /** Whether it lies under the lines of a grid. */
  readonly isUnderGrid?: boolean;
  readonly light?: ThemeStyle;
  readonly dark?: ThemeStyle;
  /** Unless given, lines are black, and fills are white or a light shade. Text is always black. */
  readonly paper?: PaperStyle;
}

/** What a shape is. New kinds of puzzle bring new roles, so look a role up in {@link STYLES} and do not list them. */
export type Role = string;

const WALL: PaperStyle = { line: GREY.black, most: 2.5 };

const styles: Record<Role, Style> = {
  paper: { fill: "#ffffff", paper: {} },

  wall: { stroke: "#1e2433", strokeWidth: 0.12, cap: "square", paper: WALL },
  "round-wall": { stroke: "#1e2433", strokeWidth: 0.11, cap: "round", paper: WALL },
  "corridor-wall": { stroke: "#1e2433", strokeWidth: 0.08, cap: "round", paper: WALL },
  block: { fill: "#1e2433", isSeamless: true, paper: { ...WALL, fill: GREY.shade, width: 0.12, cap: "square" } },
  distance: { fill: "#ffffff", isSeamless: true },
  solution: {
    stroke: "#2f6fed",
    strokeWidth: 0.3,
    cap: "round",
    paper: { line: 0.55, width: 0.34, least: 1, most: 6 },
  },
  cost: { fill: "#1e2433" },
  start: { fill: "#16965a", paper: { fill: GREY.black } },
  finish: { fill: "#de3c3c", paper: { fill: GREY.shade, line: GREY.black, width: 0.1, most: 2 } },

  tile: { stroke: "#000000", strokeWidth: 0.025, cap: "round", paper: { line: GREY.black, most: 1.25 } },
  tray: { stroke: "#000000", strokeWidth: 0.05, cap: "round", paper: { line: GREY.black, least: 1.5, most: 2.5 } },

  "square-edge": { stroke: "#999999", strokeWidth: 0.021, paper: { line: GREY.black, most: 0.75 } },
  "region-edge": {
    stroke: "#000000",
    strokeWidth: 0.0625,
    cap: "square",
    paper: { line: GREY.black, least: 1.75, most: 3 },
  },
  given: { fill: "#000000", isBold: true },
  answer: { fill: "#35609c" },
  note: { fill: "#555555" },
  title: { fill: "#000000", isBold: true },
  caption: { fill: "#333333" },
  "clue-paper": { fill: "#ffffff", dark: { fill: "surface" } },
  "clue-line": { stroke: "#000000", strokeWidth: 0.035, cap: "round", dark: { stroke: "ink" } },
  "clue-text": { fill: "#000000", isBold: true, dark: { fill: "ink" } },
};

/** The look of each role, with those that the loaded packages have defined. */
export const STYLES: Readonly<Record<Role, Style>> = styles;

/** Adds a package's own roles to {@link STYLES}, where every renderer finds them. */
export function defineRoles(roles: Readonly<Record<Role, Style>>): void {
  Object.assign(styles, roles);
}
