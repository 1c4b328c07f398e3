import { barbs, centreOf, disc, heading, strokes, trimmed } from "./pen.js";
import { ANY, type ClueRule, equalSumsOf, line, total } from "./rule.js";

const RADIUS = 0.37;

const partsOf = (items: readonly number[]): number[][] => [[items[0], items[items.length - 1]], items.slice(1, -1)];

export const doubleArrow: ClueRule = line({
  name: "double-arrow",
  title: "Double arrow",
  noun: "double arrow",
  ends: ["a circle", "a circle"],
  how: "Drag from one circle to the other, or tap each square in turn.",
  statement: "The digits on a line that points at two pink circles add up to the sum of the digits in the circles.",
  squares: [3, ANY],
  fault: ({ squares: { length } }, size) =>
    length - 2 > 2 * size
      ? `the ${length - 2} digits of this double arrow add up to more than ${2 * size}.`
      : undefined,
  holds: (digits) => new Set(partsOf(digits).map(total)).size === 1,
  conditions: (squares) => equalSumsOf(partsOf(squares)),
  demand: () => "the digits between its circles add up to the sum of the two in them",
  words: { anywhere: "double.?arrows?" },
  iss: "DoubleArrow",
  fPuzzles: { lists: ["doublearrow"], addOn: { name: "Double Arrow", colour: "#C54B8B", circles: [0, -1] } },
  roles: {
    "double-arrow": {
      stroke: "#d277a6",
      strokeWidth: 0.05,
      cap: "round",
      isUnderGrid: true,
      dark: { stroke: "#9c5079" },
      paper: { line: 0.45, least: 1 },
    },
  },
  draw({ squares }) {
    const centres = squares.map(centreOf);
    const points = trimmed(trimmed(centres, RADIUS).reverse(), RADIUS);
    const heads = [points, points.toReversed()].map(([tip, before]) => barbs(tip, heading(before, tip), 0.22));
    return [
      strokes("double-arrow", points, ...heads),
      ...[0, centres.length - 1].map((end) => disc("double-arrow", centres[end], RADIUS)),
    ];
  },
});
