import type { Square } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { LessonProps } from "../../shared/ui/lesson.js";
import { isAt } from "../board/step-marks.js";
import { CANDIDATES, RULES, type Task, Tasks } from "./basics.js";
import { LessonBoard, LessonPad, type Look, useLessonKeys } from "./board.js";

/** The lessons that are under way. */
const begun = new Map<string, Tasks>();

function lookOf(tasks: Tasks, square: Square): Look {
  const { task, found, refusal } = tasks;
  const isHere = (other: Square | undefined): boolean => other !== undefined && isAt(other, square);
  const digits = found.filter(isHere).map(({ digit }) => digit);
  const given = task.board.at(square);
  return {
    digit: given || (task.isNoting ? 0 : (digits[0] ?? 0)),
    notes: digits.map((digit) => ({ digit, role: "noted" })),
    styles: {
      given: given > 0,
      unit: task.units?.some((unit) => task.board.squaresOf(unit).some(isHere)),
      spot: isHere(tasks.square),
      clash: isHere(refusal.value?.square),
    },
  };
}

function TasksLesson({ name, onward, all }: LessonProps & { all: readonly Task[] }): JSX.Element {
  const tasks = begun.get(name) ?? new Tasks(name, all);
  begun.set(name, tasks);
  const { task, isSolved, isLast, selected, refusal } = tasks;
  const index = tasks.index.value;
  const pad = { size: task.board.size, press: (digit: number) => tasks.press(digit) };
  useLessonKeys(pad, selected);
  // A lesson that was finished begins afresh the next time.
  useEffect(() => () => void (tasks.isLast && tasks.isSolved && begun.delete(name)), []);
  return (
    <div class="practice">
      <LessonBoard board={task.board} lookOf={(square) => lookOf(tasks, square)} selected={selected} />
      <div class="practice-words" role="status">
        <p>{(isSolved && task.praise) || task.text}</p>
        {refusal.value && <p class="fault">{refusal.value.text}</p>}
      </div>
      <div class="practice-controls">
        {task.praise && <LessonPad {...pad} isOff={() => isSolved} />}
        <div class="practice-buttons">
          <button
            type="button"
            class="button"
            aria-disabled={index === 0}
            onClick={() => index > 0 && tasks.goTo(index - 1)}
          >
            Back
          </button>
          <span>
            {index + 1} of {all.length}
          </span>
          {isLast && isSolved ? (
            onward
          ) : (
            <button
              type="button"
              class="button primary"
              aria-disabled={!isSolved}
              onClick={() => isSolved && tasks.goTo(index + 1)}
            >
              Go on
            </button>
          )}
        </div>
      </div>
    </div>
  );
}

export const RulesLesson = (props: LessonProps): JSX.Element => <TasksLesson {...props} all={RULES} />;
export const CandidatesLesson = (props: LessonProps): JSX.Element => <TasksLesson {...props} all={CANDIDATES} />;
