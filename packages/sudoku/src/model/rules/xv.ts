import { disc, words } from "../marks/pen.js";
import { edgeMark, unmarked } from "./edge-mark.js";
import type { ClueRule } from "./rule.js";

const sumMark = (letter: string, article: string, sum: number): ClueRule =>
  edgeMark(letter.toLowerCase(), (first, second) => first + second === sum, {
    statement: `The digits beside ${article} ${letter} add up to ${sum}.`,
    noun: letter,
    demand: `its digits add up to ${sum}`,
    draw: (place) => [disc("clue-paper", place, 0.17), words("clue-text", place, 0.32, letter)],
  });

export const x = sumMark("X", "an", 10);
export const v = sumMark("V", "a", 5);

export const allXv = unmarked("all-xv", (first, second) => first + second === 5 || first + second === 10, ["x", "v"], {
  statement: "Every X and V is given: neighbours without one add up to neither 10 nor 5.",
  noun: "rule that every X and V is given",
  demand: "neighbours without a mark add up to neither 10 nor 5",
});
