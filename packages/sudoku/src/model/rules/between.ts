import { GREY } from "@puzzlestack/stack/puzzle";
import { digitRange, highestDigit } from "../constraint.js";
import { lowestDigit } from "../digits.js";
import { centreOf, disc, strokes, trimmed } from "./pen.js";
import { ANY, type ClueRule, line } from "./rule.js";

/** What is left if the first end is the lower one. */
function rising(masks: readonly number[]): number[] {
  const [low, high] = [masks[0], masks[masks.length - 1]];
  const inner = masks.slice(1, -1).map((mask) => mask & digitRange(lowestDigit(low) + 1, highestDigit(high) - 1));
  const left = [
    low & digitRange(1, Math.min(...inner.map(highestDigit)) - 1),
    ...inner,
    high & digitRange(Math.max(...inner.map(lowestDigit)) + 1, 16),
  ];
  return left.includes(0) ? left.fill(0) : left;
}

function narrowed(masks: readonly number[]): number[] {
  const falling = rising(masks.toReversed()).reverse();
  return rising(masks).map((mask, at) => mask | falling[at]);
}

const RADIUS = 0.37;
const BLUE = { stroke: "#6f9fd0", strokeWidth: 0.06, isUnderGrid: true };

export const between: ClueRule = line({
  name: "between",
  title: "Between",
  noun: "between line",
  ends: ["a circle", "a circle"],
  how: "Drag from one circle to the other, or tap each square in turn.",
  statement: "The digits on a line that joins two blue circles lie strictly between the digits in the circles.",
  squares: [3, ANY],
  holds: (digits) =>
    digits.slice(1, -1).every((digit) => (digit - digits[0]) * (digit - digits[digits.length - 1]) < 0),
  conditions: (squares) => [{ kind: "custom", squares, narrowed }],
  demand: () => "its digits lie strictly between those in its circles",
  iss: "Between",
  fPuzzles: { lists: ["betweenline"] },
  roles: {
    between: { ...BLUE, cap: "round", dark: { stroke: "#4a76a3" }, paper: { line: GREY.underDigits, least: 1.25 } },
    "between-end": {
      ...BLUE,
      fill: "#e2eefa",
      dark: { fill: "#23384c", stroke: "#4a76a3" },
      paper: { fill: 0.9, line: GREY.underDigits, least: 1.25 },
    },
  },
  draw({ squares }) {
    const points = squares.map(centreOf);
    return [
      strokes("between", trimmed(trimmed(points, RADIUS).reverse(), RADIUS)),
      ...[0, points.length - 1].map((end) => disc("between-end", points[end], RADIUS)),
    ];
  },
});
