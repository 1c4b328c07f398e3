// Entering a puzzle of one's own. The givens are kept until they are played or cleared.
import { Board, type Rating, SIZES, type Square } from "@puzzlestack/sudoku";
import * as v from "valibot";
import { setting } from "../shared/saves/setting.js";
import { Seat } from "../shared/seat.js";
import { size } from "./settings.js";
import { ownDeal, sayRating, table, worker } from "./table.js";

const isBoard = (values: number[]): boolean =>
  SIZES.some(
    (side) =>
      values.length === side * side && values.every((digit) => Number.isInteger(digit) && digit >= 0 && digit <= side),
  );
const kept = setting("sudoku.draft", v.pipe(v.array(v.number()), v.check(isBoard)), []);

export const draft = table.until<{ board: Board; rating?: Rating }>("game");

function judge(board: Board): void {
  draft.value = { board };
  kept.value = [...board.values];
  table.cancel();
  if (!board.values.some(Boolean))
    table.say("Enter the givens. You will see whether they have one solution, and how hard it is.");
  else if (board.clashes().length > 0) table.say("Some givens clash.");
  else {
    void table.ask(
      "Rating",
      () => worker.call((api) => api.rate(String(board))),
      (rating) => {
        draft.value = { board, rating };
        table.say(sayRating(rating));
      },
    );
  }
}

export const clearDraft = (): void => judge(new Board(new Array<number>(size.value ** 2).fill(0)));
export const startDraft = (): void => (kept.value.some(Boolean) ? judge(new Board(kept.value)) : clearDraft());

export function writeInDraft(square: Square, digit: number): void {
  if (draft.value) judge(draft.value.board.with(square, digit));
}

export function endDraft(): void {
  table.cancel();
  draft.value = undefined;
  table.message.value = undefined;
}

export function playDraft(): void {
  const { board, rating } = draft.value ?? {};
  if (!rating) return;
  table.sit(new Seat(table.rules, ownDeal(String(board), rating)), "Playing your puzzle.");
  kept.value = [];
}
