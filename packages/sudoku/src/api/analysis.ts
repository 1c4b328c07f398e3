// A setter's checks of a puzzle.
import { checkIn, PROGRESS_OPTIONS, readOptions } from "@puzzlestack/stack/puzzle";
import { type Symmetry, symmetriesOf } from "../generate/symmetry.js";
import { SudokuError } from "../model/error.js";
import { type Square, squareAt } from "../model/grid.js";
import { formOf, hasTellingMarks } from "../solve/analysis/canonical.js";
import { redundantGivens } from "../solve/analysis/redundant.js";
import type { DecidingGivens, HintsEnd, SpareClues } from "../solve/analysis/setting.js";
import * as setting from "../solve/analysis/setting.js";
import type { Stoppable } from "../solve/outcome.js";
import { search } from "../solve/search.js";
import { solveAsSet } from "../solve/solve.js";
import { type PuzzleInput, toGivens } from "./input.js";

/** What a setter wants to know of a puzzle. */
export interface Analysis {
  /** Whether it has one solution, several or none. */
  readonly status: "unique" | "multiple" | "none";
  /** The number of given digits. */
  readonly clues: number;
  /** Whether it needs every given digit. `null` unless it has one solution. */
  readonly minimal: boolean | null;
  /** The givens that it could lose, each alone. `null` unless it has one solution. */
  readonly redundant: readonly Square[] | null;
  /** The first of `symmetries`, or "none". */
  readonly symmetry: Symmetry;
  /** Each symmetry that the places of its givens have. */
  readonly symmetries: readonly Symmetry[];
  /** As {@link canonical} gives it. */
  readonly canonical: string | null;
  /** Why `canonical` is `null`, if it is. */
  readonly reason?: string;
}

/**
 * The least line among a puzzle's equivalents, with blanks as dots that sort first. Two puzzles have the same one just
 * when renaming digits, reordering bands, stacks and the lines in them, and transposing turn one into the other.
 * `null` for a puzzle with rules or pencil marks, and for a nearly full 16x16; {@link analyse} tells why.
 */
export function canonical(puzzle: PuzzleInput): string | null {
  return formOf(toGivens(puzzle)).canonical;
}

/** Counts a puzzle's givens, and finds those that it can do without, their symmetry and its canonical form. */
export function analyse(puzzle: PuzzleInput, options?: Stoppable): Analysis {
  const [board, checked] = [toGivens(puzzle), readOptions(options, PROGRESS_OPTIONS, SudokuError)];
  const { grid, values } = board;
  const { status } = solveAsSet(board, checked);
  const onWork = (): void => checkIn(checked, SudokuError);
  const isSolvable = (masks: readonly number[]): boolean => {
    onWork();
    return search(grid, masks, 1, onWork).count > 0;
  };
  // Marks that only echo the givens would go on saying what a removed one did.
  const marks = hasTellingMarks(board) ? board.marks : undefined;
  const redundant = status === "unique" ? redundantGivens(grid, values, isSolvable, marks) : null;
  const symmetries = symmetriesOf(values.map(Boolean));
  return {
    status,
    clues: values.filter(Boolean).length,
    minimal: redundant && redundant.length === 0,
    redundant: redundant?.map((square) => squareAt(grid, square)) ?? null,
    symmetry: symmetries[0] ?? "none",
    symmetries,
    ...formOf(board),
  };
}

/** Takes every step that hints have, and gives the position in which they stop. It goes by the rules alone. */
export function hintsEnd(puzzle: PuzzleInput, options?: Stoppable): HintsEnd {
  return setting.hintsEnd(toGivens(puzzle), readOptions(options, PROGRESS_OPTIONS, SudokuError));
}

/** Finds the givens and the drawn clues that a puzzle can do without. It goes by the rules alone. */
export function spareClues(puzzle: PuzzleInput, options?: Stoppable): SpareClues {
  return setting.spareClues(toGivens(puzzle), readOptions(options, PROGRESS_OPTIONS, SudokuError));
}

/** Finds each given that alone would make a puzzle's solution unique. It goes by the rules alone. */
export function decidingGivens(puzzle: PuzzleInput, options?: Stoppable): DecidingGivens {
  return setting.decidingGivens(toGivens(puzzle), readOptions(options, PROGRESS_OPTIONS, SudokuError));
}
