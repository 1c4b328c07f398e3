import { diamond } from "./pen.js";
import type { ClueRule } from "./rule.js";
import { sideClue } from "./side-clue.js";

export const numberedRoom: ClueRule = sideClue({
  name: "numbered-room",
  title: "Numbered room",
  noun: "numbered room",
  statement:
    "A number in a diamond outside the grid is the digit in the Nth square from there, where N is the first digit.",
  numberOf: (digits) => digits[digits[0] - 1],
  fault: (room, size) =>
    room < 1 || room > size ? `a numbered room is a digit from 1 to ${size}, not ${room}.` : undefined,
  // A state is the first digit.
  machine: (room) => ({
    start: 0,
    next(state, digit, place) {
      if (digit === state) return undefined;
      const first = state || digit;
      return (place + 1 === first) === (digit === room) ? first : undefined;
    },
  }),
  demand: (room) => `the first digit from there says which square, counted from that side, holds ${room}`,
  words: { anywhere: "numbered.?rooms?" },
  iss: "NumberedRoom",
  outline: (centre) => diamond("clue-line", centre, 0.34),
});
