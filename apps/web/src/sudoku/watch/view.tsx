import { SQUARE_ORDERS, type SquareOrder } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { Select } from "../../shared/ui/controls.js";
import { dismiss } from "../../shared/ui/notices.js";
import { RunControls, Speed } from "../../shared/watch/controls.js";
import { WatchLink } from "../../shared/watch/link.js";
import { Notes } from "../../shared/watch/notes.js";
import type { View } from "../../shared/watch/watch.js";
import { Statements } from "../board/statements.js";
import { session, watch } from "../session.js";
import { Bits } from "./bits.js";
import { Board } from "./board.js";
import { order, run, sayMoment } from "./run.js";
import { listingOf, questionOf } from "./tutor.js";

const NAMES: Readonly<Record<SquareOrder, string>> = { first: "First empty", fewest: "Fewest candidates" };

function chooseOrder(next: SquareOrder): void {
  order.value = next;
  run.rewind();
}

export function begin(query: URLSearchParams | undefined): void {
  // Even the first square's bits tell its candidates, so it is help from the start.
  session.markAssisted();
  dismiss("game");
  run.rewind();
  if (!query) return;
  const link = new WatchLink(query);
  chooseOrder(link.choice("watch", SQUARE_ORDERS) ?? order.value);
  run.goTo(link.step);
}

function Panel(): JSX.Element {
  return (
    <>
      <Notes
        run={run}
        tutor={{ listingOf: (search) => listingOf(search, order.value), questionOf }}
        link={() => ({ puzzle: session.rules.share(session.game), watch: order.value })}
      />
      <div class="pair">
        <Select
          label="Next square"
          choices={SQUARE_ORDERS}
          name={(each) => NAMES[each]}
          value={order.value}
          onChange={chooseOrder}
        />
        <Speed />
      </div>
      <RunControls run={run} takesFocus>
        <button type="button" class="button" onClick={watch.close}>
          Done
        </button>
      </RunControls>
    </>
  );
}

/** It is no message, since a screen reader would then speak every step of Play. */
function Commentary(): JSX.Element {
  return (
    <>
      <p class="commentary">{sayMoment(run.steppers[0])}</p>
      <Bits />
      <Statements />
    </>
  );
}

export const view = (): View => ({
  Board,
  Panel,
  Legend: Commentary,
  aside: "Backtracking",
  tip: "The left and right arrow keys step through the search.",
});
