import { symbolOf } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { Tool } from "../shared/ui/controls.js";
import { Playback } from "../shared/ui/playback.js";
import { check, endWalk, giveHint, hint, isWalking, mustUndo, stepWalk, walk } from "./assist.js";
import { Copies } from "./copies.js";
import { clearDraft, draft, endDraft, playDraft } from "./draft.js";
import { isNoting, shownBoard, write } from "./input.js";

function Pad(): JSX.Element {
  const { size, values } = shownBoard();
  return (
    <fieldset class="pad" aria-label="Digits" data-size={size} data-noting={isNoting.value && !draft.value}>
      {Array.from({ length: size }, (_, index) => {
        const left = Math.max(0, size - values.filter((digit) => digit === index + 1).length);
        return (
          <button
            type="button"
            key={index}
            aria-label={`${symbolOf(index + 1)}, ${left} left`}
            data-done={left === 0}
            onClick={() => write(index + 1)}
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
  const {
    hint: { status },
    stage,
  } = hint.value;
  if (status === "mistake") return stage < 3 ? "Show me" : mustUndo(hint.value.hint) ? "Undo to there" : "Erase it";
  return ["Which technique?", "Show the step", "Take the step"][stage - 1];
}

export function Panel(): JSX.Element {
  if (walk.value && !draft.value) {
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
  const toggleNotes = (): void => {
    isNoting.value = !isNoting.value;
  };
  return (
    <>
      {!draft.value && <Copies />}
      <Pad />
      <div class="tools">
        {draft.value ? (
          <Tool icon="undo" label="Clear" onClick={clearDraft} />
        ) : (
          <Tool icon="pencil" label="Notes" isPressed={isNoting.value} onClick={toggleNotes} />
        )}
        <Tool icon="erase" label="Erase" onClick={() => write(0)} />
        {draft.value ? (
          <>
            <Tool icon="close" label="Leave" onClick={endDraft} />
            <Tool
              icon="play"
              label="Play it"
              isOff={!draft.value.rating || draft.value.rating.status === "none"}
              onClick={playDraft}
            />
          </>
        ) : nextStage ? (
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
