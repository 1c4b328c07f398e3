// The selected square, and what the keys and the pad do with it.
import { computed, signal } from "@preact/signals";
import { type Board, type Move, type Square, symbolOf } from "@puzzlestack/sudoku";
import { ARROWS, stepWithin } from "../../shared/ui/events.js";
import { sayPlace } from "../../shared/ui/words.js";
import { draft, writeInDraft } from "../editor/draft.js";
import { squareAt } from "../editor/sketch.js";
import { session } from "../session.js";
import { fillsNotes, showsConstrained, showsLegalMoves, tidiesNotes } from "../settings.js";
import { hasSums, playWithNotes, toggleSums, walk } from "./assist.js";

export const shownBoard = (): Board => draft.value?.board ?? (walk.value?.game ?? session.game).board;
export const isNoting = signal(false);

const picked = session.until<Square>("game");
export const selected = computed((): Square | undefined =>
  picked.value && Math.max(picked.value.row, picked.value.column) < shownBoard().size ? picked.value : undefined,
);
export const select = (square: Square): void => {
  picked.value = square;
};

/** A move made with an aid on show counts as helped. */
export function markAids(): void {
  if (showsLegalMoves.value || showsConstrained.value) session.markAssisted();
}

export function writeInGame(square: Square, digit: number, asNote: boolean): void {
  markAids();
  const move: Move =
    asNote && digit ? { kind: "note", ...square, digit } : { kind: "enter", ...square, digit, tidy: tidiesNotes.value };
  playWithNotes(
    (game) => game.move(move),
    (game) => {
      if (move.kind === "note") return `Notes: ${game.notes(square).map(symbolOf).join(" ") || "none"}.`;
      const clashes = game.board.clashes().some(({ row, column }) => row === square.row && column === square.column);
      return digit
        ? `${symbolOf(digit)} in ${sayPlace(square)}.${clashes ? " It clashes." : ""}`
        : `Erased ${sayPlace(square)}.`;
    },
  );
}

/** Moves the selection along the reading order, as far as the grid goes. */
function advance(from: Square, by: 1 | -1): Square {
  const { size } = shownBoard();
  const index = Math.max(0, Math.min(size * size - 1, from.row * size + from.column + by));
  const next = squareAt(index, size);
  select(next);
  return next;
}

/** Givens are typed as a line of text is, from the top left. 0 leaves a blank. */
export function typeGiven(digit: number): void {
  const square = selected.value ?? { row: 0, column: 0 };
  writeInDraft(square, digit);
  advance(square, 1);
}

function handleDraftKey(event: KeyboardEvent): boolean {
  const [{ key, target }, typed, square] = [event, digitOfKey(event), selected.value];
  const isOnButton = target instanceof Element && target.matches("button, summary");
  if (typed && typed.digit <= shownBoard().size) typeGiven(typed.digit);
  else if (key === "." || (key === " " && !isOnButton)) typeGiven(0);
  else if (key === "Backspace" && square && shownBoard().at(square) === 0) writeInDraft(advance(square, -1), 0);
  else return false;
  return true;
}

/** Writes a digit or a note in the selected square. 0 erases. */
export function write(digit: number, asNote = isNoting.value): void {
  if (!selected.value) session.messages.say("Choose a square first.");
  else if (draft.value) writeInDraft(selected.value, digit);
  else if (!walk.value) writeInGame(selected.value, digit, asNote);
}

/** Shift does not count on layouts that need it for the digit itself. */
export function digitOfKey({
  key,
  code,
  shiftKey,
  ctrlKey,
}: KeyboardEvent): { digit: number; isShifted: boolean } | undefined {
  const isNumeral = /^\d$/.test(key);
  const symbol = ((shiftKey || ctrlKey) && !isNumeral && /^Digit([1-9])$/.exec(code)?.[1]) || key;
  return /^[\da-g]$/i.test(symbol)
    ? { digit: Number.parseInt(symbol, 17), isShifted: shiftKey && !isNumeral }
    : undefined;
}

export function handleKey(event: KeyboardEvent, erase: (digit: 0) => void = write): boolean {
  if (draft.value && handleDraftKey(event)) return true;
  const [{ key }, { size }, typed] = [event, shownBoard(), digitOfKey(event)];
  if (ARROWS[key]) select(selected.value ? stepWithin(selected.value, ARROWS[key], size, size) : { row: 0, column: 0 });
  else if (typed && typed.digit <= size) write(typed.digit, isNoting.value || typed.isShifted);
  else if (key === "Backspace" || key === "Delete" || key === ".") erase(0);
  else if (key.toLowerCase() === "n") isNoting.value = !isNoting.value;
  else if (key.toLowerCase() === "s" && !draft.value && !walk.value && hasSums()) toggleSums();
  else return false;
  return true;
}

export function setFillsNotes(isOn: boolean): void {
  fillsNotes.value = isOn;
  if (isOn && !session.game.isWon)
    session.play(
      (game) => game.move({ kind: "fill-notes" }),
      () => "Notes filled in.",
    );
}
