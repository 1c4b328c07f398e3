import { checkChoice } from "@puzzlestack/stack/puzzle";
import { SudokuError } from "./error.js";
import type { Candidate, Size } from "./grid.js";

/** One thing that a player does. */
export type Move =
  /** Writes a digit, or erases with 0. `tidy` also takes that digit out of the peers' notes, for as long as it stands. */
  | (Candidate & { readonly kind: "enter"; readonly tidy?: boolean })
  /** Adds a note, or removes it if it is there. */
  | (Candidate & { readonly kind: "note" })
  /** Gives each empty square without notes its legal moves as notes. */
  | { readonly kind: "fill-notes" }
  /** Takes a hint's step. Eliminations leave `position` and the notes, which a square without any first gets from its legal moves. */
  | { readonly kind: "step"; readonly placements: readonly Candidate[]; readonly eliminations: readonly Candidate[] };

const KINDS: readonly Move["kind"][] = ["enter", "note", "fill-notes", "step"];

/** Refuses what is no move at all. Whether a move is legal is for the game to say. */
export function checkMove(move: Move, size: Size): void {
  checkChoice("a move's kind", move?.kind, KINDS, SudokuError);
  if (move.kind !== "step") return;
  const hasDigit = (gone: Candidate): boolean => Number.isInteger(gone?.digit) && gone.digit >= 1 && gone.digit <= size;
  if (Array.isArray(move.placements) && Array.isArray(move.eliminations) && move.eliminations.every(hasDigit)) return;
  throw new SudokuError("bad-option", "a step has placements and eliminations, each a list of { row, column, digit }.");
}
