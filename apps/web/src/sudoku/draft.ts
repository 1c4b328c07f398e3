// Entering a puzzle of one's own. The givens, and the way back to earlier ones, are kept until they are played.
import { effect, type Signal, untracked } from "@preact/signals";
import { Board, type Rating, SIZES, type Square } from "@puzzlestack/sudoku";
import * as v from "valibot";
import { GameRecord } from "../shared/session/game-record.js";
import { route } from "../shared/session/route.js";
import { flag, setting } from "../shared/storage/setting.js";
import { ownDeal, sayRating, session, worker } from "./session.js";
import { size } from "./settings.js";

const MOST_UNDOS = 300;

const isBoard = (values: number[]): boolean =>
  SIZES.some(
    (side) =>
      values.length === side * side && values.every((digit) => Number.isInteger(digit) && digit >= 0 && digit <= side),
  );
const Values = v.pipe(v.array(v.number()), v.check(isBoard));
const kept = setting("sudoku.draft", Values, []);
export const earlier = setting("sudoku.draft-earlier", v.array(Values), []);
export const later = setting("sudoku.draft-later", v.array(Values), []);
const isEntering = flag("sudoku.entering", false);

export const draft = session.until<{ board: Board; rating?: Rating }>("game");

const emptyBoard = (side: number): Board => new Board(new Array<number>(side ** 2).fill(0));

function judge(board: Board): void {
  draft.value = { board };
  kept.value = [...board.values];
  session.work.cancel();
  if (!board.values.some(Boolean))
    session.messages.say("Enter the givens. You will see whether they have one solution, and how hard it is.");
  else if (board.clashes().length > 0) session.messages.say("Some givens clash.");
  else
    void session.work.run(
      "Rating",
      () => worker.call((api) => api.rate(String(board))),
      (rating) => {
        draft.value = { board, rating };
        session.messages.say(sayRating(rating));
      },
    );
}

function change(make: (board: Board) => Board): void {
  if (!draft.value) return;
  const board = make(draft.value.board);
  if (String(board) === String(draft.value.board)) return;
  earlier.value = [...earlier.value, kept.value].slice(-MOST_UNDOS);
  later.value = [];
  judge(board);
}

function travel(from: Signal<number[][]>, to: Signal<number[][]>): void {
  const values = from.value.at(-1);
  if (!values) return;
  from.value = from.value.slice(0, -1);
  to.value = [...to.value, kept.value];
  judge(new Board(values));
}

export const startDraft = (): void =>
  judge(kept.value.some(Boolean) || earlier.value.length > 0 ? new Board(kept.value) : emptyBoard(size.value));
export const writeInDraft = (square: Square, digit: number): void => change((board) => board.with(square, digit));
export const clearDraft = (): void => change((board) => emptyBoard(board.size));
export const undoInDraft = (): void => travel(earlier, later);
export const redoInDraft = (): void => travel(later, earlier);

export function resizeDraft(side: number): void {
  const hadGivens = kept.value.some(Boolean);
  change(() => emptyBoard(side));
  if (hadGivens) session.messages.say("This is an empty board. Undo brings back the one before.");
}

export function endDraft(): void {
  session.work.cancel();
  draft.value = undefined;
  session.messages.clear();
}

export function playDraft(): void {
  const { board, rating } = draft.value ?? {};
  if (!rating) return;
  session.switchTo(new GameRecord(session.rules, ownDeal(String(board), rating)), "Playing your puzzle.");
  [kept.value, earlier.value, later.value] = [[], [], []];
}

// The editor opens again with the visit's first game, unless a link asks for a puzzle.
let isFirstGame = true;
effect(() => {
  if (!session.hasGame) return;
  if (isFirstGame && isEntering.peek() && String(route.peek().query) === "") untracked(startDraft);
  isFirstGame = false;
  isEntering.value = draft.value !== undefined;
});
