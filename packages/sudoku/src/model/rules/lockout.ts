import { GREY } from "@puzzlestack/stack/puzzle";
import { along, digitRange } from "../constraint.js";
import { bitOf } from "../digits.js";
import type { Clue } from "../variant.js";
import { centreOf, diamond, numberOn, strokes, trimmed } from "./pen.js";
import { type ClueRule, line, placeOn } from "./rule.js";

const USUAL_GAP = 4;
const gapOf = ({ numbers: [gap = USUAL_GAP] }: Clue): number => gap;

const RADIUS = 0.44;
const BLUE = { stroke: "#7d8fe0", strokeWidth: 0.06, isUnderGrid: true };

export const lockout: ClueRule = line({
  name: "lockout",
  title: "Lockout",
  noun: "lockout line",
  how: "Drag or tap from one diamond to the other. Type their gap, unless that is 4.",
  statement:
    "Two joined diamonds differ by at least 4, or by the number on their line. Its other digits are higher than both or lower than both.",
  numbers: [0, 1],
  fault: (clue, size) =>
    gapOf(clue) < 1 || gapOf(clue) >= size
      ? `a lockout line's gap is from 1 to ${size - 1}, not ${gapOf(clue)}.`
      : undefined,
  holds(digits, clue) {
    const [first, last] = [digits[0], digits[digits.length - 1]];
    return (
      Math.abs(first - last) >= gapOf(clue) &&
      digits.slice(1, -1).every((digit) => (digit - first) * (digit - last) > 0)
    );
  },
  // The diamonds are read first. A state is the digit in the first, and then the set of digits that they lock out.
  conditions: (squares, clue, size) => [
    along([...squares.slice(-1), ...squares.slice(0, -1)], size, {
      start: 0,
      next(state: number, digit, place) {
        if (place === 0) return digit;
        if (place > 1) return state & bitOf(digit) ? undefined : state;
        const [low, high] = [Math.min(state, digit), Math.max(state, digit)];
        return high - low >= gapOf(clue) ? digitRange(low, high) : undefined;
      },
    }),
  ],
  demand: (clue) => `its diamonds differ by at least ${gapOf(clue)}, and each other digit is above both or below both`,
  sayAt: (clue, place) =>
    placeOn(
      `${lockout.say(clue).label}, with a gap of ${gapOf(clue)}`,
      clue,
      place,
      place % (clue.squares.length - 1) === 0 && "a diamond",
    ),
  words: { anywhere: "lockout" },
  iss: "Lockout",
  roles: {
    lockout: { ...BLUE, cap: "round", dark: { stroke: "#5866ad" }, paper: { line: GREY.underDigits, least: 1.25 } },
    "lockout-end": {
      ...BLUE,
      fill: "#e9ecfb",
      dark: { fill: "#292f52", stroke: "#5866ad" },
      paper: { fill: 0.9, line: GREY.underDigits, least: 1.25 },
    },
  },
  draw(clue) {
    const points = clue.squares.map(centreOf);
    return [
      strokes("lockout", trimmed(trimmed(points, 0.3).reverse(), 0.3)),
      ...[0, points.length - 1].map((end) => diamond("lockout-end", points[end], RADIUS)),
      ...(gapOf(clue) === USUAL_GAP ? [] : numberOn(clue.squares.slice((points.length >> 1) - 1), gapOf(clue))),
    ];
  },
});
