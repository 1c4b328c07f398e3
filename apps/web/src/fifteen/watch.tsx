// Watch, which is loaded when it is first opened.
import type { JSX } from "preact";
import { onDemand } from "../shared/ui/on-demand.js";
import { session } from "./session.js";
import type { WatchView } from "./watch/parts.js";

const { load } = onDemand("Watch", () => import("./watch/parts.js"));

const view = session.until<WatchView>("game");

/** What stands in the frame in place of the game, while a search is watched. */
export const watchView = (): WatchView | undefined => view.value;

function show(next: WatchView | undefined): void {
  view.value = next;
  session.work.cancel();
  session.messages.clear();
}

/** Done goes with the view that it closes, so the button that comes back takes over its focus. */
let isReturning = false;

function leave(): void {
  isReturning = true;
  show(undefined);
}

function takeFocus(button: HTMLElement | null): void {
  if (isReturning) button?.focus();
  isReturning = false;
}

const open = async (): Promise<void> => show((await load())?.viewWith(leave));

export const WatchButton = (): JSX.Element => (
  <button type="button" class="button" ref={takeFocus} onClick={open}>
    Watch
  </button>
);
