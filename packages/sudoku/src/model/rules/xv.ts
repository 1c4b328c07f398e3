import { edgeMark, unmarked } from "./edge-mark.js";
import { disc, words } from "./pen.js";
import type { ClueRule, Generated } from "./rule.js";

const MARKS = ["x", "v"];
const XV: Generated = {
  name: "xv",
  title: "XV",
  rival: "all-xv",
  layout: () => ({ as: "marks", kinds: MARKS, part: 1 }),
};

const sumMark = (letter: string, article: string, sum: number): ClueRule =>
  edgeMark((first, second) => first + second === sum, {
    name: letter.toLowerCase(),
    title: letter,
    statement: `The digits beside ${article} ${letter} add up to ${sum}.`,
    noun: letter,
    demand: `its digits add up to ${sum}`,
    iss: letter,
    fPuzzles: { lists: ["xv"], letter },
    generated: XV,
    draw: (place) => [disc("clue-paper", place, 0.17), words("clue-text", place, 0.32, letter)],
  });

export const x = sumMark("X", "an", 10);
export const v = sumMark("V", "a", 5);

export const allXv = unmarked((first, second) => first + second === 5 || first + second === 10, MARKS, {
  name: "all-xv",
  title: "Every X and V is given",
  statement: "Every X and V is given: neighbours without one add up to neither 10 nor 5.",
  noun: "rule that every X and V is given",
  demand: "neighbours without a mark add up to neither 10 nor 5",
  words: { besideSudoku: "xv", keptBy: /[xv]:|all-xv/ },
  iss: "StrictXV",
  isNegative: true,
  fPuzzles: { negative: "xv" },
  generated: { name: "all-xv", title: "XV, all marks", layout: () => ({ as: "every-mark", kinds: MARKS }) },
});
