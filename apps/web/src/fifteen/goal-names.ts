// What the page calls a goal.
import { type Board, format, type Goal, spiralBoard } from "@puzzlestack/fifteen";
import { createRandom, PuzzleError } from "@puzzlestack/stack/puzzle";

export const CORNERS = { "blank-first": "top left", "blank-last": "bottom right" };

export const CHOICE_NAMES = {
  "blank-last": "Blank last",
  "blank-first": "Blank first",
  either: "Either",
  spiral: "Spiral",
  own: "Your own",
};

/** A larger goal is too long to spell out in a list. */
const SPELLED_SQUARES = 16;

export const isSpiral = (goal: Board): boolean => format(goal) === format(spiralBoard(goal));

/** Short, for the goal in play, whose picture is beside it. */
export function sayGoal(goal: Goal): string {
  if (typeof goal === "string") return `blank ${CORNERS[goal]}`;
  return isSpiral(goal) ? "spiral" : "your own";
}

/** For use in a sentence. */
export function phraseGoal(goal: Goal): string {
  if (typeof goal === "string") return goal === "blank-last" ? "the usual goal" : "the goal with the blank first";
  return isSpiral(goal) ? "the spiral" : "your own goal";
}

/** For those who cannot see the picture. */
export function describeGoal(goal: Goal): string {
  if (typeof goal === "string") return `the tiles in order, with the blank at the ${CORNERS[goal]}`;
  return `row by row, ${format(goal).replace(/\b0\b/, "blank").replaceAll("/", "; ")}`;
}

/** Tells goals of one size apart. Bests are stored under it, so it must not change. */
export function nameGoal(goal: Goal): string {
  if (typeof goal === "string") return goal.replace("-", " ");
  if (isSpiral(goal)) return "spiral";
  if (goal.tiles.length <= SPELLED_SQUARES) return `goal ${format(goal)}`;
  const code = createRandom(format(goal), PuzzleError)(2 ** 32);
  return `goal ${code.toString(36).toUpperCase()}`;
}
