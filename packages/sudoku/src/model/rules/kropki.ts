import { disc } from "../marks/pen.js";
import { edgeMark, unmarked } from "./edge-mark.js";
import type { Relation } from "./rule.js";

const areConsecutive: Relation = (first, second) => Math.abs(first - second) === 1;
const isDouble: Relation = (first, second) => first === 2 * second || second === 2 * first;
const RADIUS = 0.11;
const DOTS = ["white", "black"];

export const white = edgeMark("white", areConsecutive, {
  statement: "The digits beside a white dot differ by 1.",
  noun: "white dot",
  demand: "its digits differ by 1",
  draw: (place) => [disc("white-dot", place, RADIUS)],
});

export const black = edgeMark("black", isDouble, {
  statement: "Of the digits beside a black dot, one is double the other.",
  noun: "black dot",
  demand: "one of its digits is double the other",
  draw: (place) => [disc("black-dot", place, RADIUS)],
});

export const allWhite = unmarked("all-white", areConsecutive, DOTS, {
  statement: "All white dots are given: neighbours without a dot do not differ by 1.",
  noun: "rule that all white dots are given",
  demand: "neighbours without a dot do not differ by 1",
});

export const allBlack = unmarked("all-black", isDouble, DOTS, {
  statement: "All black dots are given: of neighbours without a dot, neither is double the other.",
  noun: "rule that all black dots are given",
  demand: "of neighbours without a dot, neither is double the other",
});

export const allDots = unmarked("all-dots", (one, other) => areConsecutive(one, other) || isDouble(one, other), DOTS, {
  statement: "All dots are given: neighbours without one do not differ by 1, and neither is double the other.",
  noun: "rule that all dots are given",
  demand: "neighbours without a dot do not differ by 1, and neither is double the other",
});

export const nonConsecutive = unmarked("non-consecutive", areConsecutive, [], {
  statement: "Non-consecutive: digits that share an edge do not differ by 1.",
  noun: "non-consecutive rule",
  demand: "neighbours do not differ by 1",
});
