// A technique's lesson: its idea with a worked example, and exercises.
import { Board, type Candidate, type Square, type Step, type Technique } from "@puzzlestack/sudoku";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { chosen, Segments } from "../../shared/ui/controls.js";
import { Background } from "../../shared/workers/background.js";
import { isAt, isSame, isWitness, roleInStep, ruledOutAt } from "../board/step-marks.js";
import { Named } from "../study/step-view.js";
import type { Api } from "../worker.js";
import { LessonBoard, LessonPad, type Look, type Note, useLessonKeys } from "./board.js";
import { IDEAS } from "./ideas.js";
import { Practice, type Round, type Solver } from "./practice.js";
import { VERDICTS, Verdict } from "./verdict.js";

/** Not the game's, which Cancel would stop. */
const worker = new Background<Api>("sudoku-worker");
const solver: Solver = {
  practice: (technique) => worker.call((api) => api.practice({ technique })),
  judge: (exercise, answer) => worker.call((api) => api.judge(exercise, answer)),
};
/** An exercise comes from the worker as plain data, so its board has no methods. */
const GRID = new Board(new Array<number>(81).fill(0));
const practices = new Map<Technique, Practice>();

/** What is on the board: an example with its step, or an exercise, whose step shows once it is judged. */
type Scene = Round & { readonly step: Step | undefined };

function sceneOf({ showsExample, example, round }: Practice): Scene | undefined {
  if (showsExample.value) return example.value && { exercise: example.value, marks: [], step: example.value.steps[0] };
  return round.value && { ...round.value, step: round.value.judgement?.step };
}

function noteOf({ step, marks, judgement }: Scene, note: Candidate): Note {
  const isNote = (other: Candidate): boolean => isSame(other, note);
  const judged = judgement?.marks.find(isNote);
  const kind = (judged ?? marks.find(isNote))?.kind;
  const role = kind ? (kind === "placement" ? "place" : "remove") : step && roleInStep(step, note);
  const facts = [role, judged && VERDICTS[judged.verdict]].filter(Boolean).join(": ");
  return { digit: note.digit, role, verdict: judged?.verdict, facts };
}

function lookOf(scene: Scene, hasCandidates: boolean, square: Square): Look {
  const { exercise, step, judgement } = scene;
  const { board, candidates } = exercise;
  const index = square.row * 9 + square.column;
  const isHere = (other: Square): boolean => isAt(other, square);
  const digit = board.values[index];
  const styles = {
    given: Boolean(board.givens?.values[index]),
    unit: step?.units.some((unit) => GRID.squaresOf(unit).some(isHere)),
    spot: step?.squares.some(isHere),
    witness: step && isWitness(step, square),
  };
  if (hasCandidates)
    return { digit, styles, notes: candidates[index].map((each) => noteOf(scene, { ...square, digit: each })) };
  const [placed, marked] = [step?.placements.find(isHere), judgement?.marks.find(isHere)];
  const wrong = !placed && marked?.verdict === "wrong";
  return {
    digit: (placed ?? marked)?.digit ?? digit,
    styles: {
      ...styles,
      given: digit > 0,
      wrong,
      "ruled-out": step && !placed && !marked && ruledOutAt(step, square).length > 0,
    },
  };
}

/** Explains the terms that these words use. */
function Terms({ text }: { text: string }): JSX.Element | null {
  const terms = [
    /\bsees?\b/.test(text) && "A square sees the others of its row, column and box.",
    /\br\dc\d/.test(text) && "r4c7 means row 4, column 7.",
  ].filter(Boolean);
  return terms.length > 0 ? <small>{terms.join(" ")}</small> : null;
}

