// A practice round. It shares nothing with the player's game, not even a worker that could be cancelled.
import { batch, signal } from "@preact/signals";
import type { Candidate, Exercise, JudgedMark, Judgement, Square, Technique } from "@puzzlestack/sudoku";
import type { Remote } from "comlink";
import { Background } from "../../shared/workers/background.js";
import type { Api } from "../worker.js";

export type Mark = Omit<JudgedMark, "verdict">;

export interface Round {
  readonly exercise: Exercise;
  /** A lesson's example shows its step from the start. */
  readonly isExample: boolean;
  readonly marks: readonly Mark[];
  readonly judgement?: Judgement;
}

const worker = new Background<Api>("sudoku-worker");
let request = 0;

export const technique = signal<Technique>("X-Wing");
export const round = signal<Round | undefined>(undefined);
export const selected = signal<Square | undefined>(undefined);
export const markKind = signal<Mark["kind"]>("elimination");
/** What is said while the player marks. */
export const remark = signal("");

/** Only the latest question's answer is used. */
async function ask<T>(question: (api: Remote<Api>) => Promise<T>, use: (answer: T) => void): Promise<void> {
  const own = ++request;
  try {
    const answer = await worker.call(question);
    if (own === request) batch(() => use(answer));
  } catch (error) {
    if (own === request) remark.value = `Sorry, ${(error as Error).message}`;
  }
}

export function deal(isExample: boolean): Promise<void> {
  return ask(
    (api) => api.practice({ technique: technique.value }),
    (exercise) => {
      round.value = { exercise, isExample, marks: [] };
      markKind.value = exercise.steps[0].placements.length > 0 ? "placement" : "elimination";
      selected.value = undefined;
      remark.value = "";
    },
  );
}

export function study(name: Technique): Promise<void> {
  technique.value = name;
  return deal(true);
}

export const isSame = (one: Candidate, other: Candidate): boolean =>
  one.row === other.row && one.column === other.column && one.digit === other.digit;

/** Marks a candidate of the chosen square, or takes its mark back. */
export function toggle(digit: number): void {
  const [now, square, kind] = [round.value, selected.value, markKind.value];
  if (!now || now.isExample || now.judgement) return;
  if (!square || !now.exercise.candidates[square.row * 9 + square.column].includes(digit)) {
    remark.value = square ? `This square has no candidate ${digit}.` : "Choose a square first.";
    return;
  }
  const mark = { ...square, digit, kind };
  const wasMarked = now.marks.some((other) => isSame(other, mark) && other.kind === kind);
  const others = now.marks.filter((other) => !isSame(other, mark));
  round.value = { ...now, marks: wasMarked ? others : [...others, mark] };
  remark.value = "";
}

export function check({ exercise, marks }: Round): Promise<void> {
  const ofKind = (wanted: Mark["kind"]): Mark[] => marks.filter(({ kind }) => kind === wanted);
  return ask(
    (api) => api.judge(exercise, { eliminations: ofKind("elimination"), placements: ofKind("placement") }),
    (judgement) => {
      round.value = { exercise, isExample: false, marks, judgement };
      remark.value = "";
    },
  );
}

export function stopWorker(): void {
  worker.stop();
}
