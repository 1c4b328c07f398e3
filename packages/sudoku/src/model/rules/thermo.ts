import { squareName } from "../grid.js";
import { centreOf, disc, lineThrough } from "../marks/pen.js";
import { ANY, type ClueRule, eachStep, placeOn, type Relation, stepPairs } from "./rule.js";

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
  sayAt: (clue, place) => placeOn(thermo.say(clue).label, clue, place, place === 0 && "the bulb"),
  draw: ({ squares }) => [lineThrough("thermo", squares), disc("bulb", centreOf(squares[0]), 0.37)],
};
