// What a setter asks of a puzzle that is not finished. Each goes by the rules alone, and its searches are bounded.
import { checkIn } from "@puzzlestack/stack/puzzle";
import { Board } from "../../model/board.js";
import { bitOf, digitsOf } from "../../model/digits.js";
import { SudokuError } from "../../model/error.js";
import { type Candidate, candidateAt, type Grid, type Square, squareAt } from "../../model/grid.js";
import { CLUE_RULES } from "../../model/rules/list.js";
import type { Clue } from "../../model/variant.js";
import type { Outcome, Stoppable } from "../outcome.js";
import type { Tally } from "../plain.js";
import { search } from "../search.js";
import { solve } from "../solve.js";
import { nestedStep } from "../techniques/chains/nested/steps.js";
import { takeSteps } from "../techniques/ladder.js";
import { nextStep } from "../techniques/next-step.js";
import { Position } from "../techniques/position.js";
import { hasTellingMarks } from "./canonical.js";
import { redundantGivens } from "./redundant.js";

/** The position in which hints have no step left. */
export interface HintsEnd {
  readonly status: Outcome["status"];
  /** The digits row by row, the givens among them, with 0 for a square that stays empty. */
  readonly values: readonly number[];
  /** For each square that stays empty, the digits that no hint rules out. */
  readonly candidates: readonly (readonly number[])[];
}

/** What a puzzle could lose, each alone, and keep its one solution. There is nothing unless it is "unique". */
export interface SpareClues {
  readonly status: Outcome["status"];
  readonly givens: readonly Square[];
  /** Marks on single squares, such as "odd", are judged and listed one by one. */
  readonly clues: readonly Clue[];
  /** Unless so, some searches took too long, and there may be more. */
  readonly exact: boolean;
}

/** The givens of which any one would leave one solution. There are none unless the puzzle has "multiple". */
export interface DecidingGivens {
  readonly status: Outcome["status"];
  readonly givens: readonly Candidate[];
  /** Unless so, some searches took too long, and there may be more. */
  readonly exact: boolean;
}

/** The work that one search may take, and all together. A round is the milliseconds between two calls of `onWork`. */
const MOST_ROUNDS = { each: 300, all: 5000 };
const GIVEN_UP = new Error("the search has used its rounds.");

/** Searches that share one allowance of work. It is counted, not timed, so an answer is the same on any machine. */
class BoundedSearches {
  isExact = true;
  #rounds = 0;
  readonly #options: Stoppable;

  constructor(options: Stoppable) {
    this.#options = options;
  }

  /** Gives nothing if it would take too long. */
  run(grid: Grid, masks: readonly number[], limit: number): Tally | undefined {
    const last = Math.min(this.#rounds + MOST_ROUNDS.each, MOST_ROUNDS.all);
    const onWork = (): void => {
      checkIn(this.#options, SudokuError);
      if (++this.#rounds > last) throw GIVEN_UP;
    };
    try {
      onWork();
      return search(grid, masks, limit, onWork);
    } catch (error) {
      if (error !== GIVEN_UP) throw error;
      this.isExact = false;
      return undefined;
    }
  }
}

export function hintsEnd(board: Board, options: Stoppable): HintsEnd {
  const { status } = solve(board, options);
  const position = new Position(board, status === "unique");
  if (status !== "none")
    takeSteps(position, { ...options, next: () => nextStep(position) ?? nestedStep(position, options) });
  return { status, values: position.values, candidates: position.candidates.map(digitsOf) };
}

const marksOf = (clue: Clue): Clue[] =>
  CLUE_RULES.get(clue.kind)?.shape === "square" ? clue.squares.map((each) => ({ ...clue, squares: [each] })) : [clue];

export function spareClues(board: Board, options: Stoppable): SpareClues {
  const outcome = solve(board, options);
  if (outcome.status !== "unique") return { status: outcome.status, givens: [], clues: [], exact: true };
  const { grid, values, variant } = board;
  const searches = new BoundedSearches(options);
  // Marks that only echo the givens would go on saying what a removed one did.
  const marks = hasTellingMarks(board) ? board.marks : undefined;
  const givens = redundantGivens(grid, values, (masks) => searches.run(grid, masks, 1)?.count !== 0, marks);
  const all = variant?.clues.flatMap(marksOf) ?? [];
  const clues = all.filter((_, at) => {
    const without = new Board(values, marks, undefined, variant && { ...variant, clues: all.toSpliced(at, 1) });
    const tally = searches.run(without.grid, without.masks(), 2);
    // Where all dots are given, a missing one is a clue too, and may lead to another solution.
    return tally?.count === 1 && tally.solution === outcome.solution;
  });
  return { status: "unique", givens: givens.map((square) => squareAt(grid, square)), clues, exact: searches.isExact };
}

export function decidingGivens(board: Board, options: Stoppable): DecidingGivens {
  const { status } = solve(board, options);
  if (status !== "multiple") return { status, givens: [], exact: true };
  const [{ grid }, masks, searches] = [board, board.masks(), new BoundedSearches(options)];
  // A candidate that two known solutions share needs no search.
  const [known, once, twice] = [new Set<string>(), masks.map(() => 0), masks.map(() => 0)];
  const note = (solution: string): void => {
    if (known.has(solution)) return;
    known.add(solution);
    for (const square of masks.keys()) {
      const bit = bitOf(Number.parseInt(solution[square], 17));
      twice[square] |= once[square] & bit;
      once[square] |= bit;
    }
  };
  const givens = masks.flatMap((mask, square) =>
    digitsOf(board.values[square] ? 0 : mask).flatMap((digit) => {
      const tally = twice[square] & bitOf(digit) ? undefined : searches.run(grid, masks.with(square, bitOf(digit)), 2);
      if (tally?.solution) note(tally.solution);
      return tally?.count === 1 ? candidateAt(grid, square, digit) : [];
    }),
  );
  return { status, givens, exact: searches.isExact };
}
