import { box } from "./pen.js";
import { type GridRule, range } from "./rule.js";

/** Each window's top row and left column. Windows are as large as boxes, with one line between them and around them. */
function windows(size: number): [number, number][] {
  const side = Math.sqrt(size);
  const starts = range(side - 1).map((at) => 1 + at * (side + 1));
  return starts.flatMap((top) => starts.map((left): [number, number] => [top, left]));
}

export const windoku: GridRule = {
  name: "windoku",
  title: "Windoku",
  statement: "Each shaded window holds every digit once.",
  fault: (size) => (size === 9 || size === 16 ? undefined : "windoku is a rule of the 9x9 and 16x16 grids."),
  conditions(size) {
    const side = Math.sqrt(size);
    return windows(size).map(([top, left], index) => ({
      kind: "unit",
      squares: range(size).map((at) => (top + Math.floor(at / side)) * size + left + (at % side)),
      label: `window ${index + 1}`,
      demand: "it holds every digit once",
    }));
  },
  words: { anywhere: "windoku|hyper|extra.?regions?", besideSudoku: "window", keptBy: /windoku|cage:/ },
  iss: "Windoku",
  generated: { name: "windoku", title: "Windoku", sizes: [9] },
  roles: {
    // On a page, the highlight of a square shows through.
    window: {
      fill: "#e3e9f2",
      isUnderGrid: true,
      light: { fill: "#3f6aa828" },
      dark: { fill: "#8fb4dd2b" },
      paper: { fill: 0.9 },
    },
  },
  draw: (size) => windows(size).map(([top, left]) => box("window", [left, top], Math.sqrt(size))),
};
