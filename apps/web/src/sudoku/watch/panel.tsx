import { SQUARE_ORDERS, type SquareOrder } from "@puzzlestack/sudoku";
import type { JSX } from "preact";
import { Select } from "../../shared/ui/controls.js";
import { Speed, Stepper } from "../../shared/ui/stepper.js";
import { Bits } from "./bits.js";
import { chooseOrder, order, run, step } from "./run.js";

const NAMES: Readonly<Record<SquareOrder, string>> = { first: "First empty", fewest: "Fewest candidates" };

export function Panel({ onDone }: { onDone: () => void }): JSX.Element {
  const { steps, status } = run.value.search;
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
      <Stepper step={step} count={steps} canGoOn={status === "searching"} takesFocus>
        <button type="button" class="button" onClick={onDone}>
          Done
        </button>
      </Stepper>
    </>
  );
}
