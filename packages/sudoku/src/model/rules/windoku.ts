import { box } from "../marks/pen.js";
import { type GridRule, range } from "./rule.js";

/** Each window's top left square, as row and column. */
export const WINDOWS = [
  [1, 1],
  [1, 5],
  [5, 1],
  [5, 5],
] as const;

export const windoku: GridRule = {
  name: "windoku",
  statement: "Each of the four shaded windows holds every digit once.",
  fault: (size) => (size === 9 ? undefined : "windoku is a rule of the 9x9 grid."),
  conditions: () =>
    WINDOWS.map(([top, left], index) => ({
      kind: "unit",
      squares: range(9).map((at) => (top + Math.floor(at / 3)) * 9 + left + (at % 3)),
      label: `window ${index + 1}`,
      demand: "it holds every digit once",
    })),
  draw: () => WINDOWS.map(([top, left]) => box("window", [left, top], 3)),
};
