import { type Candidate, gridOf, indexOf } from "../../model/grid.js";
import type { Step } from "../../solve/techniques/step.js";
import type { Exercise } from "./practice.js";

/** What a player has marked. */
export interface Answer {
  readonly eliminations?: readonly Candidate[];
  readonly placements?: readonly Candidate[];
}

/** One elimination or placement, and what is to be said of it. */
export interface JudgedMark extends Candidate {
  readonly kind: "elimination" | "placement";
  /** "other" is true, but follows from none of the exercise's steps. "missed" is left unmarked. */
  readonly verdict: "right" | "missed" | "other" | "wrong";
}

/** How an answer fared. */
export interface Judgement {
  /** "right": a whole step. "partly": some of one. "missed": nothing of any. "wrong": some mark is false. */
  readonly status: "right" | "partly" | "missed" | "wrong";
  /** The step that the answer comes nearest to. Only its marks count as missed. */
  readonly step: Step;
  readonly marks: readonly JudgedMark[];
}

type Mark = Omit<JudgedMark, "verdict">;

const isSameSquare = (one: Candidate, other: Candidate): boolean =>
  one.row === other.row && one.column === other.column;
const isAmong = (some: readonly Candidate[], one: Candidate): boolean =>
  some.some((other) => isSameSquare(one, other) && one.digit === other.digit);

function marksOf({ eliminations = [], placements = [] }: Answer): Mark[] {
  const named = (some: readonly Candidate[], kind: Mark["kind"]): Mark[] =>
    some
      .filter((one, index) => !isAmong(some.slice(0, index), one))
      .map(({ row, column, digit }) => ({ row, column, digit, kind }));
  return [...named(placements, "placement"), ...named(eliminations, "elimination")];
}

export function judge({ candidates, solution, steps }: Exercise, answer: Answer): Judgement {
  const at = (mark: Mark): number => indexOf(gridOf(9), mark);
  // To place a digit and to remove the rest of its square say the same.
  const implies = ({ eliminations = [], placements = [] }: Answer, mark: Mark): boolean =>
    mark.kind === "elimination"
      ? isAmong(eliminations, mark) || placements.some((one) => isSameSquare(one, mark) && one.digit !== mark.digit)
      : isAmong(placements, mark) ||
        (candidates[at(mark)].length > 1 &&
          candidates[at(mark)].every((digit) => digit === mark.digit || isAmong(eliminations, { ...mark, digit })));
  const verdictOf = (mark: Mark): JudgedMark["verdict"] => {
    if ((solution[at(mark)] === mark.digit) !== (mark.kind === "placement")) return "wrong";
    return steps.some((step) => implies(step, mark)) ? "right" : "other";
  };
  const made = marksOf(answer).map((mark) => ({ ...mark, verdict: verdictOf(mark) }));
  const [{ step, missed, hits }] = steps
    .map((step) => ({
      step,
      // The eliminations that lead to a placement need no marking.
      missed: marksOf(step.placements.length > 0 ? { placements: step.placements } : step).filter(
        (mark) => !implies(answer, mark),
      ),
      hits: made.filter((mark) => mark.verdict === "right" && implies(step, mark)).length,
    }))
    .sort((one, other) => other.hits - one.hits || (one.hits && one.missed.length - other.missed.length));
  const isWrong = made.some(({ verdict }) => verdict === "wrong");
  return {
    status: isWrong ? "wrong" : hits === 0 ? "missed" : missed.length > 0 ? "partly" : "right",
    step,
    marks: [...made, ...missed.map((mark) => ({ ...mark, verdict: "missed" as const }))],
  };
}
