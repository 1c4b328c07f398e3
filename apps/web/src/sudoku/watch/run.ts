// The search that is watched. It has a board of its own, so the player's game stays as it was.
import {
  Backtracker,
  type OpenSquare,
  SQUARE_ORDERS,
  type SquareOrder,
  squareName,
  symbolOf,
} from "@puzzlestack/sudoku";
import * as v from "valibot";
import { setting } from "../../shared/storage/setting.js";
import { Run } from "../../shared/watch/run.js";
import { session } from "../session.js";

export const sayDigits = (digits: readonly number[]): string => digits.map(symbolOf).join(" ");

function sayPlan({ untried, bits }: OpenSquare): string {
  if (untried.length > 0) return `can try ${sayDigits(untried)}`;
  return bits.free ? "has tried all its digits" : "has no candidate";
}

/** What the search just did, and what it faces. */
export function sayMoment({ status, last, current }: Backtracker): string {
  if (status === "none") return "Nothing is left to try, so this puzzle has no solution.";
  if (!current) return "Every square is filled, so this is a solution.";
  const [name, plan] = [squareName(current), sayPlan(current)];
  if (!last) return `It begins at ${name}, which ${plan}.`;
  if (last.action === "back-up") return `Backs up, and takes ${symbolOf(last.digit)} out of ${name}, which ${plan}.`;
  return `Guesses ${symbolOf(last.digit)} in ${squareName(last)}. Next is ${name}, which ${plan}.`;
}

export const order = setting<SquareOrder>("sudoku.watch", v.picklist(SQUARE_ORDERS), "first");

export const run = new Run({
  messages: session.messages,
  create: () => [new Backtracker(session.game.seen, { order: order.value })],
  sayStep: sayMoment,
});
