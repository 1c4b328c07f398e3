// The chosen tool, the clue in hand, and the typing of its number.
import { computed, signal } from "@preact/signals";
import { changeDraft, draft, sketch } from "../draft.js";
import { type Mark, sayMark, sideOf } from "../draft-sketch.js";
import { session } from "../session.js";
import { pickRegion } from "./regions.js";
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

export function letGo(): void {
  hand.value = undefined;
  anchor.value = undefined;
  pickRegion(undefined);
}

export function chooseTool(next: string): void {
  letGo();
  kind.value = next;
  session.messages.say(`${tool.value.name}: ${tool.value.how}`);
}

export const setMarks = (marks: Mark[], amends = false): void => changeDraft({ ...sketch.value, marks }, amends);

export function take(mark: Mark, typed: number[] = [], hasStep = false): void {
  hand.value = { mark, typed, hasStep };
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

export function awaitSecond(square: number): void {
  hand.value = undefined;
  anchor.value = square;
}

/** Adds a key to the number of the clue in hand. A key too many starts the number again. */
export function type(key: number): void {
  const [mark, side, { takes }] = [held.value, sideOf(sketch.value), tool.value];
  if (!mark || !takes) {
    session.messages.say(tool.value.how);
    return;
  }
  const most = takes === "digits" ? 4 : String(mark.squares.length * side).length;
  const before = hand.value?.typed ?? [];
  const typed = before.length < most ? [...before, key] : [key];
  put({ ...mark, numbers: takes === "digits" ? typed : [Number(typed.join(""))] }, mark, typed);
  const shown = draft.value;
  if (!shown?.obstacle || typed.length === most) return;
  const { obstacle } = shown;
  session.messages.say(`${sayMark(mark, side)}: ${typed.join("")}…`);
  setTimeout(() => draft.value === shown && session.messages.say(obstacle), TYPING_MS);
}
