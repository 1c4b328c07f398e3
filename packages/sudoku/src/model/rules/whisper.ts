import type { Clue } from "../variant.js";
import { lineThrough, numberOn } from "./pen.js";
import { type ClueRule, eachStep, line, placeOn, type Relation, stepPairs } from "./rule.js";

const USUAL_GAP = 5;

/** The gap that makes a line swing between low and high digits. In f-puzzles it goes without saying. */
const halfOf = (size: number): number => Math.ceil(size / 2);
const numbersFor = (gap: number): number[] => (gap === USUAL_GAP ? [] : [gap]);

const gapOf = ({ numbers: [gap = USUAL_GAP] }: Clue): number => gap;
const farApart =
  (clue: Clue): Relation =>
  (first, second) =>
    Math.abs(first - second) >= gapOf(clue);

export const whisper: ClueRule = line({
  name: "whisper",
  title: "Whisper",
  noun: "whisper",
  how: "Drag or tap along the line. Type its gap, unless that is 5.",
  statement: "Neighbours on a solid green line differ by at least 5, or by the number on the line.",
  numbers: [0, 1],
  mayRevisit: true,
  fault: (clue, size) =>
    gapOf(clue) >= size ? `no two digits from 1 to ${size} differ by ${gapOf(clue)}. Give a smaller gap.` : undefined,
  holds: (digits, clue) => eachStep(digits, farApart(clue)),
  conditions: (squares, clue, size) => stepPairs(squares, size, farApart(clue)),
  demand: (clue) => `neighbours on it differ by at least ${gapOf(clue)}`,
  sayAt: (clue, place) => placeOn(`${whisper.say(clue).label}, with a gap of ${gapOf(clue)}`, clue, place),
  words: { anywhere: "whispers?" },
  iss: "Whisper",
  fPuzzles: {
    lists: ["whispers"],
    addOn: { name: "Whisper", colour: "#60C060" },
    readNumbers: (numbers, size) => (numbers.length > 0 ? numbers : numbersFor(halfOf(size))),
  },
  forFPuzzles: (clue, size) => (gapOf(clue) === halfOf(size) ? clue : { ...clue, numbers: [gapOf(clue)] }),
  generated: {
    name: "whisper",
    title: "German whispers",
    layout: (size) => ({ as: "lines", numbers: numbersFor(halfOf(size)), longest: 7, cover: 0.55 }),
  },
  roles: {
    whisper: {
      stroke: "#6fd083",
      strokeWidth: 0.14,
      cap: "round",
      isUnderGrid: true,
      dark: { stroke: "#2b7340" },
      paper: { line: 0.65, least: 2.25 },
    },
  },
  draw: (clue) => [
    lineThrough("whisper", clue.squares),
    ...(gapOf(clue) === USUAL_GAP ? [] : numberOn(clue.squares, gapOf(clue))),
  ],
});
