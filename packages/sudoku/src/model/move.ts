import { checkChoice } from "@puzzlestack/stack/puzzle";
import { SudokuError } from "./error.js";
import type { Candidate, Square } from "./grid.js";

/** One thing that a player does. */
export type Move = SingleMove | GroupMove;

/** A move in one square, or one that names no squares. */
export type SingleMove =
  /** Writes a digit, or erases with 0. `tidy` also takes that digit out of the peers' notes, for as long as it stands. */
  | (Candidate & { readonly kind: "enter"; readonly tidy?: boolean })
  /** Adds a note, or removes it if it is there. */
  | (Candidate & { readonly kind: "note" })
  /** Gives each empty square without notes its legal moves as notes. */
  | { readonly kind: "fill-notes" }
  /** Takes a hint's step. Eliminations leave `position` and the notes, which a square without any first gets from its legal moves. */
  | { readonly kind: "step"; readonly placements: readonly Candidate[]; readonly eliminations: readonly Candidate[] };

/**
 * One thing done to any number of squares, as one turn. Squares that cannot take it, such as givens, are passed over.
 * A mark or colour is added to the squares that lack it, or removed if none does.
 */
export type GroupMove = { readonly squares: readonly Square[]; readonly digit: number } & (
  | { readonly kind: "enter-many"; readonly tidy?: boolean }
  | { readonly kind: "note-many" }
  /** Corner marks, which no hint reads. 0 clears them. */
  | { readonly kind: "corner" }
  /** `digit` is the colour's number, from 1 to 9 at any size. 0 clears the colours. */
  | { readonly kind: "colour" }
);

/** A move, or one square's share of a {@link GroupMove}. */
export type Act = SingleMove | (Candidate & { readonly kind: "corner" }) | (Candidate & { readonly kind: "colour" });

export const COLOUR_COUNT = 9;

const KINDS: readonly string[] = ["enter", "note", "fill-notes", "step"] satisfies SingleMove["kind"][];
const GROUP_KINDS: readonly string[] = ["enter-many", "note-many", "corner", "colour"] satisfies GroupMove["kind"][];

export const isGroupMove = (move: Move): move is GroupMove => GROUP_KINDS.includes(move.kind);

export function actOn({ row, column }: Square, move: GroupMove): Act {
  const at = { row, column, digit: move.digit };
  if (move.kind === "enter-many") return { ...at, kind: "enter", tidy: move.tidy };
  return { ...at, kind: move.kind === "note-many" ? "note" : move.kind };
}

/** Refuses what is no move at all. Whether a move is legal is for the game to say. */
export function checkMove(move: Move, size: number): void {
  checkChoice("a move's kind", move?.kind, [...KINDS, ...GROUP_KINDS], SudokuError);
  if (isGroupMove(move) && !Array.isArray(move.squares))
    throw new SudokuError("bad-option", `a move of kind ${move.kind} has squares, a list of { row, column }.`);
  if (move.kind !== "step") return;
  const hasDigit = (gone: Candidate): boolean => Number.isInteger(gone?.digit) && gone.digit >= 1 && gone.digit <= size;
  if (Array.isArray(move.placements) && Array.isArray(move.eliminations) && move.eliminations.every(hasDigit)) return;
  throw new SudokuError("bad-option", "a step has placements and eliminations, each a list of { row, column, digit }.");
}
