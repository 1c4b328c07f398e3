// What the keypad does. A key writes in the chosen squares or, digit first, is held for each square that is then tapped.
import { batch } from "@preact/signals";
import { symbolOf } from "@puzzlestack/sudoku";
import { draft } from "../editor/draft.js";
import { expert } from "../expert.js";
import { session } from "../session.js";
import { isDigitFirst } from "../settings.js";
import { walk } from "./assist.js";
import { isNoting, selected, shownBoard, typeGiven, write } from "./input.js";

/** 0 is the eraser. */
const held = session.until<number>("game");

/** The editor moves on by itself, and the expert board's colours and Find have no digit to hold. */
const holdsDigits = (): boolean =>
  isDigitFirst.value && !draft.value && !walk.value && !["colour", "find"].includes(expert.value?.mode.value ?? "");

const writeInChosen = (digit: number): void => (expert.value?.press ?? write)(digit);

function hold(digit: number | undefined): void {
  batch(() => {
    held.value = digit;
    const task = digit ? `Holding ${symbolOf(digit)}. Choose its squares.` : "Choose the squares to erase.";
    session.messages.announce(digit === undefined ? "No digit is held." : task);
  });
}

/** Whether a digit is now written as a small mark. */
export function isMarking(): boolean {
  const mode = expert.value?.mode.value;
  return mode ? mode === "corner" || mode === "centre" : isNoting.value && !draft.value;
}

/** `undefined` where keys are not held. */
export const isHeld = (digit: number): boolean | undefined => (holdsDigits() ? held.value === digit : undefined);

export const litDigit = (): number | undefined => (holdsDigits() && held.value) || undefined;

export function press(digit: number): void {
  if (holdsDigits()) hold(held.value === digit ? undefined : digit);
  else if (draft.value && digit > 0) typeGiven(digit);
  else writeInChosen(digit);
}

/** For a tap on the board. A given hands over its digit, and a square that has the held digit gives it up. */
export function writeHeld(): void {
  const [square, digit] = [selected.value, held.value];
  if (!holdsDigits() || !square) return;
  const given = session.game.seen.at(square);
  if (given > 0) hold(given);
  else if (digit !== undefined) writeInChosen(!isMarking() && shownBoard().at(square) === digit ? 0 : digit);
}
