import { combinations } from "../combinations.js";
import { squareName } from "../grid.js";
import { drawCage } from "../marks/cage.js";
import { ANY, areDistinct, type ClueRule, total } from "./rule.js";

export const cage: ClueRule = {
  kind: "cage",
  statement: "No digit repeats in a cage, and its digits add up to any number in its corner.",
  squares: [1, ANY],
  numbers: [0, 1],
  fault({ squares: { length }, numbers: [sum] }, size) {
    if (length > size) return `a cage of ${length} squares must repeat a digit, as there are only ${size}.`;
    const [least, most] = [(length * (length + 1)) / 2, (length * (2 * size + 1 - length)) / 2];
    return sum < least || sum > most
      ? `a cage of ${length} cannot add up to ${sum}: its different digits make ${least} to ${most}.`
      : undefined;
  },
  holds: (digits, { numbers: [sum] }) => areDistinct(digits) && (sum === undefined || total(digits) === sum),
  conditions: (squares, { numbers: [sum] }, size) => [
    sum === undefined
      ? { kind: "distinct", squares }
      : { kind: "set", squares, total: sum, sets: combinations(size, squares.length, sum) },
  ],
  say: ({ squares, numbers: [sum] }) => ({
    label: `the ${sum === undefined ? "" : `${sum} `}cage at ${squareName(squares[0])}`,
    demand: `its digits differ${sum === undefined ? "" : ` and add up to ${sum}`}`,
  }),
  draw: drawCage,
};
