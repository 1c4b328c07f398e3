import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { chosen, Select, Switch } from "../../shared/ui/controls.js";
import { Playback } from "../../shared/ui/playback.js";
import { brush, chooseBrush, clearCosts } from "./brush.js";
import { COSTS, painted } from "./costs.js";
import {
  choose,
  hasDiagonals,
  interrupt,
  isOfSquares,
  isPlaying,
  NAMES,
  routing,
  run,
  show,
  shows,
  step,
  stepByHand,
  takesCosts,
} from "./run.js";

const SPEEDS = [2, 8, 40, 200, 2000, 30_000];
const speed = signal(40);

function setDiagonals(isOn: boolean): void {
  hasDiagonals.value = isOn;
  interrupt();
}

function Terrain(): JSX.Element {
  const isBare = Object.keys(painted()).length === 0;
  return (
    <div class="terrain">
      {isOfSquares.value && <Switch label="Diagonals" isOn={hasDiagonals.value} onChange={setDiagonals} />}
      {takesCosts.value && (
        <>
          <Select
            label="Paint"
            choices={[0, ...COSTS]}
            name={(cost) => (cost ? `Cost ${cost}` : "Off")}
            value={brush.value}
            onChange={chooseBrush}
          />
          <button
            type="button"
            class="button"
            aria-label="Clear costs"
            aria-disabled={isBare}
            onClick={isBare ? undefined : clearCosts}
          >
            Clear
          </button>
        </>
      )}
    </div>
  );
}

export function Panel(): JSX.Element {
  const { runners, steps } = run.value;
  const { count } = steps.value;
  return (
    <>
      <div class="pair">
        <Select
          label="Solver"
          choices={shows.value}
          name={(name) => NAMES[name]}
          value={show.value}
          onChange={choose}
        />
        <Select label="Speed" choices={SPEEDS} name={(rate) => `${rate.toLocaleString("en")}/s`} {...chosen(speed)} />
      </div>
      {routing.value && <Terrain />}
      <Playback
        isPlaying={isPlaying}
        stepsPerSecond={speed.value}
        step={step}
        canGoBack={count > 0}
        canGoOn={runners.some(({ replay }) => !replay.outcome)}
      >
        <span>Step {count.toLocaleString("en")}</span>
        <button type="button" class="button" onClick={() => stepByHand(-count)}>
          Rewind
        </button>
      </Playback>
    </>
  );
}
