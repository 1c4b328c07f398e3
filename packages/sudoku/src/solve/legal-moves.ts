import type { Board } from "../model/board.js";
import { narrowed } from "../model/constraint.js";
import { bitOf, digitsOf } from "../model/digits.js";
import { type Candidate, type Square, squareAt } from "../model/grid.js";
import { lockedCandidates } from "./techniques/locked.js";
import { Position } from "./techniques/position.js";
import { hiddenSingles } from "./techniques/singles.js";
import { candidatesIn } from "./techniques/step.js";

/** What can be played on a board. */
export interface Survey {
  /** The digits that each square can take, by its peers and its clues, row by row. A filled square has none. */
  readonly legalMoves: readonly (readonly number[])[];
  /** The empty squares with exactly one legal move. */
  readonly constrained: readonly Candidate[];
  /** The empty squares with none. */
  readonly dead: readonly Square[];
}

/** Choices for a survey. */
export interface SurveyOptions {
  /** Also reason by locked candidates and hidden singles. */
  readonly smart?: boolean;
}

export function survey(board: Board, { smart = false }: SurveyOptions): Survey {
  const position = new Position(board);
  if (!position.grid.isClassic) dropClashes(position);
  const legalMoves = (smart ? smartMasks(position) : position.candidates).map(digitsOf);
  const empty = legalMoves.flatMap((digits, index) =>
    position.values[index] ? [] : { square: squareAt(position.grid, index), digits },
  );
  return {
    legalMoves,
    constrained: empty
      .filter(({ digits }) => digits.length === 1)
      .map(({ square, digits }) => ({ ...square, digit: digits[0] })),
    dead: empty.filter(({ digits }) => digits.length === 0).map(({ square }) => square),
  };
}

/** Takes out each digit that the digits placed so far leave a clue no room for. */
function dropClashes(position: Position): void {
  const { grid, values } = position;
  for (const constraint of grid.constraints) {
    const { squares } = constraint;
    const left = narrowed(
      constraint,
      squares.map((square) => (values[square] ? bitOf(values[square]) : grid.allDigits)),
    );
    position.apply({
      placements: [],
      eliminations: squares.flatMap((square, at) => candidatesIn(position, [square], ~left[at])),
    });
  }
}

/** Places nothing, so that the moves shown follow from the board as it stands and do not solve it. */
function smartMasks(position: Position): number[] {
  for (;;) {
    const [step] = lockedCandidates(position);
    if (!step) break;
    position.apply(step);
  }
  const masks = [...position.candidates];
  for (const { placements } of hiddenSingles(position)) {
    for (const { row, column, digit } of placements) masks[row * position.grid.size + column] &= bitOf(digit);
  }
  return masks;
}
