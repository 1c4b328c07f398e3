// The controls that every watched search or generator has.
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { chosen, Select } from "./controls.js";
import { ARROWS } from "./events.js";
import { Playback } from "./playback.js";

/** Takes so many steps, backwards if the number is negative. */
type Stepping = (count: number) => void;

const SPEEDS = [2, 8, 40, 200, 2000, 30_000];
const speed = signal(40);
export const isPlaying = signal(false);

function stepByHand(step: Stepping, count: number): void {
  isPlaying.value = false;
  step(count);
}

export const steppingKeys =
  (step: Stepping) =>
  ({ key }: KeyboardEvent): boolean => {
    const count = ARROWS[key] === "right" ? 1 : ARROWS[key] === "left" ? -1 : 0;
    if (count !== 0) stepByHand(step, count);
    return count !== 0;
  };

export const Speed = (): JSX.Element => (
  <Select label="Speed" choices={SPEEDS} name={(rate) => `${rate.toLocaleString("en")}/s`} {...chosen(speed)} />
);

interface StepperProps {
  readonly step: Stepping;
  readonly count: number;
  readonly canGoOn: boolean;
  readonly takesFocus?: boolean;
  readonly children?: ComponentChildren;
}

export function Stepper({ step, count, children, ...rest }: StepperProps): JSX.Element {
  return (
    <Playback isPlaying={isPlaying} stepsPerSecond={speed.value} step={step} canGoBack={count > 0} {...rest}>
      <span>Step {count.toLocaleString("en")}</span>
      <button type="button" class="button" onClick={() => stepByHand(step, -Infinity)}>
        Rewind
      </button>
      {children}
    </Playback>
  );
}
