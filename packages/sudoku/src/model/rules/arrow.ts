import { squareName } from "../grid.js";
import { barbs, centreOf, disc, heading, moved, strokes, trimmed } from "../marks/pen.js";
import { ANY, type ClueRule, placeOn, total } from "./rule.js";

const RADIUS = 0.39;

export const arrow: ClueRule = {
  kind: "arrow",
  statement: "The digits along an arrow add up to the digit in its circle. They may repeat.",
  squares: [2, ANY],
  fault: ({ squares: { length } }, size) =>
    length - 1 > size ? `the ${length - 1} digits of this arrow add up to more than ${size}.` : undefined,
  holds: ([circle, ...shaft]) => circle === total(shaft),
  conditions: (squares) => [{ kind: "sum", squares, total: 0, negatives: 1 }],
  say: ({ squares }) => ({
    label: `the arrow from ${squareName(squares[0])}`,
    demand: "its digits add up to the one in its circle",
  }),
  sayAt: (clue, place) => placeOn(arrow.say(clue).label, clue, place, place === 0 && "the circle"),
  draw({ squares }) {
    const points = trimmed(squares.map(centreOf), RADIUS);
    const [before, last] = points.slice(-2);
    const way = heading(before, last);
    const tip = moved(last, way, 0.2);
    return [strokes("arrow", points.with(-1, tip), barbs(tip, way, 0.16)), disc("arrow", centreOf(squares[0]), RADIUS)];
  },
};
