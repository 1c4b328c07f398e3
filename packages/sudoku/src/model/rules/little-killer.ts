import { squareName } from "../grid.js";
import { ANY, type ClueRule, total } from "./rule.js";

export const littleKiller: ClueRule = {
  kind: "little-killer",
  statement:
    "A number with an arrow outside the grid is the sum of the diagonal that it points along. Digits may repeat.",
  squares: [1, ANY],
  numbers: [1, 1],
  fault: ({ squares: { length }, numbers: [sum] }, size) =>
    sum < length || sum > length * size
      ? `a little killer of ${length} cannot add up to ${sum}: its digits make ${length} to ${length * size}.`
      : undefined,
  holds: (digits, { numbers: [sum] }) => total(digits) === sum,
  conditions: (squares, { numbers: [sum] }) => [{ kind: "sum", squares, total: sum, negatives: 0 }],
  say: ({ squares, numbers: [sum] }) => ({
    label: `the ${sum} diagonal from ${squareName(squares[0])}`,
    demand: `its digits add up to ${sum}`,
  }),
};
