import { digitsOf } from "../../model/digits.js";
import { type Candidate, candidateAt, type Square, squareAt, type Unit } from "../../model/grid.js";
import type { Level } from "../levels.js";
import type { Position } from "./position.js";
import { baseRating, type Technique } from "./table.js";
import { type Cover, type Witness, witnessOf } from "./witnesses.js";
import { speltOut } from "./words.js";

/** An inference between two candidates. Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false. */
export interface Link {
  readonly from: Candidate;
  readonly to: Candidate;
  readonly strong: boolean;
}

/** A part of a forcing chain's argument that can be read and drawn alone: one case, or a chain inside another. */
export interface Branch {
  /** What it supposes and what it shows, in one line. */
  readonly title: string;
  /** Its reasoning, which takes the results of its own `branches` as shown. */
  readonly text: string;
  readonly candidates: readonly Candidate[];
  readonly links: readonly Link[];
  readonly branches: readonly Branch[];
}

/** One deduction, with all that is needed to show it. */
export interface Step {
  readonly technique: Technique;
  /** Its difficulty on the Explainer scale. In a puzzle with rules it is only a grade of our own, behind `level`. */
  readonly rating: number;
  /** Given in a puzzle with rules, to be shown in place of the rating. */
  readonly level?: Level;
  readonly placements: readonly Candidate[];
  readonly eliminations: readonly Candidate[];
  /** Where to look, without giving the step away, and with no name such as `r1c2`. */
  readonly where: string;
  /** The reasoning, for this very position. */
  readonly text: string;
  /** The units, squares, candidates and links that the reasoning rests on. Those of a diagonal or window are in `squares`. */
  readonly units: readonly Unit[];
  readonly squares: readonly Square[];
  readonly candidates: readonly Candidate[];
  readonly links: readonly Link[];
  /** For singles, locked candidates and hidden subsets: the fewest digits on the board that force the step. */
  readonly witnesses?: readonly Witness[];
  /** A colouring's candidates, in the order of the colours that its text names: blue, green, orange and purple. */
  readonly colours?: readonly (readonly Candidate[])[];
  /** The branches of a forcing chain that has several, or that has chains inside it. */
  readonly outline?: readonly Branch[];
}

/** Yields the steps of one kind that a position allows, easiest first. */
export type Finder = (position: Position) => Iterable<Step>;

/** A step as a finder writes it, with units and squares as indices. */
export interface Draft extends Pick<Step, "technique" | "where" | "text" | "colours" | "outline"> {
  /** The technique's base rating unless given. */
  readonly rating?: number;
  readonly placements?: readonly Candidate[];
  readonly eliminations?: readonly Candidate[];
  readonly units?: readonly number[];
  readonly squares?: readonly number[];
  readonly candidates?: readonly Candidate[];
  readonly links?: readonly Link[];
  readonly covers?: readonly Cover[];
}

type Changes = Pick<Draft, "rating" | "placements" | "eliminations">;
type Telling = Omit<Draft, "technique" | keyof Changes>;

const UNTOLD: Telling = { where: "", text: "" };

function assemble({ grid }: Position, technique: Technique, rating: number, changes: Changes, telling: Telling): Step {
  const units: Unit[] = [];
  let squares = telling.squares ?? [];
  for (const index of telling.units ?? []) {
    const unit = grid.units[index];
    if (unit.kind === "extra") squares = [...new Set([...squares, ...unit.squares])];
    else units.push({ kind: unit.kind, index: unit.index });
  }
  return {
    technique,
    rating: Math.round(rating * 10) / 10,
    placements: changes.placements ?? [],
    eliminations: changes.eliminations ?? [],
    where: speltOut(telling.where),
    text: telling.text,
    units,
    squares: squares.map((square) => squareAt(grid, square)),
    candidates: telling.candidates ?? [],
    links: telling.links ?? [],
    ...(telling.covers && { witnesses: telling.covers.map((cover) => witnessOf(grid, cover)) }),
    ...(telling.colours && { colours: telling.colours }),
    ...(telling.outline && { outline: telling.outline }),
  };
}

export const makeStep = (position: Position, draft: Draft): Step =>
  assemble(position, draft.technique, draft.rating ?? baseRating(draft.technique), draft, draft);

/** A step that is put into words unless the position is silent. Without a rating, it takes that of its method. */
export function tell(position: Position, technique: Technique, changes: Changes, describe: () => Telling): Step {
  return assemble(position, technique, changes.rating ?? 0, changes, position.isSilent ? UNTOLD : describe());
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
