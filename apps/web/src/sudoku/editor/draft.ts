// Entering a puzzle of one's own. The sketch, and the way back to earlier ones, outlive its playing.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Board, Rating, Square } from "@puzzlestack/sudoku";
import { format } from "@puzzlestack/sudoku/play";
import * as v from "valibot";
import { GameRecord } from "../../shared/session/game-record.js";
import { route } from "../../shared/session/route.js";
import { reuseSaved } from "../../shared/session/starting.js";
import { attempt } from "../../shared/storage/attempt.js";
import { Drafts } from "../../shared/storage/drafts.js";
import { getItem, setItem, tabStorage } from "../../shared/storage/web-storage.js";
import { ownDeal, sayRating, session, worker } from "../session.js";
import { size } from "../settings.js";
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
} from "./sketch.js";

const MOST_UNDOS = 300;

/** Whether the editor is open is kept for this tab alone. */
const ENTERING = "sudoku.entering";

/** A sketch, with the steps that Undo and Redo lead to. */
export interface Kept {
  readonly sketch: Stored;
  readonly earlier: Stored[];
  readonly later: Stored[];
}

/** A sketch that has no squares is not begun. */
const KEPT: v.GenericSchema<Kept> = v.object({
  sketch: v.union([StoredSketch, v.strictTuple([])]),
  earlier: v.array(StoredSketch),
  later: v.array(StoredSketch),
});

export const sketches = new Drafts<Kept>(
  "sudoku",
  KEPT,
  () => ({ sketch: [], earlier: [], later: [] }),
  ({ sketch, earlier, later }) => [sketch, ...earlier, ...later].map(sketchOf).every(isBlank),
);

/** The side of a sketch that is not begun: that of new games, when the editor was opened. */
const firstSide = signal(9);

export const sketch = computed((): Sketch => {
  const { sketch: stored, earlier, later } = sketches.value;
  const isBegun = !isBlank(sketchOf(stored)) || earlier.length + later.length > 0;
  return isBegun ? sketchOf(stored) : emptySketch(firstSide.value);
});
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
    () => worker.call((api) => api.solve(puzzle)),
    ({ status }) => {
      if (status !== "unique") return conclude({ status });
      session.messages.say("One solution.");
      void session.work.run("Rating", (onProgress) => worker.call((api) => api.rate(puzzle), onProgress), conclude);
    },
  );
}

function show(): void {
  session.work.cancel();
  const { board, faults } = readSketch(sketch.value);
  const obstacle = obstacleOf(board, faults);
  draft.value = { board, obstacle };
  if (obstacle) session.messages.say(obstacle);
  else judge(board);
}

/** One undo step, unless it `amends` the last, as a sum's second digit does. */
export function changeDraft(next: Sketch, amends = false): void {
  const [{ earlier }, last] = [sketches.value, storedOf(sketch.value)];
  if (!draft.value || JSON.stringify(storedOf(next)) === JSON.stringify(last)) return;
  batch(() => {
    sketches.value = {
      sketch: storedOf(next),
      earlier: amends ? earlier : [...earlier, last].slice(-MOST_UNDOS),
      later: [],
    };
    show();
  });
}

export function travel(from: "earlier" | "later"): void {
  const [kept, to] = [sketches.value, from === "earlier" ? "later" : "earlier"] as const;
  const stored = kept[from].at(-1);
  if (!stored) return;
  batch(() => {
    sketches.value = { ...kept, sketch: stored, [from]: kept[from].slice(0, -1), [to]: [...kept[to], kept.sketch] };
    show();
  });
}

export function startDraft(): void {
  sketches.refresh();
  firstSide.value = size.value;
  show();
}

export function openDraft(key: string): void {
  batch(() => {
    sketches.open(key);
    show();
  });
}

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
  const record = new GameRecord(session.rules, ownDeal(format(board), rating));
  session.switchTo(reuseSaved(session.rules, record), "Playing your puzzle.");
}

// The editor opens again with the visit's first game, unless a link asks for a puzzle.
let isFirstGame = true;
effect(() => {
  if (!session.hasGame) return;
  if (isFirstGame && getItem(tabStorage, ENTERING) && String(route.peek().query) === "") untracked(startDraft);
  isFirstGame = false;
  const state = draft.value && "true";
  attempt(() => setItem(tabStorage, ENTERING, state));
});
