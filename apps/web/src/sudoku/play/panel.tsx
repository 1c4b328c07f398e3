import { symbolOf } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { Tool } from "../../shared/ui/controls.js";
import { Playback } from "../../shared/ui/playback.js";
import { shownNotes } from "../board/small-digits.js";
import { draft } from "../editor/draft.js";
import { EditorTools } from "../editor.js";
import { expert } from "../expert.js";
import { session } from "../session.js";
import { showAllSteps } from "../study.js";
import { check, endWalk, giveHint, hasSums, hint, isWalking, showsSums, stepWalk, toggleSums, walk } from "./assist.js";
import { Copies } from "./copies.js";
import { correctionOf } from "./correction.js";
import { isNoting, selected, shownBoard } from "./input.js";
import { isHeld, isMarking, press } from "./keypad.js";

function Pad(): JSX.Element {
  const { size, values } = shownBoard();
  const noted = selected.value ? shownNotes(selected.value) : [];
  const rows = size > 9 ? 2 : 1;
  return (
    <fieldset
      class="pad"
      aria-label="Digits"
      style={{ "--keys-a-row": Math.ceil(size / rows) }}
      data-size={size}
      data-rows={rows}
      data-noting={isMarking()}
    >
      {Array.from({ length: size }, (_, index) => {
        const left = Math.max(0, size - values.filter((digit) => digit === index + 1).length);
        return (
          <button
            type="button"
            key={index}
            aria-label={`${symbolOf(index + 1)}, ${left} left`}
            aria-pressed={isHeld(index + 1)}
            data-done={left === 0}
            data-noted={noted.includes(index + 1)}
            onClick={() => press(index + 1)}
          >
            {symbolOf(index + 1)} <small>{left || "✓"}</small>
          </button>
        );
      })}
    </fieldset>
  );
}

function nextStageLabel(): string | undefined {
  if (!hint.value) return undefined;
  const { hint: found, stage } = hint.value;
  if (found.status === "mistake") return stage < 3 ? "Show me" : correctionOf(session.game, found).label;
  return ["Which technique?", "Show the step", "Take the step"][stage - 1];
}

export function Panel(): JSX.Element {
  if (draft.value)
    return (
      <>
        <Pad />
        <EditorTools />
      </>
    );
  if (walk.value) {
    const {
      made,
      explanation: { steps },
    } = walk.value;
    return (
      <Playback
        isPlaying={isWalking}
        stepsPerSecond={0.5}
        step={stepWalk}
        canGoBack={made > 0}
        canGoOn={made < steps.length}
        takesFocus
      >
        <span>
          {Math.min(made + 1, steps.length)} of {steps.length}
        </span>
        <button type="button" class="button" onClick={endWalk}>
          Done
        </button>
      </Playback>
    );
  }
  const nextStage = nextStageLabel();
  const parts = expert.value;
  const toggleNotes = (): void => {
    isNoting.value = !isNoting.value;
  };
  return (
    <>
      <Copies />
      {parts && <parts.Modes />}
      {parts?.mode.value === "colour" ? <parts.ColourPad /> : <Pad />}
      <div class={parts ? "tools expert" : "tools"}>
        {parts ? (
          <parts.SelectTool />
        ) : (
          <Tool icon="pencil" label="Notes" isPressed={isNoting.value} onClick={toggleNotes} />
        )}
        <Tool icon="erase" label="Erase" isPressed={isHeld(0)} onClick={() => press(0)} />
        {!nextStage && hasSums() && (
          <Tool icon="sum" label="Sums" isPressed={showsSums.value === true} onClick={toggleSums} />
        )}
        {!nextStage && parts && <Tool icon="steps" label="Steps" onClick={showAllSteps} />}
        {nextStage ? (
          <button type="button" class="button primary" onClick={giveHint}>
            {nextStage}
          </button>
        ) : (
          <Tool icon="check" label="Check" onClick={check} />
        )}
      </div>
    </>
  );
}
