// The chosen tool, the clue in hand, and the typing of its number.
import { computed, signal } from "@preact/signals";
import { session } from "../session.js";
import { changeDraft, draft, sketch } from "./draft.js";
import { pickRegion } from "./regions.js";
import { type Mark, sayMark, sideOf } from "./sketch.js";
import { type DrawingTool, TOOLS } from "./tools.js";

/** How long a sum's first digit waits for a second, before it is called wrong. */
const TYPING_MS = 1200;

export const kind = signal("digits");
export const tool = computed((): DrawingTool => TOOLS[kind.value]);

/** Typing ends a clue's drawing, so that the next tap begins another. */
const hand = signal<{ mark: Mark; typed: number[]; hasStep: boolean } | undefined>(undefined);
export const held = computed(() => sketch.value.marks.find((mark) => mark === hand.value?.mark));
export const unfinished = computed(() => (hand.value?.typed.length === 0 ? held.value : undefined));
/** The first of two taps. */
export const anchor = signal<number | undefined>(undefined);

/** Whether the next square begins another group of the clue in hand. */
export const isNextGroup = signal(false);

export function letGo(): void {
  isNextGroup.value = false;
  hand.value = undefined;
  anchor.value = undefined;
  pickRegion(undefined);
}

export function chooseTool(next: string): void {
  letGo();
  kind.value = next;
  session.messages.say(`${tool.value.name}: ${tool.value.how}`);
}

export const setMarks = (marks: readonly Mark[], amends = false): void =>
  changeDraft({ ...sketch.value, marks }, amends);

export function take(mark: Mark, typed: number[] = [], hasStep = false): void {
  hand.value = { mark, typed, hasStep };
  isNextGroup.value = false;
  session.messages.announce(
    `${sayMark(mark, sideOf(sketch.value))}: ${mark.squares.length} squares. ${mark.numbers.join(" ")}`,
  );
}

/** Adds a clue or replaces `old`, and takes it in hand. The keys of one number make one undo step. */
export function put(mark: Mark, old?: Mark, typed: number[] = []): void {
  const { marks } = sketch.value;
  const at = old ? marks.indexOf(old) : marks.length;
  const amends = typed.length > 1 && hand.value?.hasStep === true;
  setMarks(old ? marks.with(at, mark) : [...marks, mark], amends);
  take(sketch.value.marks[at], typed, amends || sketch.value.marks !== marks);
}

export function remove(mark: Mark | undefined): void {
  if (mark) setMarks(sketch.value.marks.filter((each) => each !== mark));
  else session.messages.say("There is no clue on this square.");
}

export function nextGroup(): void {
  isNextGroup.value = true;
  session.messages.say("Drag over the next group, or tap its squares.");
}

export function awaitSecond(square: number): void {
  hand.value = undefined;
  anchor.value = square;
}

/** How many keys the number of a clue can have. */
const mostKeys = ({ squares }: Mark): number =>
  tool.value.takes === "digits" ? 4 : String(squares.length * sideOf(sketch.value)).length;

function setNumber(mark: Mark, typed: number[]): void {
  const isList = tool.value.takes === "digits" || typed.length === 0;
  put({ ...mark, numbers: isList ? typed : [Number(typed.join(""))] }, mark, typed);
  const shown = draft.value;
  if (!shown?.obstacle || typed.length === 0 || typed.length === mostKeys(mark)) return;
  const { obstacle } = shown;
  session.messages.say(`${sayMark(mark, sideOf(sketch.value))}: ${typed.join("")}…`);
  setTimeout(() => draft.value === shown && session.messages.say(obstacle), TYPING_MS);
}

/** Adds a key to the number of the clue in hand. A key too many starts the number again. */
export function type(key: number): void {
  const [mark, before] = [held.value, hand.value?.typed ?? []];
  if (!mark || !tool.value.takes) session.messages.say(tool.value.how);
  else setNumber(mark, before.length < mostKeys(mark) ? [...before, key] : [key]);
}

/** Takes the last key off a clue's number, and leaves the clue. */
export function typeBack(mark: Mark): void {
  const keys = tool.value.takes === "digits" ? mark.numbers : [...mark.numbers.join("")].map(Number);
  if (keys.length > 0) setNumber(mark, keys.slice(0, -1));
  else session.messages.say(`${sayMark(mark, sideOf(sketch.value))} has no number. Erase removes the clue.`);
}

/** A number that is being typed goes first, and its clue only after that. */
export function eraseClue(mark: Mark | undefined): void {
  if (mark && mark === held.value && !unfinished.value) setNumber(mark, []);
  else remove(mark);
}
