// The plan in the form, which outlives the visit, and the way back from each change that takes something out of it.
import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import { attempt } from "../shared/storage/attempt.js";
import { Drafts } from "../shared/storage/drafts.js";
import { setting } from "../shared/storage/setting.js";
import { dismiss, notify } from "../shared/ui/notices.js";
import { newSeed } from "../shared/workers/book.js";
import { changed, DRAFT, type Draft, type Fields, filesNamed, textOf } from "./fields.js";
import { PRESETS } from "./presets.js";

export type Files = Readonly<Record<string, Uint8Array>>;
/** A plan as it is stored: with the files that it names, as far as the user has given them, in Base64. */
export type Kept = Draft & { readonly givenFiles?: Readonly<Record<string, string>> | undefined };

const KEPT: v.GenericSchema<Kept> = v.looseObject({
  ...DRAFT.entries,
  givenFiles: v.optional(v.record(v.string(), v.string())),
});

/** The seed that the page last gave a preset, so that two people get different puzzles. Any other is the user's choice. */
const dealtSeed = setting("book.dealt-seed", v.number(), 0);
dealtSeed.value ||= newSeed();

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
const planOf = ({ givenFiles: _, ...plan }: Kept): Draft => plan;
const isPreset = (plan: Draft): boolean =>
  Object.values(PRESETS).some((preset) => isSame(changed(preset, { seed: plan.seed }), plan));
const hasChosenSeed = ({ seed }: Draft): boolean => seed !== undefined && seed !== dealtSeed.peek();
const isUntouched = (plan: Draft): boolean => isPreset(plan) && !hasChosenSeed(plan);
/** A preset is not, unless its seed was chosen and the `next` plan has another. */
const isWorthKeeping = (plan: Draft, next: Draft): boolean =>
  !isPreset(plan) || (hasChosenSeed(plan) && plan.seed !== next.seed);

export const plans = new Drafts<Kept>("book", KEPT, () => ({ ...PRESETS.Mixed, seed: dealtSeed.peek() }), isUntouched);
export const draft = computed(() => planOf(plans.value));
/** The section whose choices are in view. */
export const openSection = signal<number | undefined>(undefined);

const bytesOf = (text: string): Uint8Array => attempt(() => fromBase64(text)) ?? new Uint8Array();

const givenFiles = computed(() => plans.value.givenFiles);
export const files = computed(
  (): Files => Object.fromEntries(Object.entries(givenFiles.value ?? {}).map(([name, text]) => [name, bytesOf(text)])),
);

/** A file's own name, or a numbered one if another file has that. */
export function freeName({ name, bytes }: { name: string; bytes: Uint8Array }): string {
  const isOther = (held: Uint8Array): boolean =>
    held.length !== bytes.length || held.some((byte, at) => byte !== bytes[at]);
  let free = name;
  for (let number = 2; Object.hasOwn(files.value, free) && isOther(files.value[free]); number++)
    free = name.replace(/(\.\w+)?$/, ` (${number})$1`);
  return free;
}

/** A plan with those of the present and the `added` files that it names. */
function withFiles(plan: Draft, added: Files = {}): Kept {
  const [names, present] = [filesNamed(plan), givenFiles.peek() ?? {}];
  const fresh = Object.entries(added).map(([name, bytes]) => [name, toBase64(bytes)] as const);
  const given = [...Object.entries(present), ...fresh].filter(([name]) => names.includes(name));
  if (given.length === 0) return planOf(plan);
  // The same object while the files are the same, so that typing does not decode them again.
  const isAsBefore = fresh.length === 0 && given.length === Object.keys(present).length;
  return { ...plan, givenFiles: isAsBefore ? present : Object.fromEntries(given) };
}

/** What the user has brought to a plan, and the form could not make again. */
const materialOf = ({ sections, givenFiles = {} }: Kept): string[] =>
  [...sections.map(({ puzzles }) => textOf(puzzles)), ...Object.values(givenFiles)].filter(Boolean);

