import { digitsOf } from "../../model/digits.js";
import { type Candidate, candidateAt, type Square, squareAt, type Unit } from "../../model/grid.js";
import { baseRating, type Technique } from "./names.js";
import type { Position } from "./position.js";

/** An inference between two candidates. Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false. */
export interface Link {
  readonly from: Candidate;
  readonly to: Candidate;
  readonly strong: boolean;
}

/** One deduction, with all that is needed to show it. */
export interface Step {
  readonly technique: Technique;
  /** Its difficulty on the Explainer scale. */
  readonly rating: number;
  readonly placements: readonly Candidate[];
  readonly eliminations: readonly Candidate[];
  /** Where to look, without giving the step away. */
  readonly where: string;
  /** The reasoning, for this very position. */
  readonly text: string;
  /** The units, squares, candidates and links that the reasoning rests on. */
  readonly units: readonly Unit[];
  readonly squares: readonly Square[];
  readonly candidates: readonly Candidate[];
  readonly links: readonly Link[];
}

/** Yields the steps of one kind that a position allows, easiest first. */
export type Finder = (position: Position) => Iterable<Step>;

/** A step as a finder writes it, with units and squares as indices. */
export interface Draft extends Pick<Step, "technique" | "where" | "text"> {
  /** The technique's base rating unless given. */
  readonly rating?: number;
  readonly placements?: readonly Candidate[];
  readonly eliminations?: readonly Candidate[];
  readonly units?: readonly number[];
  readonly squares?: readonly number[];
  readonly candidates?: readonly Candidate[];
  readonly links?: readonly Link[];
}

export function makeStep({ grid }: Position, draft: Draft): Step {
  return {
    technique: draft.technique,
    rating: Math.round((draft.rating ?? baseRating(draft.technique)) * 10) / 10,
    placements: draft.placements ?? [],
    eliminations: draft.eliminations ?? [],
    where: draft.where,
    text: draft.text,
    units: (draft.units ?? [])
      .map((unit) => grid.units[unit])
      .flatMap((unit) => (unit.kind === "extra" ? [] : { kind: unit.kind, index: unit.index })),
    squares: (draft.squares ?? []).map((square) => squareAt(grid, square)),
    candidates: draft.candidates ?? [],
    links: draft.links ?? [],
  };
}

/** A step that is put into words only if it is wanted. `gain` is how many candidates it removes. */
export interface Find {
  readonly rating: number;
  readonly gain: number;
  readonly describe: () => Step;
}

export function* easiestFirst(finds: readonly Find[]): Generator<Step> {
  const order = (one: Find, other: Find): number =>
    Math.round(10 * (one.rating - other.rating)) || other.gain - one.gain;
  for (const { describe } of finds.toSorted(order)) yield describe();
}

/** The candidates of some squares that are among `digits`, a mask. */
export function candidatesIn({ grid, candidates }: Position, squares: readonly number[], digits: number): Candidate[] {
  const found: Candidate[] = [];
  for (const square of squares) {
    if (candidates[square] & digits)
      for (const digit of digitsOf(candidates[square] & digits)) found.push(candidateAt(grid, square, digit));
  }
  return found;
}
