import { combinations } from "../combinations.js";
import { bitOf, countBits } from "../digits.js";
import { disc } from "./pen.js";
import { type ClueRule, range, total } from "./rule.js";
import { sideClue } from "./side-clue.js";

/** The sets of `first` different digits that hold `first` and add up to `sum`. */
const setsFrom = (first: number, sum: number, size: number): number[] =>
  combinations(size, first, sum).filter((set) => set & bitOf(first));

export const xSum: ClueRule = sideClue({
  name: "x-sum",
  title: "X-sum",
  noun: "X-sum",
  statement:
    "A number in a circle outside the grid is the sum of the first X digits from there, where X is the first of them.",
  numberOf: (digits) => total(digits.slice(0, digits[0])),
  fault: (sum, size) =>
    range(size).some((at) => setsFrom(at + 1, sum, size).length > 0)
      ? undefined
      : `no row of the digits 1 to ${size} has an X-sum of ${sum}.`,
  // A state is the set of digits that are added, and the first digit chooses it. The other squares hold none of them.
  machine: (sum, size) => ({
    start: 0,
    next(set, digit, place) {
      if (place === 0) return setsFrom(digit, sum, size);
      const first = countBits(set);
      return digit !== first && place < first === Boolean(set & bitOf(digit)) ? set : undefined;
    },
  }),
  demand: (sum) => `the first digit from there says how many digits, itself included, add up to ${sum}`,
  words: { anywhere: "x.?sums?" },
  iss: "XSum",
  fPuzzles: { lists: ["xsum"], addOn: { name: "X Sum", colour: "#000000", symbol: "◯" } },
  generated: { title: "X-sums", part: 0.45 },
  outline: (centre) => disc("clue-line", centre, 0.32),
});
