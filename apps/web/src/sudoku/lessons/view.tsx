import type { Technique } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { chosen, Segments } from "../../shared/ui/controls.js";
import { ARROWS, isTyping, stepWithin, useWindowEvent } from "../../shared/ui/events.js";
import { PracticeBoard } from "./board.js";
import { IDEAS } from "./ideas.js";
import * as state from "./state.js";
import { Verdict } from "./verdict.js";

const { round, selected, markKind, remark } = state;
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Check while there is something to check, and otherwise a new position. */
const advance = (now: state.Round): Promise<void> =>
  now.isExample || now.judgement ? state.deal(false) : state.check(now);

function handleKey(event: KeyboardEvent): void {
  if (!round.value || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  const { key, target } = event;
  const way = ARROWS[key];
  if (way) selected.value = selected.value ? stepWithin(selected.value, way, 9, 9) : { row: 0, column: 0 };
  else if (/^[1-9]$/.test(key)) state.toggle(Number(key));
  else if (key.toLowerCase() === "p") markKind.value = markKind.value === "placement" ? "elimination" : "placement";
  else if (key === "Enter" && !(target instanceof HTMLButtonElement)) void advance(round.value);
  else return;
  event.preventDefault();
}

function Marking({ now: { exercise, marks } }: { now: state.Round }): JSX.Element {
  const square = selected.value;
  return (
    <>
      <Segments
        label="Mark"
        choices={["elimination", "placement"] as const}
        name={(kind) => (kind === "placement" ? "Place" : "Remove")}
        {...chosen(markKind)}
      />
      <fieldset class="pad" aria-label="Candidates">
        {DIGITS.map((digit) => (
          <button
            type="button"
            key={digit}
            aria-disabled={!square || !exercise.candidates[square.row * 9 + square.column].includes(digit)}
            aria-pressed={marks.some((mark) => square && state.isSame(mark, { ...square, digit }))}
            onClick={() => state.toggle(digit)}
          >
            {digit}
          </button>
        ))}
      </fieldset>
    </>
  );
}

function Telling({ now: { exercise, isExample, judgement } }: { now: state.Round }): JSX.Element {
  const [step] = exercise.steps;
  if (judgement) return <Verdict judgement={judgement} />;
  if (!isExample) {
    const task = step.placements.length > 0 ? "the digit that it places" : "each candidate that it removes";
    return <p>{remark.value || `Find the step, and mark ${task}: choose a square, then a digit.`}</p>;
  }
  const lesson = IDEAS[exercise.technique] ?? "";
  return (
    <>
      <p>{lesson}</p>
      {/\bsees?\b/.test(lesson) && <small>A square sees the others of its row, column and region.</small>}
      <p>
        <b>Here:</b> {step.text}
      </p>
    </>
  );
}

function Buttons({ now }: { now: state.Round }): JSX.Element {
  const isMarking = !now.isExample && !now.judgement;
  const giveClue = (): void => {
    remark.value = now.exercise.steps[0].where;
  };
  return (
    <div class="practice-buttons">
      <button type="button" class="button" onClick={() => state.deal(true)}>
        {now.isExample ? "Another example" : "Lesson"}
      </button>
      {isMarking && (
        <button type="button" class="button" onClick={giveClue}>
          Where?
        </button>
      )}
      <button type="button" class="button primary" onClick={() => advance(now)}>
        {now.isExample ? "Try one" : !isMarking ? "Next" : now.marks.length > 0 ? "Check" : "Show me"}
      </button>
    </div>
  );
}

export function TechniqueLesson({ technique }: { technique: Technique }): JSX.Element {
  const now = round.value;
  useWindowEvent("keydown", handleKey);
  useEffect(() => {
    void state.study(technique);
    return state.stopWorker;
  }, []);
  if (!now) return <p class="practice">{remark.value || "Loading…"}</p>;
  const isMarking = !now.isExample && !now.judgement;
  return (
    <div class="practice">
      <div class="practice-stage">
        <PracticeBoard round={now} />
      </div>
      <div class="practice-words" role="status">
        {!isMarking && remark.value && <p class="fault">{remark.value}</p>}
        <Telling now={now} />
      </div>
      <div class="practice-controls">
        {isMarking && <Marking now={now} />}
        <Buttons now={now} />
      </div>
    </div>
  );
}
