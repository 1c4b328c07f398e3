// Entering a puzzle of one's own. The sketch, and the way back to earlier ones, are kept until it is played.
import { computed, effect, type Signal, untracked } from "@preact/signals";
import { type Board, format, type Rating, type Square } from "@puzzlestack/sudoku";
import * as v from "valibot";
import { GameRecord } from "../shared/session/game-record.js";
import { route } from "../shared/session/route.js";
import { flag, setting } from "../shared/storage/setting.js";
import {
  emptySketch,
  isBlank,
  readSketch,
  type Sketch,
  type Stored,
  StoredSketch,
  sideOf,
  sketchOf,
  storedOf,
} from "./draft-sketch.js";
import { ownDeal, sayRating, session, solver } from "./session.js";
import { size } from "./settings.js";

const MOST_UNDOS = 300;

const kept = setting<Stored>("sudoku.draft", StoredSketch, []);
export const earlier = setting("sudoku.draft-earlier", v.array(StoredSketch), []);
export const later = setting("sudoku.draft-later", v.array(StoredSketch), []);
const isEntering = flag("sudoku.entering", false);

export const sketch = computed((): Sketch => sketchOf(kept.value));
/** `obstacle` says why it cannot be played. */
export const draft = session.until<{ board: Board; obstacle?: string | undefined; rating?: Rating }>("game");

function obstacleOf(board: Board, [fault, ...others]: string[]): string | undefined {
  if (fault) return others.length > 0 ? `${fault} ${others.length} more to put right.` : fault;
  if (isBlank(sketch.value))
    return "Enter the givens. You will see whether they have one solution, and how hard it is.";
  return board.clashes().length > 0 ? `Some givens clash${board.variant ? ", or break a rule" : ""}.` : undefined;
}

/** The count of solutions comes first, since the level can take far longer. */
function judge(board: Board): void {
  const puzzle = format(board);
  const conclude = (rating: Rating): void => {
    const verdict = sayRating(rating);
    draft.value = { board, rating, obstacle: rating.status === "none" ? verdict : undefined };
    session.messages.say(verdict);
  };
  session.messages.clear();
  void session.work.run(
    "Solving",
    () => solver.call((api) => api.solve(puzzle)),
    ({ status }) => {
      if (status !== "unique") return conclude({ status });
      session.messages.say("One solution.");
      void session.work.run("Rating", (onProgress) => solver.call((api) => api.rate(puzzle), onProgress), conclude);
    },
  );
}

function show(next: Sketch): void {
  kept.value = storedOf(next);
  session.work.cancel();
  const { board, faults } = readSketch(next);
  const obstacle = obstacleOf(board, faults);
  draft.value = { board, obstacle };
  if (obstacle) session.messages.say(obstacle);
  else judge(board);
}

/** One undo step, unless it `amends` the last, as a sum's second digit does. */
export function changeDraft(next: Sketch, amends = false): void {
  if (!draft.value || JSON.stringify(storedOf(next)) === JSON.stringify(kept.value)) return;
  if (!amends) earlier.value = [...earlier.value, kept.value].slice(-MOST_UNDOS);
  later.value = [];
  show(next);
}

export function travel(from: Signal<Stored[]>, to: Signal<Stored[]>): void {
  const stored = from.value.at(-1);
  if (!stored) return;
  from.value = from.value.slice(0, -1);
  to.value = [...to.value, kept.value];
  show(sketchOf(stored));
}

export const startDraft = (): void =>
  show(isBlank(sketch.value) && earlier.value.length === 0 ? emptySketch(size.value) : sketch.value);

export function writeInDraft({ row, column }: Square, digit: number): void {
  const now = sketch.value;
  changeDraft({ ...now, values: now.values.with(row * sideOf(now) + column, digit) });
}

export function endDraft(): void {
  session.work.cancel();
  draft.value = undefined;
  session.messages.clear();
}

/** It need not wait for a verdict, which may have been cancelled. */
export function playDraft(): void {
  if (!draft.value || draft.value.obstacle) return;
  const { board, rating } = draft.value;
  session.switchTo(new GameRecord(session.rules, ownDeal(format(board), rating)), "Playing your puzzle.");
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
