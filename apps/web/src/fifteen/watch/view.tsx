import type { Signal } from "@preact/signals";
import { ALGORITHMS } from "@puzzlestack/fifteen";
import type { JSX } from "preact";
import { Select } from "../../shared/ui/controls.js";
import { RunControls, Speed } from "../../shared/watch/controls.js";
import type { View } from "../../shared/watch/watch.js";
import { watch } from "../session.js";
import { Board } from "./board.js";
import { ChartSheet } from "./chart.js";
import { startComparing } from "./comparison.js";
import { algorithm, heuristic, heuristics, run, wantedHeuristic } from "./run.js";
import { NAMES } from "./words.js";

const choose =
  <T,>(choice: Signal<T>) =>
  (value: T): void => {
    choice.value = value;
    run.rewind();
  };

function Panel(): JSX.Element {
  const [replay] = run.steppers;
  const isGuided = (replay.last ?? replay.waiting(1)[0]).f !== undefined;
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
      <RunControls run={run} takesFocus />
      <div class="watch-actions">
        <Speed />
        <button type="button" class="button" onClick={startComparing}>
          Compare
        </button>
        <button type="button" class="button" onClick={watch.close}>
          Done
        </button>
      </div>
      <ChartSheet />
    </>
  );
}

export const view = (): View => ({
  Board,
  Panel,
  aside: "Watching a search",
  tip: "Each step takes the next position and adds its moves. g is moves made, h a guess at those left, and f the score.",
});
