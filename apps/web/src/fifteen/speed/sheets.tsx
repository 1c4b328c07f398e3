// The speed solver's part of More, and the two sheets behind it, which load when first opened.
import type { JSX } from "preact";
import { bound, chosen, Group, Select, Switch } from "../../shared/ui/controls.js";
import { onDemand } from "../../shared/ui/on-demand.js";
import { Action, Sheet, sheet } from "../../shared/ui/sheet.js";
import { COLOURINGS, colouring, isAnimated, movesByHover, showsTimes } from "./settings.js";
import { readSolves } from "./solves.js";

const history = onDemand("The history", () => import("./history.js"));
const solution = onDemand("The solution", () => import("./solution.js"));

export async function showHistory(): Promise<void> {
  readSolves();
  if (await history.load()) sheet.value = "history";
}

async function showSolution(): Promise<void> {
  if (await solution.load()) sheet.value = "solution";
}

export function SpeedChoices(): JSX.Element {
  return (
    <Group title="Speed solving">
      <Switch label="Times and averages" {...bound(showsTimes)} />
      <Switch label="Move by hover" {...bound(movesByHover)} />
      <Switch label="Animation" {...bound(isAnimated)} />
      <Select
        label="Colours"
        choices={COLOURINGS}
        name={(choice) => (choice === "none" ? "Plain" : `By ${choice}`)}
        {...chosen(colouring)}
      />
      <div class="actions">
        <Action label="History" onClick={showHistory} />
        <Action label="Copy or replay" onClick={showSolution} />
      </div>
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
