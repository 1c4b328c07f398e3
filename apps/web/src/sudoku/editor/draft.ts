// Entering a puzzle of one's own. The sketch, and the way back to earlier ones, outlive its playing.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Board, Rating, Square } from "@puzzlestack/sudoku";
import { format } from "@puzzlestack/sudoku/play";
import * as v from "valibot";
import { route } from "../../shared/session/route.js";
import { attempt } from "../../shared/storage/attempt.js";
import { Drafts } from "../../shared/storage/drafts.js";
import { getItem, setItem, tabStorage } from "../../shared/storage/web-storage.js";
import { sayRating, session, worker } from "../session.js";
import { setterView, size } from "../settings.js";
import {
  type About,
  emptySketch,
  isBlank,
  type Mark,
  readSketch,
  type Sketch,
  type Stored,
  StoredSketch,
  sideOf,
  sketchOf,
  storedOf,
} from "./sketch.js";

const MOST_UNDOS = 300;
/** Each undo step is a whole sketch, so a puzzle with large tables keeps fewer. */
const UNDO_CHARACTERS = 2_000_000;

/** Whether the editor is open is kept for this tab alone. */
const ENTERING = "sudoku.entering";

/** A sketch, with the steps that Undo and Redo lead to. Its title, author and text are no part of those. */
export interface Kept {
  readonly sketch: Stored;
  readonly earlier: Stored[];
  readonly later: Stored[];
  readonly about?: About | undefined;
}

const Words = v.optional(v.string());
/** A sketch that has no squares is not begun. */
const KEPT: v.GenericSchema<Kept> = v.object({
  sketch: v.union([StoredSketch, v.strictTuple([])]),
  earlier: v.array(StoredSketch),
  later: v.array(StoredSketch),
  about: v.optional(v.object({ title: Words, author: Words, text: Words })),
});

export const sketches = new Drafts<Kept>(
  "sudoku",
  KEPT,
  () => ({ sketch: [], earlier: [], later: [] }),
  ({ sketch, earlier, later, about = {} }) =>
    [sketch, ...earlier, ...later].map(sketchOf).every(isBlank) && !Object.values(about).some(Boolean),
);

/** The side of a sketch that is not begun: that of new games, when the editor was opened. */
const firstSide = signal(9);

export const sketch = computed((): Sketch => {
  const { sketch: stored, earlier, later } = sketches.value;
  const isBegun = !isBlank(sketchOf(stored)) || earlier.length + later.length > 0;
  return isBegun ? sketchOf(stored) : emptySketch(firstSide.value);
});

interface Reading {
  /** It has the rules alone, since solving would take a setter's text or solution as a claim that it is finished. */
  readonly board: Board;
  readonly faulty: readonly Mark[];
  /** Why it cannot be played. */
  readonly obstacle?: string | undefined;
  readonly rating?: Rating;
}

export const draft = session.until<Reading>("game");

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
    draft.value = { board, faulty: [], rating, obstacle: rating.status === "none" ? verdict : undefined };
    // The setter's tools tell how many.
    if ("level" in rating || setterView.value === "off") session.messages.say(verdict);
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

export function showDraft(): void {
  session.work.cancel();
  const { board, faults, faulty } = readSketch(sketch.value);
  const obstacle = obstacleOf(board, faults);
  draft.value = { board, faulty, obstacle };
  if (obstacle) session.messages.say(obstacle);
  else judge(board);
}

/** One undo step, unless it `amends` the last, as a sum's second digit does. */
export function changeDraft(next: Sketch, amends = false): void {
  const [{ earlier }, last] = [sketches.value, storedOf(sketch.value)];
  const text = JSON.stringify(storedOf(next));
  if (!draft.value || text === JSON.stringify(last)) return;
  const undos = Math.min(MOST_UNDOS, Math.ceil(UNDO_CHARACTERS / text.length));
  batch(() => {
    sketches.value = {
      ...sketches.value,
      sketch: storedOf(next),
      earlier: amends ? earlier : [...earlier, last].slice(-undos),
      later: [],
    };
    showDraft();
  });
}

export function travel(from: "earlier" | "later"): void {
  const [kept, to] = [sketches.value, from === "earlier" ? "later" : "earlier"] as const;
  const stored = kept[from].at(-1);
  if (!stored) return;
  batch(() => {
    sketches.value = { ...kept, sketch: stored, [from]: kept[from].slice(0, -1), [to]: [...kept[to], kept.sketch] };
    showDraft();
  });
}

export function startDraft(): void {
  sketches.refresh();
  firstSide.value = size.value;
  showDraft();
}

export function writeInDraft({ row, column }: Square, digit: number): void {
  const now = sketch.value;
  const [side, { values, limits }] = [sideOf(now), now];
  const index = row * side + column;
  changeDraft({ ...now, values: values.with(index, digit), limits: limits?.with(index, 2 ** side - 1) });
}

export function endDraft(): void {
  session.work.cancel();
  draft.value = undefined;
  session.messages.clear();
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
