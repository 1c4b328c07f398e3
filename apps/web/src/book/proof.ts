// A sample page that follows the form, and the plan's mistakes.
import { computed, effect, signal } from "@preact/signals";
import type { Fault } from "../../book/index.js";
import { bookWorker } from "../shared/workers/book.js";
import { draft, files, openSection } from "./draft.js";
import { mistakesIn } from "./mistakes.js";
import type { Leaf, Side } from "./worker.js";

/** Typing has paused after this. */
const PAUSE_MS = 150;
/** A sample that is no longer wanted may hold up the next for this long, which is about what a new worker costs. */
const PATIENCE_MS = 1000;

const sampler = bookWorker();
/** When the warmed-up worker began on what it is doing. */
let busySince: number | undefined;

export const side = signal<Side>("puzzles");
/** Those that the plan has. */
export const sides = computed((): Side[] => {
  const { cover, answers } = draft.value;
  return [
    ...(cover ? (["cover"] as const) : []),
    "title",
    "puzzles",
    ...(answers === false ? [] : (["answers"] as const)),
  ];
});
export const shownSide = computed(() => (sides.value.includes(side.value) ? side.value : "puzzles"));
export const sample = signal<Leaf | undefined>(undefined);
export const isStale = signal(true);
export const faults = signal<readonly Fault[]>([]);
const notes = signal<readonly Fault[]>([]);

/** What was assumed or noticed in a part of the plan, such as `sections[0]`. */
export const notesIn = (part: string): string[] => [
  ...new Set(notes.value.filter(({ field }) => field.startsWith(part)).map(({ message }) => message)),
];

export const faultsIn = (section: number | undefined): Fault[] =>
  mistakesIn(faults.value, draft.value.sections, section);

/** Returns the way to stop. */
export function followDraft(): () => void {
  const stop = effect(() => {
    const [plan, given, section, shown] = [draft.value, files.value, openSection.value ?? 0, shownSide.value];
    let isWanted = true;
    const look = async (): Promise<void> => {
      const found = await sampler.call((api) => api.check(plan, given));
      if (!isWanted) return;
      [faults.value, notes.value] = [found.faults, found.notes];
      if (found.faults.length > 0) return;
      busySince = performance.now();
      const answer = await sampler.call((api) => api.sample(plan, given, section, shown));
      busySince = undefined;
      if (!isWanted) return;
      if ("faults" in answer) faults.value = answer.faults;
      else [sample.value, isStale.value, notes.value] = [answer, false, [...found.notes, ...answer.notes]];
    };
    const fail = ({ message }: Error): void => {
      if (isWanted) faults.value = [{ field: "", message }];
    };
    const overtake = (): void => {
      sampler.stop();
      busySince = undefined;
      look().catch(fail);
    };
    const start = setTimeout(() => look().catch(fail), PAUSE_MS);
    const blocker = busySince;
    const patience = setTimeout(() => blocker !== undefined && busySince === blocker && overtake(), PATIENCE_MS);
    isStale.value = true;
    return () => {
      isWanted = false;
      clearTimeout(start);
      clearTimeout(patience);
    };
  });
  return () => {
    stop();
    sampler.stop();
    busySince = undefined;
  };
}
