// The plan in the form, which outlives the visit, and those that it has replaced.
import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import { setting } from "../shared/storage/setting.js";
import { dismiss, notify } from "../shared/ui/notices.js";
import { changed, DRAFT, type Draft, type Fields } from "./fields.js";
import { PRESETS, seeded } from "./presets.js";

const MOST_EARLIER = 20;

export const draft = setting<Draft>("book.draft", DRAFT, seeded(PRESETS.Mixed));
/** The latest comes first. */
export const earlier = setting<Draft[]>("book.earlier", v.array(DRAFT), []);
/** The files that a plan names, as far as the user has given them on this visit. */
export const files = signal<Readonly<Record<string, Uint8Array>>>({});
/** The section whose choices are in view. */
export const openSection = signal<number | undefined>(undefined);

const isSame = (one: Draft, other: Draft): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The user's own work is set aside, and not lost. `deed` says where the new plan comes from. */
export function replaceDraft(next: Draft, deed: string): void {
  const last = draft.peek();
  if (isSame(last, next)) return;
  const isOwn = !Object.values(PRESETS).some((preset) => isSame({ ...preset, seed: last.seed }, last));
  const others = earlier.peek().filter((plan) => !isSame(plan, last) && !isSame(plan, next));
  batch(() => {
    earlier.value = (isOwn ? [last, ...others] : others).slice(0, MOST_EARLIER);
    draft.value = next;
    openSection.value = undefined;
  });
  if (!isOwn) dismiss("game");
  else
    notify("game", `${deed} The last is under Earlier plans.`, {
      Undo: () => replaceDraft(last, "Your plan is back."),
    });
}

export function changeBook(changes: Fields): void {
  draft.value = { ...changed(draft.value, changes), sections: draft.value.sections };
}

function setSections(sections: readonly Fields[], open: number | undefined): void {
  batch(() => {
    draft.value = { ...draft.value, sections };
    openSection.value = open;
  });
}

export const setSection = (index: number, section: Fields): void =>
  setSections(draft.value.sections.with(index, section), index);

export const addSection = (section: Fields, index = draft.value.sections.length): void =>
  setSections(draft.value.sections.toSpliced(index, 0, section), Math.min(index, draft.value.sections.length));

export function removeSection(index: number): void {
  const { sections } = draft.value;
  setSections(sections.toSpliced(index, 1), undefined);
  const undo = (): void => {
    dismiss("game");
    addSection(sections[index], index);
  };
  notify("game", `Removed section ${index + 1}.`, { Undo: undo });
}

export function swapSections(one: number, other: number): void {
  const [{ sections }, open] = [draft.value, openSection.value];
  setSections(
    sections.with(one, sections[other]).with(other, sections[one]),
    open === one ? other : open === other ? one : open,
  );
}
