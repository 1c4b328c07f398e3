import { squareName } from "../grid.js";
import { lineThrough } from "../marks/pen.js";
import { ANY, type ClueRule, placeOn, stepPairs } from "./rule.js";

export const palindrome: ClueRule = {
  kind: "palindrome",
  statement: "A dotted line reads the same from both ends.",
  squares: [2, ANY],
  holds: (digits) => digits.every((digit, at) => digit === digits[digits.length - 1 - at]),
  conditions: (squares, _, size) =>
    squares
      .slice(0, squares.length >> 1)
      .flatMap((square, at) => stepPairs([square, squares[squares.length - 1 - at]], size, Object.is)),
  say: ({ squares }) => ({
    label: `the palindrome from ${squareName(squares[0])}`,
    demand: "it reads the same from both ends",
  }),
  sayAt: (clue, place) => placeOn(palindrome.say(clue).label, clue, place),
  draw: ({ squares }) => [lineThrough("palindrome", squares)],
};
