import { GREY } from "@puzzlestack/stack/puzzle";
import { digitRange } from "../constraint.js";
import { type Square, squareName } from "../grid.js";
import type { Clue } from "../variant.js";
import { lineThrough } from "./pen.js";
import { ANY, areDistinct, type ClueRule, line, range } from "./rule.js";

/** A line that closes or crosses itself meets a square twice, and counts it once. */
const distinctSquares = ({ squares }: Clue): Square[] => [
  ...new Map(squares.map((each) => [squareName(each), each])).values(),
];
const lengthOf = (clue: Clue): number => distinctSquares(clue).length;

const CORE_ON_PAPER = 0.17;

export const renban: ClueRule = line({
  name: "renban",
  title: "Renban",
  noun: "renban",
  statement: "A purple double line holds a run of consecutive digits, in any order.",
  squares: [1, ANY],
  mayRevisit: true,
  fault: (clue, size) =>
    lengthOf(clue) > size
      ? `a renban of ${lengthOf(clue)} squares must repeat a digit, as there are only ${size}.`
      : undefined,
  holds(digits, clue) {
    const length = digits.length - (clue.squares.length - lengthOf(clue));
    return new Set(digits).size === length && Math.max(...digits) - Math.min(...digits) === length - 1;
  },
  conditions(path, _, size) {
    const squares = [...new Set(path)];
    const sets = range(size - squares.length + 1).map((low) => digitRange(low + 1, low + squares.length));
    return [{ kind: "set", squares, sets }];
  },
  demand: (clue) => `it holds a run of ${lengthOf(clue)} consecutive digits`,
  words: { anywhere: "renban" },
  iss: "Renban",
  fPuzzles: { lists: ["renban"], addOn: { name: "Renban", colour: "#C060C0", isUnordered: true } },
  forFPuzzles: (clue) => ({ ...clue, squares: distinctSquares(clue) }),
  generated: {
    name: "renban",
    title: "Renban",
    layout(size) {
      const longest = Math.min(5, size - 1);
      const mayBegin = (digits: readonly number[]): boolean =>
        areDistinct(digits) && Math.max(...digits) - Math.min(...digits) < longest;
      return { as: "lines", longest, cover: 0.6, mayBegin };
    },
  },
  roles: {
    renban: {
      stroke: "#b583dd",
      strokeWidth: 0.24,
      cap: "round",
      isUnderGrid: true,
      dark: { stroke: "#8257a6" },
      paper: { line: GREY.underDigits, width: CORE_ON_PAPER, extra: 2 },
    },
    "renban-core": {
      stroke: "#f5ecfc",
      strokeWidth: 0.15,
      cap: "round",
      isUnderGrid: true,
      dark: { stroke: "#382a47" },
      paper: { line: GREY.white, width: CORE_ON_PAPER },
    },
  },
  draw: ({ squares }) => [lineThrough("renban", squares), lineThrough("renban-core", squares)],
});
