import type { JSX } from "preact";
import { chosen, IconButton, Segments } from "../shared/ui/controls.js";
import { draft } from "./draft.js";
import { leaf, made, pageNumber, turnTo } from "./making.js";
import { faults, isStale, sample, side } from "./proof.js";
import type { Side } from "./worker.js";

const SIDE_NAMES: Readonly<Record<Side, string>> = { title: "First page", puzzles: "Puzzles", answers: "Answers" };

function Leafing({ count }: { count: number }): JSX.Element {
  const number = pageNumber.value;
  return (
    <div class="leafing">
      <IconButton icon="left" label="Previous page" isOff={number === 1} onClick={() => turnTo(number - 1)} />
      <input
        type="range"
        aria-label="Page"
        min={1}
        max={count}
        value={number}
        onInput={({ currentTarget }) => turnTo(currentTarget.valueAsNumber)}
      />
      <IconButton icon="right" label="Next page" isOff={number === count} onClick={() => turnTo(number + 1)} />
      <span>
        {number} of {count}
      </span>
    </div>
  );
}

function Sides(): JSX.Element {
  const sides: Side[] = draft.value.answers === false ? ["title", "puzzles"] : ["title", "puzzles", "answers"];
  return (
    <div class="leafing">
      <span>A sample of:</span>
      <Segments label="Sample" choices={sides} name={(each) => SIDE_NAMES[each]} {...chosen(side)} />
    </div>
  );
}

export function Preview(): JSX.Element {
  const shown = leaf.value ?? sample.value;
  return (
    <section class="proof" aria-label="Preview">
      <div class="leaf" data-stale={!!shown && !leaf.value && isStale.value}>
        {shown ? (
          // The drawing holds nobody's text: its letters are outlines.
          <div style={{ "--proportion": shown.proportion }} dangerouslySetInnerHTML={{ __html: shown.svg }} />
        ) : (
          <p>{faults.value.length > 0 ? "A page shows here once the plan is sound." : "Drawing a page…"}</p>
        )}
      </div>
      {made.value ? <Leafing count={made.value.pages} /> : <Sides />}
    </section>
  );
}
