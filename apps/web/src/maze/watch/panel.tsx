import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { OtherDrafts } from "../../shared/dialogs/other-drafts.js";
import { Select, Switch } from "../../shared/ui/controls.js";
import { dismiss } from "../../shared/ui/notices.js";
import { Sheet, sheet, show as showSheet } from "../../shared/ui/sheet.js";
import { plural } from "../../shared/ui/words.js";
import { RunControls, Speed } from "../../shared/watch/controls.js";
import { brush, chooseBrush, clearCosts } from "./brush.js";
import { COSTS, countOf, type Painted, painted, paintings } from "./costs.js";
import { choose, hasDiagonals, isOfSquares, NAMES, routing, run, show, shows, takesCosts } from "./run.js";

function setDiagonals(isOn: boolean): void {
  hasDiagonals.value = isOn;
  run.rewind();
}

const describe = (costs: Painted): string =>
  `${plural(countOf(costs), "cell")} at cost ${[...new Set(Object.values(costs))].sort().join(", ")}`;

function takeUp({ key }: { key: string }): void {
  sheet.value = undefined;
  dismiss("game");
  run.rewind();
  paintings.value.open(key);
}

function OtherCosts(): JSX.Element {
  return (
    <>
      {paintings.value.others.length > 0 && (
        <button type="button" class="button" aria-haspopup="dialog" onClick={showSheet("drafts")}>
          Other costs
        </button>
      )}
      <Sheet name="drafts" title="Other costs for this maze">
        <OtherDrafts drafts={paintings.value} describe={describe} onOpen={takeUp} />
      </Sheet>
    </>
  );
}

function Terrain(): JSX.Element {
  const isBare = countOf(painted()) === 0;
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
          <OtherCosts />
        </>
      )}
    </div>
  );
}

export function Panel(): JSX.Element {
  useLayoutEffect(() => paintings.value.refresh(), [paintings.value]);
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
      <RunControls run={run} />
    </>
  );
}
