import { type Condition, digitRange, weightedSum } from "../constraint.js";
import type { Square } from "../grid.js";
import type { Clue } from "../variant.js";
import { barbs, centreOf, heading, moved, type Point, strokes, trimmed, turned } from "./pen.js";
import { ANY, type ClueRule, line, placeOn, range, total } from "./rule.js";

const RADIUS = 0.39;
/** The straight pieces that make each round end. */
const PIECES = 16;

const lengthOf = ({ numbers: [length = 2] }: Clue): number => length;

/** The places of the pill's squares among the clue's, in reading order. */
const pillOf = (clue: Clue): number[] =>
  range(lengthOf(clue)).sort(
    (one, other) =>
      clue.squares[one].row - clue.squares[other].row || clue.squares[one].column - clue.squares[other].column,
  );

function isStraight(pill: readonly Square[]): boolean {
  const steps = pill.slice(1).map(({ row, column }, at) => `${row - pill[at].row} ${column - pill[at].column}`);
  return steps.every((step) => step === steps[0] && /^[01] [01]$/.test(step));
}

/** Half a circle round `end`, on the side away from `other`. */
function roundEnd(end: Point, other: Point): Point[] {
  const way = heading(other, end);
  return range(PIECES + 1).map((piece) => {
    const angle = (Math.PI * piece) / PIECES;
    return moved(moved(end, turned(way), RADIUS * Math.cos(angle)), way, RADIUS * Math.sin(angle));
  });
}

export const pillArrow: ClueRule = line({
  name: "pill-arrow",
  title: "Pill arrow",
  noun: "pill arrow",
  how: "Drag through the pill and along the arrow, or tap each square. Type 3 for a pill of three squares.",
  statement: "The digits along an arrow add up to the number in its pill, read to the right or down. They may repeat.",
  squares: [3, ANY],
  numbers: [0, 1],
  fault(clue) {
    const length = lengthOf(clue);
    if (length !== 2 && length !== 3) return `a pill has 2 or 3 squares, not ${length}.`;
    if (clue.squares.length === length) return "a pill arrow needs a square after its pill.";
    return isStraight(pillOf(clue).map((at) => clue.squares[at]))
      ? undefined
      : "a pill's squares follow one another to the right, down, or down to the right.";
  },
  holds(digits, clue) {
    const pill = pillOf(clue).map((at) => digits[at]);
    return pill.slice(1).every((digit) => digit <= 9) && Number(pill.join("")) === total(digits.slice(pill.length));
  },
  conditions(squares, clue, size) {
    const pill = pillOf(clue).map((at) => squares[at]);
    const sum = weightedSum(
      squares.map((square, at) => [square, at < pill.length ? -(10 ** (pill.length - 1 - pill.indexOf(square))) : 1]),
      0,
    );
    const decimal: Condition = { kind: "digits", squares: pill.slice(1), digits: digitRange(1, 9) };
    return size > 9 ? [sum, decimal] : [sum];
  },
  demand: () => "its digits add up to the number in its pill",
  sayAt: (clue, place) => placeOn(pillArrow.say(clue).label, clue, place, place < lengthOf(clue) && "the pill"),
  words: { anywhere: "pill.?arrows?" },
  iss: "PillArrow",
  draw(clue) {
    const centres = clue.squares.map(centreOf);
    const [pill, shaft] = [pillOf(clue).map((at) => centres[at]), centres.slice(lengthOf(clue))];
    const [first, last] = [pill[0], pill[pill.length - 1]];
    const outline = [...roundEnd(first, last), ...roundEnd(last, first)];
    const distance = (point: Point): number => Math.hypot(...moved(point, shaft[0], -1));
    const [nearest] = pill.toSorted((one, other) => distance(one) - distance(other));
    const points = trimmed([nearest, ...shaft], RADIUS);
    const [before, end] = points.slice(-2);
    const way = heading(before, end);
    const tip = moved(end, way, 0.2);
    return [strokes("arrow", [...outline, outline[0]], points.with(-1, tip), barbs(tip, way, 0.16))];
  },
});
