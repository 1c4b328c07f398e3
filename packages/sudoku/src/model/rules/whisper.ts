import { squareName } from "../grid.js";
import type { Clue } from "../variant.js";
import { ANY, type ClueRule, eachStep, type Relation, stepPairs } from "./rule.js";

export const gapOf = ({ numbers: [gap = 5] }: Clue): number => gap;
const farApart =
  (clue: Clue): Relation =>
  (first, second) =>
    Math.abs(first - second) >= gapOf(clue);

export const whisper: ClueRule = {
  kind: "whisper",
  statement: "Neighbours on a green line differ by at least 5, or by the number on the line.",
  squares: [2, ANY],
  numbers: [0, 1],
  mayRevisit: true,
  fault: (clue, size) =>
    gapOf(clue) >= size ? `no two digits from 1 to ${size} differ by ${gapOf(clue)}. Give a smaller gap.` : undefined,
  holds: (digits, clue) => eachStep(digits, farApart(clue)),
  conditions: (squares, clue, size) => stepPairs(squares, size, farApart(clue)),
  say: (clue) => ({
    label: `the whisper from ${squareName(clue.squares[0])}`,
    demand: `neighbours on it differ by at least ${gapOf(clue)}`,
  }),
};
