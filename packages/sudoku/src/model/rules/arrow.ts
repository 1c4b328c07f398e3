import { barbs, centreOf, disc, heading, moved, strokes, trimmed } from "./pen.js";
import { type ClueRule, line, total } from "./rule.js";

const RADIUS = 0.39;

export const arrow: ClueRule = line({
  name: "arrow",
  title: "Arrow",
  noun: "arrow",
  ends: ["the circle"],
  statement: "The digits along an arrow add up to the digit in its circle. They may repeat.",
  fault: ({ squares: { length } }, size) =>
    length - 1 > size ? `the ${length - 1} digits of this arrow add up to more than ${size}.` : undefined,
  holds: ([circle, ...shaft]) => circle === total(shaft),
  conditions: (squares) => [{ kind: "sum", squares, total: 0, negatives: 1 }],
  demand: () => "its digits add up to the one in its circle",
  words: { besideSudoku: "arrows?" },
  iss: "Arrow",
  fPuzzles: { lists: ["arrow"], hasCircle: true },
  generated: {
    name: "arrow",
    title: "Arrow",
    layout: () => ({ as: "lines", longest: 5, cover: 0.55, mayBegin: ([circle, ...shaft]) => total(shaft) <= circle }),
  },
  roles: {
    arrow: { stroke: "#8a8a8a", strokeWidth: 0.04, cap: "round", isUnderGrid: true, paper: { line: 0.45, least: 1 } },
  },
  draw({ squares }) {
    const points = trimmed(squares.map(centreOf), RADIUS);
    const [before, last] = points.slice(-2);
    const way = heading(before, last);
    const tip = moved(last, way, 0.2);
    return [strokes("arrow", points.with(-1, tip), barbs(tip, way, 0.16)), disc("arrow", centreOf(squares[0]), RADIUS)];
  },
});
