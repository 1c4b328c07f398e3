import { GREY } from "@puzzlestack/stack/puzzle";
import { edgeMark, unmarked } from "./edge-mark.js";
import { disc } from "./pen.js";
import { type Generated, type Relation, SIZES_ABOVE_FOUR } from "./rule.js";

const areConsecutive: Relation = (first, second) => Math.abs(first - second) === 1;
const isDouble: Relation = (first, second) => first === 2 * second || second === 2 * first;
const RADIUS = 0.11;
/** A 1 beside a 2 may have either dot, and the generator gives it the first. */
const DOTS = ["black", "white"];
const RIM = { stroke: "#000000", strokeWidth: 0.025, dark: { stroke: "ink" } };

const KROPKI: Generated = {
  name: "kropki",
  title: "Kropki",
  rival: "all-dots",
  layout: () => ({ as: "marks", kinds: DOTS, part: 0.85 }),
};

/** A dot in f-puzzles may state its difference or ratio, and is another rule with any but the usual one. */
const only =
  (usual: number) =>
  (numbers: readonly number[]): number[] | undefined =>
    numbers.every((number) => number === usual) ? [] : undefined;

export const white = edgeMark(areConsecutive, {
  name: "white",
  title: "White dot",
  statement: "The digits beside a white dot differ by 1.",
  noun: "white dot",
  demand: "its digits differ by 1",
  words: { anywhere: "kropki", keptBy: /white|black|all-dots/ },
  iss: "WhiteDot",
  fPuzzles: { lists: ["difference"], readNumbers: only(1) },
  generated: KROPKI,
  roles: { "white-dot": { ...RIM, fill: "#ffffff" } },
  draw: (place) => [disc("white-dot", place, RADIUS)],
});

export const black = edgeMark(isDouble, {
  name: "black",
  title: "Black dot",
  statement: "Of the digits beside a black dot, one is double the other.",
  noun: "black dot",
  demand: "one of its digits is double the other",
  iss: "BlackDot",
  fPuzzles: { lists: ["ratio"], readNumbers: only(2) },
  generated: KROPKI,
  roles: { "black-dot": { ...RIM, fill: "#000000", paper: { fill: GREY.black, line: GREY.black } } },
  draw: (place) => [disc("black-dot", place, RADIUS)],
});

export const allWhite = unmarked(areConsecutive, DOTS, {
  name: "all-white",
  title: "All white dots are given",
  statement: "All white dots are given: neighbours without a dot do not differ by 1.",
  noun: "rule that all white dots are given",
  demand: "neighbours without a dot do not differ by 1",
  isNegative: true,
  fPuzzles: { switch: "nonconsecutive" },
  generated: {
    name: "all-white",
    title: "All white dots",
    rival: "non-consecutive",
    layout: () => ({ as: "every-mark", kinds: ["white"] }),
  },
});

export const allBlack = unmarked(isDouble, DOTS, {
  name: "all-black",
  title: "All black dots are given",
  statement: "All black dots are given: of neighbours without a dot, neither is double the other.",
  noun: "rule that all black dots are given",
  demand: "of neighbours without a dot, neither is double the other",
  isNegative: true,
  fPuzzles: { negative: "ratio" },
  generated: { name: "all-black", title: "All black dots", layout: () => ({ as: "every-mark", kinds: ["black"] }) },
});

export const allDots = unmarked((one, other) => areConsecutive(one, other) || isDouble(one, other), DOTS, {
  name: "all-dots",
  isNegative: true,
  title: "All dots are given",
  statement: "All dots are given: neighbours without one do not differ by 1, and neither is double the other.",
  noun: "rule that all dots are given",
  demand: "neighbours without a dot do not differ by 1, and neither is double the other",
  parts: ["all-white", "all-black"],
  iss: "StrictKropki",
  generated: { name: "all-dots", title: "Kropki, all dots", layout: () => ({ as: "every-mark", kinds: DOTS }) },
});

export const nonConsecutive = unmarked(areConsecutive, [], {
  name: "non-consecutive",
  title: "Non-consecutive",
  statement: "Non-consecutive: digits that share an edge do not differ by 1.",
  noun: "non-consecutive rule",
  demand: "neighbours do not differ by 1",
  words: { anywhere: "(non.?)?consecutive", keptBy: /consecutive|all-|white:/ },
  iss: "AntiConsecutive",
  generated: { name: "non-consecutive", title: "Non-consecutive", sizes: SIZES_ABOVE_FOUR },
});
