// Entering a puzzle of one's own.
import { Board, type Rating, type Square } from "@puzzlestack/sudoku";
import { Seat } from "../shared/seat.js";
import { size } from "./settings.js";
import { ownDeal, sayRating, table, worker } from "./table.js";

export const draft = table.until<{ board: Board; rating?: Rating }>("game");

export function startDraft(): void {
  draft.value = { board: new Board(new Array<number>(size.value ** 2).fill(0)) };
  table.say("Enter the givens. You will see whether they have one solution, and how hard it is.");
}

export function writeInDraft(square: Square, digit: number): void {
  if (!draft.value) return;
  const board = draft.value.board.with(square, digit);
  draft.value = { board };
  table.cancel();
  if (board.clashes().length > 0) table.say("Some givens clash.");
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

export function endDraft(): void {
  table.cancel();
  draft.value = undefined;
  table.message.value = undefined;
}

export function playDraft(): void {
  const { board, rating } = draft.value ?? {};
  if (rating) table.sit(new Seat(table.rules, ownDeal(String(board), rating)), "Playing your puzzle.");
}
