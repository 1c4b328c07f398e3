import { squareName } from "../grid.js";
import { ANY, type ClueRule, total } from "./rule.js";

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
};
