// The speed solver's settings, and its two sheets, which load when first opened.
import type { JSX } from "preact";
import { bound, chosen, Group, Select, Switch } from "../../shared/ui/controls.js";
import { onDemand } from "../../shared/ui/on-demand.js";
import { Sheet, sheet } from "../../shared/ui/sheet.js";
import { COLOURINGS, colouring, isAnimated, movesByHover, showsTimes } from "./settings.js";

const history = onDemand("The history", () => import("./history.js"));
const solution = onDemand("The solution", () => import("./solution.js"));

export async function showHistory(): Promise<void> {
  if (await history.load()) sheet.value = "history";
}

export async function showSolution(): Promise<void> {
  if (await solution.load()) sheet.value = "solution";
}

export function SpeedSettings(): JSX.Element {
  return (
    <Group title="Speed solving">
      <Switch
        label="Times and averages"
        note="Shows your latest times and averages beside the board."
        {...bound(showsTimes)}
      />
      <Switch label="Move by hover" note="The blank follows the pointer, with no click." {...bound(movesByHover)} />
      <Switch label="Animation" note="Tiles slide to their places. Without it, they jump." {...bound(isAnimated)} />
      <Select
        label="Colours"
        choices={COLOURINGS}
        name={(choice) => (choice === "none" ? "Plain" : `By ${choice}`)}
        {...chosen(colouring)}
      />
    </Group>
  );
}

export function SpeedSheets(): JSX.Element {
  const [History, Solution] = [history.parts.value?.History, solution.parts.value?.Solution];
  return (
    <>
      <Sheet name="history" title="History">
        {History && <History />}
      </Sheet>
      <Sheet name="solution" title="Copy or replay moves">
        {Solution && <Solution />}
      </Sheet>
    </>
  );
}
