import { SQUARE_ORDERS, type SquareOrder } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Select } from "../../shared/ui/controls.js";
import { dismiss } from "../../shared/ui/notices.js";
import { RunControls, Speed } from "../../shared/watch/controls.js";
import type { View } from "../../shared/watch/watch.js";
import { Statements } from "../board/statements.js";
import { session, watch } from "../session.js";
import { Bits } from "./bits.js";
import { Board } from "./board.js";
import { order, run, sayMoment } from "./run.js";

const NAMES: Readonly<Record<SquareOrder, string>> = { first: "First empty", fewest: "Fewest candidates" };

function chooseOrder(next: SquareOrder): void {
  order.value = next;
  run.rewind();
}

function Panel(): JSX.Element {
  // Even the first square's bits tell its candidates, so it is help from the start.
  useLayoutEffect(() => {
    session.markAssisted();
    dismiss("game");
    run.rewind();
  }, []);
  return (
    <>
      <Bits />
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
