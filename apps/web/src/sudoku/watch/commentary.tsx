import type { JSX } from "preact";
import { Statements } from "../board/statements.js";
import { run } from "./run.js";
import { sayMoment } from "./words.js";

/** It is no message, since a screen reader would then speak every step of Play. */
export function Commentary(): JSX.Element {
  return (
    <>
      <p class="commentary">{sayMoment(run.value.search)}</p>
      <Statements />
    </>
  );
}
