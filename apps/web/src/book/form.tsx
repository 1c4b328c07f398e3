import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { bookControls, EXTRAS } from "./controls.js";
import { changeBook, draft, reseed, startFrom } from "./draft.js";
import { Entries } from "./entries.js";
import type { Fields } from "./fields.js";
import { PlanFile } from "./plan-file.js";
import { PRESETS } from "./presets.js";
import { faultsIn } from "./proof.js";
import { isPublishing, PUBLISHING_KEYS, Publishing } from "./publishing.js";
import { Sections } from "./sections.js";

const EXTRA_KEYS = EXTRAS.map(({ key }) => key);

function Presets(): JSX.Element {
  return (
    <section>
      <h2>Start from</h2>
      <div class="row">
        {Object.entries(PRESETS).map(([name, preset]) => (
          <button type="button" key={name} class="button" onClick={() => startFrom(preset)}>
            {name}
          </button>
        ))}
      </div>
    </section>
  );
}

export function Form(): JSX.Element {
  const [plan, faults] = [draft.value, faultsIn(undefined)];
  const typedPaper = useSignal<Fields | undefined>(undefined);
  const controls = bookControls(plan, typedPaper.value !== undefined && typedPaper.value.paper === plan.paper);
  const onChange = (changes: Fields, deed?: string): void => {
    if ("paper" in changes) typedPaper.value = document.activeElement instanceof HTMLInputElement ? changes : undefined;
    changeBook(changes, deed);
  };
  return (
    <div class="book-form">
      <h1>Make a puzzle book</h1>
      <Presets />
      <section class="panel-card" aria-label="The book">
        <Entries
          controls={controls}
          fields={plan}
          faults={faults.filter(
            ({ field }) => field !== "sections" && !EXTRA_KEYS.includes(field) && !isPublishing(field),
          )}
          besides={["sections", ...EXTRA_KEYS, ...PUBLISHING_KEYS]}
          onChange={onChange}
        />
      </section>
      <Sections />
      <section class="panel-card" aria-label="Codes and seed">
        <Entries
          controls={EXTRAS}
          fields={plan}
          faults={faults.filter(({ field }) => EXTRA_KEYS.includes(field))}
          besides={Object.keys(plan)}
          onChange={changeBook}
        >
          <button type="button" class="button reseed" onClick={reseed}>
            Other puzzles
          </button>
          <p class="note">
            A QR code opens its puzzle, for hints, on a copy of this site. The same seed gives the same puzzles.
          </p>
        </Entries>
      </section>
      <Publishing />
      <PlanFile />
    </div>
  );
}
