import { edgeMark } from "./edge-mark.js";
import { barbs, disc, moved, strokes } from "./pen.js";

export const greater = edgeMark((first, second) => first > second, {
  name: "greater",
  title: "Greater",
  how: "Drag from the larger square to the smaller, or tap them in turn.",
  statement: "A sign between two squares points at the smaller digit.",
  noun: "sign",
  demand: "it points at the smaller digit",
  sides: ["greater than", "less than"],
  words: { anywhere: "greater.?than", besideSudoku: "comparison|inequality", keptBy: /greater|thermo/ },
  iss: "GreaterThan",
  forFPuzzles: ({ squares }) => ({ kind: "thermo", squares: squares.toReversed(), numbers: [] }),
  generated: {
    name: "greater",
    title: "Greater than",
    // Signs stand within regions only, as they do in print.
    layout: () => ({ as: "marks", kinds: ["greater"], part: 1, isInRegions: true }),
  },
  draw: (place, way) => [
    disc("clue-paper", place, 0.17),
    strokes("clue-line", barbs(moved(place, way, 0.08), way, 0.16, 0.11)),
  ],
});
