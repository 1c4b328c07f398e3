import { box, moved, type Point } from "./pen.js";
import type { ClueRule } from "./rule.js";
import { sideClue } from "./side-clue.js";

const isSeen = (digit: number, at: number, digits: readonly number[]): boolean =>
  digits.slice(0, at).every((before) => before < digit);

const cornerOf = (centre: Point): Point => moved(centre, [-0.25, -0.3], 1);

export const skyscraper: ClueRule = sideClue({
  name: "skyscraper",
  title: "Skyscraper",
  noun: "skyscraper clue",
  statement:
    "A number in a rectangle outside the grid counts the digits seen from there, where a higher digit hides the lower ones behind it.",
  numberOf: (digits) => digits.filter(isSeen).length,
  fault: (count, size) =>
    count < 1 || count > size ? `a skyscraper clue sees 1 to ${size} digits, not ${count}.` : undefined,
  // A state is 32 times the number of digits seen, plus the highest of them.
  machine: (count, size) => ({
    start: 0,
    next(state, digit, place) {
      const [seen, highest] = [state >> 5, state & 31];
      if (digit > highest) return seen < count ? 32 * (seen + 1) + digit : undefined;
      // There must be enough lower digits to fill the squares so far.
      return digit < highest && place < highest ? state : undefined;
    },
    accepts: (state) => state === 32 * count + size,
  }),
  demand: (count) =>
    count === 1
      ? "the first digit from there is higher than all the rest"
      : `exactly ${count} digits, counted from there, are higher than all before them`,
  words: { besideSudoku: "skyscrapers?" },
  iss: "Skyscraper",
  fPuzzles: { lists: ["skyscraper"], addOn: { name: "Skyscraper", colour: "#000000", symbol: "▯" } },
  generated: { title: "Skyscraper", part: 0.67 },
  outline: (centre) => box("clue-line", cornerOf(centre), 0.5, 0.6),
});

const FOUND = -1;

export const hiddenSkyscraper: ClueRule = sideClue({
  name: "hidden-skyscraper",
  title: "Hidden skyscraper",
  noun: "hidden skyscraper",
  statement: "A number in a dashed rectangle outside the grid is the first digit from there that a higher digit hides.",
  numberOf: (digits) => digits.find((digit, at) => !isSeen(digit, at, digits)),
  fault: (hidden, size) =>
    hidden < 1 || hidden >= size ? `a hidden skyscraper is a digit from 1 to ${size - 1}, not ${hidden}.` : undefined,
  // Until the hidden digit is found, a state is the highest so far.
  machine: (hidden) => ({
    start: 0,
    next(highest, digit) {
      if (digit === hidden) return highest > digit ? FOUND : undefined;
      if (highest === FOUND) return FOUND;
      return digit > highest ? digit : undefined;
    },
    accepts: (state) => state === FOUND,
  }),
  demand: (hidden) => `the digits rise from there, and the first that is lower is ${hidden}`,
  iss: "HiddenSkyscraper",
  roles: {
    "hidden-skyscraper": { stroke: "#000000", strokeWidth: 0.035, dashes: [0.08, 0.058], dark: { stroke: "ink" } },
  },
  outline: (centre) => box("hidden-skyscraper", cornerOf(centre), 0.5, 0.6),
});