/** With `keepsLast`, the plan in the form goes to the earlier plans. One of those that is taken up leaves no twin. */
function switchTo(next: Kept, keepsLast: boolean): void {
  const twin = plans.others.find(({ value }) => isSame(value, next));
  if (twin) plans.open(twin.key, keepsLast);
  else if (keepsLast) plans.begin(next);
  else plans.value = next;
}

/** Makes a change that `deed` tells of, and offers Undo. That goes back to the plan as it was, unless `undo` knows better. */
function replace(next: Kept, deed: string, keepsLast: boolean, undo?: () => Kept): void {
  const last = plans.peek();
  if (isSame(last, next)) return;
  switchTo(next, keepsLast);
  const goBack = (): void => {
    dismiss("game");
    switchTo(undo?.() ?? last, !undo && !isSame(plans.peek(), next));
  };
  notify("game", keepsLast ? `${deed} The last plan is under Earlier plans.` : deed, { Undo: goBack });
}

/** A change within the plan. One that has a `deed` can be undone, and one that drops the user's material keeps the plan as it was. */
function change(next: Kept, deed?: string, undo?: () => Kept): void {
  const kept = materialOf(next);
  const dropsMaterial = materialOf(plans.peek()).some((each) => !kept.includes(each));
  if (deed || dropsMaterial) replace(next, deed ?? "A file is no longer used.", dropsMaterial, undo);
  else plans.value = next;
}

/** `deed` says where the plan comes from. With `keepsFiles`, a name in it means the file that has that name now. */
export function replaceDraft(plan: Draft, deed: string, keepsFiles = false): void {
  const last = draft.peek();
  if (isSame(last, plan)) return;
  batch(() => {
    replace(keepsFiles ? withFiles(plan) : planOf(plan), deed, isWorthKeeping(last, plan));
    openSection.value = undefined;
  });
}

export function startFrom(preset: Draft): void {
  const last = draft.peek();
  const seed = hasChosenSeed(last) ? last.seed : newSeed();
  replaceDraft({ ...preset, seed }, "A new plan.");
  if (seed !== last.seed) dealtSeed.value = Number(seed);
}

export function openEarlier(key: string, plan: Draft): void {
  dismiss("game");
  batch(() => {
    plans.open(key, isWorthKeeping(plans.peek(), plan));
    openSection.value = undefined;
  });
}

const withFields = (changes: Fields, added?: Files): Kept =>
  withFiles({ ...changed(draft.value, changes), sections: draft.value.sections }, added);

export const changeBook = (changes: Fields, deed?: string, added?: Files): void =>
  change(withFields(changes, added), deed);

/** The seed that Other puzzles last gave, which is not worth an earlier plan to someone who is looking on. */
let triedSeed: number | undefined;

export function reseed(): void {
  const keepsLast = hasChosenSeed(draft.value) && draft.value.seed !== triedSeed;
  triedSeed = newSeed();
  replace(withFields({ seed: triedSeed }), "A new seed.", keepsLast);
}

const withSections = (sections: readonly Fields[], added?: Files): Kept =>
  withFiles({ ...draft.value, sections }, added);

function changeSections(open: number | undefined, ...how: Parameters<typeof change>): void {
  batch(() => {
    change(...how);
    openSection.value = open;
  });
}

export const setSection = (index: number, section: Fields, deed?: string, added?: Files): void =>
  changeSections(index, withSections(draft.value.sections.with(index, section), added), deed);

export const addSection = (section: Fields): void =>
  changeSections(draft.value.sections.length, withSections([...draft.value.sections, section]));

export function removeSection(index: number): void {
  const [{ sections }, given] = [draft.value, files.value];
  // Whatever else has changed meanwhile stays.
  const undo = (): Kept => withSections(draft.value.sections.toSpliced(index, 0, sections[index]), given);
  changeSections(undefined, withSections(sections.toSpliced(index, 1)), `Removed section ${index + 1}.`, undo);
}

export function swapSections(one: number, other: number): void {
  const [{ sections }, open] = [draft.value, openSection.value];
  changeSections(
    open === one ? other : open === other ? one : open,
    withSections(sections.with(one, sections[other]).with(other, sections[one])),
  );
}
