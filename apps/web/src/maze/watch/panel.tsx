import type { JSX } from "preact";
import { Select, Switch } from "../../shared/ui/controls.js";
import { RunControls, Speed } from "../../shared/watch/controls.js";
import { CostControls, PAINTING_TIP } from "../play/costs.js";
import { session } from "../session.js";
import { choose, hasBrush, hasDiagonals, isOfSquares, NAMES, routing, run, show, shows, takesCosts } from "./run.js";

function setDiagonals(isOn: boolean): void {
  hasDiagonals.value = isOn;
  run.rewind();
}

function setBrush(isOn: boolean): void {
  hasBrush.value = isOn;
  run.rewind();
  if (isOn) session.messages.show({ text: PAINTING_TIP });
}

export function Panel(): JSX.Element {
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
      {routing.value && (
        <div class="terrain">
          {isOfSquares.value && <Switch label="Diagonals" isOn={hasDiagonals.value} onChange={setDiagonals} />}
          {takesCosts.value && <CostControls isOn={hasBrush.value} onSwitch={setBrush} />}
        </div>
      )}
      <RunControls run={run} />
    </>
  );
}
