import type { JSX } from "preact";
import { Select, Switch } from "../../shared/ui/controls.js";
import { RunControls, Speed } from "../../shared/watch/controls.js";
import { Notes } from "../../shared/watch/notes.js";
import type { Tutor } from "../../shared/watch/tutor.js";
import { CostControls, PAINTING_TIP } from "../play/costs.js";
import { session } from "../session.js";
import {
  algorithmOf,
  choose,
  hasBrush,
  hasDiagonals,
  isOfSquares,
  maze,
  NAMES,
  nameOf,
  routing,
  run,
  show,
  shows,
  takesCosts,
} from "./run.js";
import { listingOf, questionOf, type Solver } from "./solver-tutor.js";

function setDiagonals(isOn: boolean): void {
  hasDiagonals.value = isOn;
  run.rewind();
}

function setBrush(isOn: boolean): void {
  hasBrush.value = isOn;
  run.rewind();
  if (isOn) session.messages.show({ text: PAINTING_TIP });
}

const TUTOR: Tutor<Solver> = {
  listingOf: (solver) => listingOf(solver, algorithmOf(solver), maze.value),
  questionOf: (solver) => questionOf(solver, algorithmOf(solver), maze.value),
};

const link = (): Record<string, string | undefined> => ({
  puzzle: session.rules.share(session.game),
  watch: show.value,
  diagonals: routing.value && hasDiagonals.value && isOfSquares.value ? "on" : undefined,
});

export function Panel(): JSX.Element {
  return (
    <>
      <Notes run={run} tutor={TUTOR} nameOf={nameOf} link={link} />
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
