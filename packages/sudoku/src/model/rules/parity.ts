import { squareName } from "../grid.js";
import { ANY, type ClueRule } from "./rule.js";

const ODD_DIGITS = 0x5555;

function parity(kind: "even" | "odd", mark: string): ClueRule {
  return {
    kind,
    statement: `A grey ${mark} holds an ${kind} digit.`,
    squares: [1, ANY],
    holds: (digits) => digits.every((digit) => digit % 2 === (kind === "odd" ? 1 : 0)),
    conditions: (squares) => [{ kind: "digits", squares, digits: kind === "odd" ? ODD_DIGITS : ODD_DIGITS << 1 }],
    say: ({ squares }) => ({
      label: squares.length > 1 ? `each grey ${mark}` : `the grey ${mark} in ${squareName(squares[0])}`,
      demand: `its digit is ${kind}`,
    }),
  };
}

export const even = parity("even", "square");
export const odd = parity("odd", "circle");
