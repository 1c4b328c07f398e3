import type { JSX } from "preact";
import { chosen, IconButton, Segments } from "../shared/ui/controls.js";
import { firstPageOf, leaf, made, pageNumber, turnTo } from "./making.js";
import { faults, isStale, sample, shownSide, side, sides } from "./proof.js";
import type { Made, Side } from "./worker.js";

const SIDE_NAMES: Readonly<Record<Side, string>> = {
  cover: "Cover",
  title: "Title",
  puzzles: "Puzzles",
  answers: "Answers",
};

function Leafing({ book }: { book: Made }): JSX.Element {
  const [number, first, count] = [pageNumber.value, firstPageOf(book), book.pages];
  return (
    <div class="leafing">
      <IconButton icon="left" label="Previous page" isOff={number === first} onClick={() => turnTo(number - 1)} />
      <input
        type="range"
        aria-label="Page"
        min={first}
        max={count}
        value={number}
        onInput={({ currentTarget }) => turnTo(currentTarget.valueAsNumber)}
      />
      <IconButton icon="right" label="Next page" isOff={number === count} onClick={() => turnTo(number + 1)} />
      <span>{number === 0 ? "Cover" : `${number} of ${count}`}</span>
    </div>
  );
}

function Sides(): JSX.Element {
  return (
    <div class="leafing">
      <span class="sample-label">Sample:</span>
      <Segments
        label="Sample"
        choices={sides.value}
        name={(each) => SIDE_NAMES[each]}
        {...chosen(side)}
        value={shownSide.value}
      />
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
      {made.value ? <Leafing book={made.value} /> : <Sides />}
    </section>
  );
}
