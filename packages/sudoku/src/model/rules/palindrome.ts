import { GREY } from "@puzzlestack/stack/puzzle";
import { lineThrough } from "./pen.js";
import { type ClueRule, line, stepPairs } from "./rule.js";

export const palindrome: ClueRule = line({
  name: "palindrome",
  title: "Palindrome",
  noun: "palindrome",
  statement: "A dotted line reads the same from both ends.",
  holds: (digits) => digits.every((digit, at) => digit === digits[digits.length - 1 - at]),
  conditions: (squares, _, size) =>
    squares
      .slice(0, squares.length >> 1)
      .flatMap((square, at) => stepPairs([square, squares[squares.length - 1 - at]], size, Object.is)),
  demand: () => "it reads the same from both ends",
  words: { anywhere: "palindromes?" },
  iss: "Palindrome",
  fPuzzles: { lists: ["palindrome"] },
  roles: {
    palindrome: {
      stroke: "#e0a04a",
      strokeWidth: 0.12,
      cap: "round",
      dashes: [0.001, 0.199],
      isUnderGrid: true,
      dark: { stroke: "#96692b" },
      paper: { line: GREY.underDigits, least: 1.75 },
    },
  },
  draw: ({ squares }) => [lineThrough("palindrome", squares)],
});
