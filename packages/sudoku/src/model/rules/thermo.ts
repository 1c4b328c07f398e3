import { squareName } from "../grid.js";
import { ANY, type ClueRule, eachStep, type Relation, stepPairs } from "./rule.js";

const rises: Relation = (first, second) => first < second;

export const thermo: ClueRule = {
  kind: "thermo",
  statement: "Digits rise along a thermometer, from its bulb.",
  squares: [2, ANY],
  fault: ({ squares: { length } }, size) =>
    length > size ? `a thermometer of ${length} squares cannot rise through ${size} digits.` : undefined,
  holds: (digits) => eachStep(digits, rises),
  conditions: (squares, _, size) => [{ kind: "distinct", squares }, ...stepPairs(squares, size, rises)],
  say: ({ squares }) => ({
    label: `the thermometer from ${squareName(squares[0])}`,
    demand: "its digits rise from the bulb",
  }),
};
