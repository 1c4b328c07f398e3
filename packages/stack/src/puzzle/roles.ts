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
  /** Whether it lies under the lines of a grid. */
  readonly isUnderGrid?: boolean;
}

const ROLES = {
  paper: { fill: "#ffffff" },

  wall: { stroke: "#1e2433", strokeWidth: 0.12, cap: "square" },
  "round-wall": { stroke: "#1e2433", strokeWidth: 0.11, cap: "round" },
  "corridor-wall": { stroke: "#1e2433", strokeWidth: 0.08, cap: "round" },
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
  title: { fill: "#000000", isBold: true },
  caption: { fill: "#333333" },

  // Lines differ in width and pattern as well as hue, for print in black and white.
  window: { fill: "#e3e9f2", isUnderGrid: true },
  diagonal: { stroke: "#8fb4dd", strokeWidth: 0.04, isUnderGrid: true },
  parity: { fill: "#d6d6d6", isUnderGrid: true },
  thermo: { stroke: "#c9c9c9", strokeWidth: 0.3, cap: "round", isUnderGrid: true },
  bulb: { fill: "#c9c9c9", isUnderGrid: true },
  renban: { stroke: "#b583dd", strokeWidth: 0.24, cap: "round", isUnderGrid: true },
  "renban-core": { stroke: "#f5ecfc", strokeWidth: 0.15, cap: "round", isUnderGrid: true },
  whisper: { stroke: "#6fd083", strokeWidth: 0.14, cap: "round", isUnderGrid: true },
  palindrome: { stroke: "#e0a04a", strokeWidth: 0.12, cap: "round", dashes: [0.001, 0.199], isUnderGrid: true },
  between: { stroke: "#6f9fd0", strokeWidth: 0.06, cap: "round", isUnderGrid: true },
  "between-end": { fill: "#e2eefa", stroke: "#6f9fd0", strokeWidth: 0.06, isUnderGrid: true },
  arrow: { stroke: "#8a8a8a", strokeWidth: 0.04, cap: "round", isUnderGrid: true },
  "sum-line": { stroke: "#8a8a8a", strokeWidth: 0.04, dashes: [0.2, 0.1], isUnderGrid: true },
  cage: { stroke: "#222222", strokeWidth: 0.022, dashes: [0.075, 0.05] },
  "cage-sum": { fill: "#000000" },
  "white-dot": { fill: "#ffffff", stroke: "#000000", strokeWidth: 0.025 },
  "black-dot": { fill: "#000000", stroke: "#000000", strokeWidth: 0.025 },
  quad: { fill: "#ffffff", stroke: "#000000", strokeWidth: 0.025 },
  "clue-paper": { fill: "#ffffff" },
  "clue-line": { stroke: "#000000", strokeWidth: 0.035, cap: "round" },
  "clue-text": { fill: "#000000", isBold: true },
} as const satisfies Record<string, Style>;

/** What a shape is. New kinds of puzzle bring new roles, so look a role up in {@link STYLES} and do not list them. */
export type Role = keyof typeof ROLES | (string & {});

/** The look of each role. */
export const STYLES: Readonly<Record<Role, Style>> = ROLES;
