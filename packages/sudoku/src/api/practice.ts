import { nameValue, type OptionTable, readOptions, refuse } from "@puzzlestack/stack/puzzle";
import * as judging from "../generate/practice/judge.js";
import { type Exercise, practice as makeExercise, type PracticeOptions } from "../generate/practice/practice.js";
import { SudokuError } from "../model/error.js";
import { type Candidate, gridOf, indexOf, squareName } from "../model/grid.js";

const PRACTICE_OPTIONS: OptionTable<PracticeOptions> = {
  technique: { type: "text" },
  seed: { type: "other" },
};
const ANSWER_FIELDS: OptionTable<judging.Answer> = { eliminations: { type: "other" }, placements: { type: "other" } };

/** A position in which a technique is the next useful step. It is one of a small stock, transformed at random. */
export function practice(options: PracticeOptions): Exercise {
  return makeExercise(readOptions(options, PRACTICE_OPTIONS, SudokuError));
}

function checkMarks({ candidates }: Exercise, name: string, marks: readonly Candidate[] = []): void {
  if (!Array.isArray(marks)) refuse(name, "a list of { row, column, digit }", marks, SudokuError);
  for (const mark of marks) {
    if (!candidates[indexOf(gridOf(9), mark)].includes(mark.digit))
      throw new SudokuError("bad-option", `${squareName(mark)} has no candidate ${nameValue(mark.digit)}.`);
  }
}

/** Tells which of a player's marks are right, true for another reason or wrong, and which are missed. */
export function judge(exercise: Exercise, answer: judging.Answer): judging.Judgement {
  if (![exercise?.candidates, exercise?.solution, exercise?.steps].every((list) => Array.isArray(list) && list.length))
    throw new SudokuError("bad-option", `an exercise is what practice() gives, not ${nameValue(exercise)}.`);
  // A whole step is an answer too. With both lists there, no other field can be a slip for one.
  const checked = answer?.eliminations && answer.placements ? answer : readOptions(answer, ANSWER_FIELDS, SudokuError);
  for (const name of ["eliminations", "placements"] as const) checkMarks(exercise, name, checked[name]);
  return judging.judge(exercise, checked);
}
