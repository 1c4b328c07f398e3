/** How the shapes of a role look on white. Colours are `#rrggbb`, and lengths are in squares. */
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
}

const ROLES = {
  paper: { fill: "#ffffff" },

  wall: { stroke: "#1e2433", strokeWidth: 0.12, cap: "square" },
  block: { fill: "#1e2433", isSeamless: true },
  distance: { fill: "#ffffff", isSeamless: true },
  solution: { stroke: "#2f6fed", strokeWidth: 0.3, cap: "round" },
  start: { fill: "#16965a" },
  finish: { fill: "#de3c3c" },

  tile: { stroke: "#000000", strokeWidth: 0.025, cap: "round" },
  tray: { stroke: "#000000", strokeWidth: 0.05, cap: "round" },

  "square-edge": { stroke: "#999999", strokeWidth: 0.021 },
  "region-edge": { stroke: "#000000", strokeWidth: 0.0625, cap: "square" },
  given: { fill: "#000000", isBold: true },
  answer: { fill: "#35609c" },
  note: { fill: "#555555" },
} as const satisfies Record<string, Style>;

/** What a shape is. New kinds of puzzle bring new roles, so look a role up in {@link STYLES} and do not list them. */
export type Role = keyof typeof ROLES | (string & {});

/** The look of each role. */
export const STYLES: Readonly<Record<Role, Style>> = ROLES;
