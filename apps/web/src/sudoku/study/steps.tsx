// Every step of the position, by technique. One that is chosen becomes the hint.
import type { Step } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { Group } from "../../shared/ui/controls.js";
import { sheet } from "../../shared/ui/sheet.js";
import { capitalised, plural } from "../../shared/ui/words.js";
import { isSmart, reveal, withStepView } from "../play/assist.js";
import { session, worker } from "../session.js";
import type { Listing } from "../solver.js";
import { sayEffect } from "./step-words.js";

/** It is kept, so that a player can look at one step after another without waiting. */
const listing = session.until<Listing & { smart: boolean; chosen?: Step }>("move");

const WHY_NONE: Record<Listing["status"], string> = {
  none: "This puzzle has no solution.",
  mistake: "There is a mistake on the board. A hint will point it out.",
  multiple: "No step is left, since this puzzle has several solutions.",
  unique: "No step is left.",
};

export async function listSteps(): Promise<void> {
  const [saved, smart] = [session.game.toJSON(), isSmart()];
  if (listing.value?.smart === smart) return;
  await session.work.run(
    "Finding the steps",
    (onProgress) => withStepView(worker.call((api) => api.steps(saved, { smart }), onProgress)),
    (found) => {
      session.noteHelp({ means: "all steps" });
      listing.value = { ...found, smart };
    },
  );
}

export function Steps(): JSX.Element | null {
  const found = listing.value;
  if (found?.smart !== isSmart()) return null;
  if (found.steps.length === 0) return <p role="status">{WHY_NONE[found.status]}</p>;
  const { steps, candidates, chosen = steps[0] } = found;
  const choose = (step: Step) => (): void => {
    listing.value = { ...found, chosen: step };
    sheet.value = undefined;
    reveal({ status: "step", step, candidates }, 3);
  };
  return (
    <Group title="Steps from here">
      <p role="status">{plural(steps.length, "step")}, the easiest first. Choose one to see it on the board.</p>
      <div>
        {[...new Set(steps.map(({ technique }) => technique))].map((technique) => {
          const some = steps.filter((step) => step.technique === technique);
          return (
            <details key={technique} class="fold" open={technique === chosen.technique}>
              <summary>
                {capitalised(technique)} <small>{some.length}</small>
              </summary>
              {some.map((step, index) => (
                <button
                  type="button"
                  key={index}
                  class="entry"
                  aria-current={step === found.chosen}
                  onClick={choose(step)}
                >
                  {sayEffect(step)} <small>{step.level ?? step.rating.toFixed(1)}</small>
                </button>
              ))}
            </details>
          );
        })}
      </div>
    </Group>
  );
}