function Words({ practice, scene }: { practice: Practice; scene: Scene }): JSX.Element {
  const { technique, hasCandidates, remark } = practice;
  const [step] = scene.exercise.steps;
  if (practice.isMarking) {
    const goal = step.placements.length > 0 ? "the digit that it places" : "each candidate that it removes";
    const task = hasCandidates ? `Find the ${technique}, and mark ${goal}` : `Find a ${technique}, and fill it in`;
    return <p>{remark.value || `${task}: choose a square, then a digit.`}</p>;
  }
  return (
    <>
      {remark.value && <p class="fault">{remark.value}</p>}
      {scene.judgement ? (
        <Verdict judgement={scene.judgement} />
      ) : (
        <>
          <p>{IDEAS[technique]}</p>
          <p>
            <b>Here:</b> <Named text={step.text} step={step} />
          </p>
          <Terms text={`${IDEAS[technique]} ${step.text}`} />
        </>
      )}
    </>
  );
}

function Marking({ practice, scene: { exercise, marks } }: { practice: Practice; scene: Scene }): JSX.Element {
  const square = practice.selected.value;
  const press = (digit: number): void => void practice.press(digit);
  if (!practice.hasCandidates) return <LessonPad size={9} press={press} />;
  return (
    <>
      <Segments
        label="Mark"
        choices={["elimination", "placement"] as const}
        name={(kind) => (kind === "placement" ? "Place" : "Remove")}
        {...chosen(practice.markKind)}
      />
      <LessonPad
        size={9}
        press={press}
        isOff={(digit) => !square || !exercise.candidates[square.row * 9 + square.column].includes(digit)}
        isPressed={(digit) => marks.some((mark) => square && isSame(mark, { ...square, digit }))}
      />
    </>
  );
}

/** The buttons' labels and what they do. The last is the main one. */
function choicesOf(practice: Practice, { exercise, marks, judgement }: Scene): [string, () => unknown][] {
  const toLesson: [string, () => unknown] = ["Lesson", () => practice.showExample()];
  const toExercise = (): unknown => practice.showExercise();
  if (practice.showsExample.value)
    return [
      ["Another example", () => practice.dealExample()],
      [practice.isUnderWay ? "Back to exercise" : "Try one", toExercise],
    ];
  if (judgement) return [toLesson, ["Another", toExercise]];
  const giveClue = (): void => {
    practice.remark.value = exercise.steps[0].where;
  };
  return [toLesson, ["Where?", giveClue], [marks.length > 0 ? "Check" : "Show me", () => practice.check()]];
}

export function TechniqueLesson({
  technique,
  onward,
}: {
  technique: Technique;
  onward: ComponentChildren;
}): JSX.Element {
  const practice = practices.get(technique) ?? new Practice(technique, solver);
  practices.set(technique, practice);
  const { selected, markKind, hasCandidates } = practice;
  const swapKind = (): void => {
    if (hasCandidates) markKind.value = markKind.value === "placement" ? "elimination" : "placement";
  };
  useLessonKeys({ size: 9, press: (digit) => void practice.press(digit) }, selected, { p: swapKind });
  useEffect(() => {
    if (!practice.example.value) void practice.dealExample();
    return () => worker.stop();
  }, []);
  const scene = sceneOf(practice);
  if (!scene) return <p role="status">{practice.remark.value}</p>;
  const isRight = scene.judgement?.status === "right";
  return (
    <div class="practice">
      <LessonBoard
        board={GRID}
        lookOf={(square) => lookOf(scene, hasCandidates, square)}
        selected={selected}
        step={scene.step}
      />
      <div class="practice-words" role="status">
        <Words practice={practice} scene={scene} />
      </div>
      <div class="practice-controls">
        {practice.isMarking && <Marking practice={practice} scene={scene} />}
        <div class="practice-buttons">
          {choicesOf(practice, scene).map(([label, act], index, { length }) => (
            <button
              type="button"
              // The main button keeps the focus as its label changes.
              key={index === length - 1 ? "main" : index}
              class={index === length - 1 && !isRight ? "button primary" : "button"}
              onClick={act}
            >
              {label}
            </button>
          ))}
          {isRight && onward}
        </div>
      </div>
    </div>
  );
}
