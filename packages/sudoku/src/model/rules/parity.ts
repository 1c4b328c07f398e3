import type { Shape } from "@puzzlestack/stack/puzzle";
import { squareName } from "../grid.js";
import { box, centreOf, disc, moved, type Point } from "./pen.js";
import { ANY, type ClueRule, type Generated } from "./rule.js";

const ODD_DIGITS = 0x5555;

const ODD_EVEN: Generated = {
  name: "odd-even",
  title: "Odd and even",
  layout: () => ({ as: "squares", kinds: ["even", "odd"], cover: 0.5 }),
};

function parity(kind: "even" | "odd", mark: string, shapeAt: (centre: Point) => Shape): ClueRule {
  return {
    name: kind,
    title: kind === "odd" ? "Odd" : "Even",
    shape: "square",
    relabelled: "even",
    statement: `A grey ${mark} holds an ${kind} digit.`,
    squares: [1, ANY],
    holds: (digits) => digits.every((digit) => digit % 2 === (kind === "odd" ? 1 : 0)),
    conditions: (squares) => [{ kind: "digits", squares, digits: kind === "odd" ? ODD_DIGITS : ODD_DIGITS << 1 }],
    say: ({ squares }) => ({
      label: squares.length > 1 ? `each grey ${mark}` : `the grey ${mark} in ${squareName(squares[0])}`,
      demand: `its digit is ${kind}`,
    }),
    sayAt: () => `a grey ${mark}, for an ${kind} digit`,
    words: { anywhere: "odd.?even|even.?odd", besideSudoku: "odd|even", keptBy: /odd:|even:/ },
    standsAlone: true,
    fPuzzles: { lists: [kind], cosmetic: kind === "odd" ? "circle" : "rectangle" },
    generated: ODD_EVEN,
    roles: { parity: { fill: "#d6d6d6", isUnderGrid: true, dark: { fill: "#4d5860" }, paper: { fill: 0.78 } } },
    draw: ({ squares }) => squares.map(centreOf).map(shapeAt),
  };
}

export const even = parity("even", "square", (centre) => box("parity", moved(centre, [1, 1], -0.36), 0.72));
export const odd = parity("odd", "circle", (centre) => disc("parity", centre, 0.38));
