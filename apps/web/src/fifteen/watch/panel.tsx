import type { Signal } from "@preact/signals";
import { ALGORITHMS } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { Select } from "../../shared/ui/controls.js";
import { isPlaying, Speed, Stepper } from "../../shared/ui/stepper.js";
import { session } from "../session.js";
import { ChartSheet } from "./chart.js";
import { startComparing } from "./comparison.js";
import { algorithm, heuristic, heuristics, run, step, wantedHeuristic } from "./run.js";
import { NAMES } from "./words.js";

const choose =
  <T,>(choice: Signal<T>) =>
  (value: T): void => {
    choice.value = value;
    isPlaying.value = false;
    session.messages.clear();
  };

export function Panel({ onLeave }: { onLeave: () => void }): JSX.Element {
  const { step: count, report, taken, waiting } = run.value.moment.value;
  const isGuided = (taken ?? waiting[0]).f !== undefined;
  return (
    <>
      <div class="pair even">
        <Select
          label="Search"
          choices={ALGORITHMS}
          name={(name) => NAMES[name]}
          value={algorithm.value}
          onChange={choose(algorithm)}
        />
        {isGuided && (
          <Select
            label="Heuristic"
            choices={heuristics.value}
            name={(name) => NAMES[name]}
            value={heuristic.value}
            onChange={choose(wantedHeuristic)}
          />
        )}
      </div>
      <Stepper step={step} count={count} canGoOn={!report} takesFocus />
      <div class="watch-actions">
        <Speed />
        <button type="button" class="button" onClick={startComparing}>
          Compare
        </button>
        <button type="button" class="button" onClick={onLeave}>
          Done
        </button>
      </div>
      <ChartSheet />
    </>
  );
}
