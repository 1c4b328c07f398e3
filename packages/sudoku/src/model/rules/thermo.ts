import { GREY } from "@puzzlestack/stack/puzzle";
import { centreOf, disc, lineThrough } from "./pen.js";
import { type ClueRule, eachStep, line, type Relation, stepPairs } from "./rule.js";

const rises: Relation = (first, second) => first < second;

export const thermo: ClueRule = line({
  name: "thermo",
  title: "Thermo",
  noun: "thermometer",
  ends: ["the bulb"],
  statement: "Digits rise along a thermometer, from its bulb.",
  fault: ({ squares: { length } }, size) =>
    length > size ? `a thermometer of ${length} squares cannot rise through ${size} digits.` : undefined,
  holds: (digits) => eachStep(digits, rises),
  conditions: (squares, _, size) => [{ kind: "distinct", squares }, ...stepPairs(squares, size, rises)],
  demand: () => "its digits rise from the bulb",
  words: { anywhere: "thermo(meter)?s?" },
  iss: "Thermo",
  fPuzzles: { lists: ["thermometer"], cosmetic: "text" },
  generated: {
    name: "thermo",
    title: "Thermo",
    layout: (size) => ({ as: "lines", longest: Math.ceil(0.7 * size), cover: 0.55 }),
  },
  roles: {
    thermo: {
      stroke: "#c9c9c9",
      strokeWidth: 0.3,
      cap: "round",
      isUnderGrid: true,
      dark: { stroke: "#4d5860" },
      paper: { line: GREY.shade },
    },
    bulb: { fill: "#c9c9c9", isUnderGrid: true, dark: { fill: "#4d5860" }, paper: { fill: GREY.shade } },
  },
  draw: ({ squares }) => [lineThrough("thermo", squares), disc("bulb", centreOf(squares[0]), 0.37)],
});
