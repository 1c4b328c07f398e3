import { GREY } from "@puzzlestack/stack/puzzle";
import { bar, besideEdges, disc, lineThrough, middleOf, strokes } from "./pen.js";
import { ANY, type ClueRule, equalSumsOf, line, range, total } from "./rule.js";

/** Each two that lie equally far from the middle, and then the middle one alone, if there is one. */
const pairsOf = <Item>(items: readonly Item[]): Item[][] =>
  range(Math.ceil(items.length / 2)).map((at) =>
    2 * at + 1 === items.length ? [items[at]] : [items[at], items[items.length - 1 - at]],
  );

const LILAC = "#bda3e8";

export const zipper: ClueRule = line({
  name: "zipper",
  title: "Zipper",
  noun: "zipper",
  statement:
    "On a lilac line with teeth, each two digits equally far from its spot have the same sum. A digit on the spot is that sum.",
  squares: [3, ANY],
  holds: (digits) => new Set(pairsOf(digits).map(total)).size === 1,
  conditions: (squares) => equalSumsOf(pairsOf(squares)),
  demand: ({ squares }) =>
    `each two digits equally far from its middle ${squares.length % 2 ? "add up to the middle digit" : "have the same sum"}`,
  words: { anywhere: "zippers?" },
  iss: "Zipper",
  fPuzzles: { lists: ["zipperline"], addOn: { name: "Zipper Line", colour: "#CDB1EC" } },
  generated: {
    name: "zipper",
    title: "Zipper",
    layout: (size) => ({ as: "lines", longest: Math.min(size, 7), cover: 0.6, isFromMiddle: true }),
  },
  roles: {
    zipper: {
      stroke: LILAC,
      strokeWidth: 0.08,
      cap: "round",
      isUnderGrid: true,
      dark: { stroke: "#6c5599" },
      paper: { line: GREY.underDigits, width: 0.05, least: 1 },
    },
    "zipper-spot": { fill: LILAC, isUnderGrid: true, dark: { fill: "#6c5599" }, paper: { fill: 0.7 } },
  },
  draw({ squares }) {
    const teeth = besideEdges(squares, 0.13).map(({ place, way }) => bar(place, way, 0.11));
    const spot = middleOf(pairsOf(squares)[(squares.length - 1) >> 1]);
    return [lineThrough("zipper", squares), strokes("zipper", ...teeth), disc("zipper-spot", spot, 0.22)];
  },
});
