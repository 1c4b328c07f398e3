// What a digit and Erase do to the chosen squares, in each mode.
import { type Game, type GroupMove, type Square, symbolOf } from "@puzzlestack/sudoku";
import { plural, sayPlace } from "../../shared/ui/words.js";
import { shownNotes } from "../board/small-digits.js";
import { playWithNotes } from "../play/assist.js";
import { markAids, writeInGame } from "../play/input.js";
import { session } from "../session.js";
import { tidiesNotes } from "../settings.js";
import { COLOURS, type Mode, mode, sought, WRITING_MODES, type WritingMode } from "./modes.js";
import { selection } from "./selection.js";

const KINDS: Record<WritingMode, GroupMove["kind"]> = {
  digit: "enter-many",
  corner: "corner",
  centre: "note-many",
  colour: "colour",
};

/** What the player has put in a square in one mode. */
function contentOf(game: Game, square: Square, layer: WritingMode): number[] {
  if (layer === "colour") return game.colours(square);
  if (layer === "corner") return game.cornerMarks(square);
  if (layer === "centre") return shownNotes(square);
  return game.board.at(square) > game.seen.at(square) ? [game.board.at(square)] : [];
}

function describe(game: Game, squares: readonly Square[], layer: WritingMode, digit: number): string {
  const sayAll = (all: readonly Square[]): string =>
    all.length === 1 ? sayPlace(all[0]) : plural(all.length, "square");
  const name = layer === "digit" || layer === "colour" ? layer : `${layer} mark`;
  if (digit === 0) return `Erased the ${name}s of ${sayAll(squares)}.`;
  const what = `${name} ${layer === "colour" ? COLOURS[digit - 1] : symbolOf(digit)}`;
  const holders = squares.filter((square) => contentOf(game, square, layer).includes(digit));
  return holders.length > 0 ? `The ${what} is in ${sayAll(holders)}.` : `Removed the ${what}.`;
}

function write(squares: readonly Square[], layer: WritingMode, digit: number): void {
  // One digit or note is the plain board's move, and is announced as one.
  if (squares.length === 1 && (layer === "digit" || layer === "centre")) {
    writeInGame(squares[0], digit, layer === "centre");
    return;
  }
  // Erasing an empty square clears its notes.
  const kind = KINDS[layer === "centre" && digit === 0 ? "digit" : layer];
  markAids();
  playWithNotes(
    (game) => game.move({ kind, squares, digit, ...(kind === "enter-many" && { tidy: tidiesNotes.value }) }),
    (game) => describe(game, squares, layer, digit),
  );
}

/** Takes off one layer: the mode's own if the squares have any of it, or else the first that they have. */
function erase(first: WritingMode): void {
  for (const layer of [first, ...WRITING_MODES]) {
    const squares = selection.value.filter((square) => contentOf(session.game, square, layer).length > 0);
    if (squares.length === 0) continue;
    write(squares, layer, 0);
    return;
  }
}

function find(digit: number): void {
  sought.value = digit === 0 || digit === sought.value ? undefined : digit;
  session.messages.announce(sought.value ? `Every ${symbolOf(digit)} is highlighted.` : "No digit is highlighted.");
}

/** 0 erases. */
export function press(digit: number, as: Mode = mode.value): void {
  if (as === "find") find(digit);
  else if (selection.value.length === 0) session.messages.say("Choose a square first.");
  else if (digit === 0) erase(as);
  else write(selection.value, as, digit);
}
