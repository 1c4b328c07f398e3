import type { JSX } from "preact";
import { Select, Switch } from "../../shared/ui/controls.js";
import { Speed, Stepper } from "../../shared/ui/stepper.js";
import { brush, chooseBrush, clearCosts } from "./brush.js";
import { COSTS, painted } from "./costs.js";
import {
  choose,
  hasDiagonals,
  interrupt,
  isOfSquares,
  NAMES,
  routing,
  run,
  show,
  shows,
  step,
  takesCosts,
} from "./run.js";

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
  return (
    <>
      <div class="pair">
        <Select
          label="Solver"
          choices={[...shows.value, "making" as const]}
          name={(name) => (name === "making" ? "Making a maze" : NAMES[name])}
          value={show.value}
          onChange={choose}
        />
        <Speed />
      </div>
      {routing.value && <Terrain />}
      <Stepper step={step} count={steps.value.count} canGoOn={runners.some(({ replay }) => !replay.outcome)} />
    </>
  );
}
