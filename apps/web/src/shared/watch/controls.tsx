// The controls that every watched search or generator has.
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { chosen, Select } from "../ui/controls.js";
import { ARROWS } from "../ui/events.js";
import { Playback } from "../ui/playback.js";
import { isPlaying, type Run } from "./run.js";

const SPEEDS = [2, 8, 40, 200, 2000, 30_000];
const speed = signal(40);

/** Steps by the left and right arrows. `step` goes backwards for a negative count. */
export const steppingKeys =
  (step: (count: number) => void) =>
  ({ key }: KeyboardEvent): boolean => {
    if (ARROWS[key] !== "left" && ARROWS[key] !== "right") return false;
    isPlaying.value = false;
    step(ARROWS[key] === "right" ? 1 : -1);
    return true;
  };

export const Speed = (): JSX.Element => (
  <Select label="Speed" choices={SPEEDS} name={(rate) => `${rate.toLocaleString("en")}/s`} {...chosen(speed)} />
);

interface RunControlsProps {
  readonly run: Pick<Run<never>, "position" | "isDone" | "step" | "rewind" | "halt">;
  readonly takesFocus?: boolean;
  readonly children?: ComponentChildren;
}

export function RunControls({ run, takesFocus, children }: RunControlsProps): JSX.Element {
  // A link's step may be hours away, and nobody waits for it once the controls are gone.
  useLayoutEffect(() => run.halt, [run]);
  return (
    <Playback
      isPlaying={isPlaying}
      stepsPerSecond={speed.value}
      step={run.step}
      canGoBack={run.position > 0}
      canGoOn={!run.isDone}
      takesFocus={takesFocus}
    >
      <span>Step {run.position.toLocaleString("en")}</span>
      <button type="button" class="button" onClick={run.rewind}>
        Rewind
      </button>
      {children}
    </Playback>
  );
}
