import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Playable } from "../session/rules.js";
import type { Session } from "../session/session.js";
import { notify } from "../ui/notices.js";
import { onDemand } from "../ui/on-demand.js";

/** What stands in the frame in place of the game. */
export interface View {
  readonly Board: () => JSX.Element;
  readonly Panel: () => JSX.Element;
  readonly Legend?: () => JSX.Element | null;
  readonly aside?: string;
  readonly tip: string;
}

/** What a puzzle's watch/view exports. */
interface Code {
  view(): View;
  /** Called at each opening, with the parameters of the link that opened it, if one did. It throws at a bad one. */
  begin(link: URLSearchParams | undefined): void;
}

/** Opens and closes a puzzle's Watch, whose code is fetched when it is first opened. */
export class Watch<G extends Playable> {
  readonly #session: Session<G>;
  readonly #code = signal<Code | undefined>(undefined);
  readonly #isOpen: Signal<true | undefined>;
  #isReturning = false;

  /** The next move or game, as `until` says, closes it. */
  constructor(session: Session<G>, until: "move" | "game") {
    this.#session = session;
    this.#isOpen = session.until(until);
  }

  get isOpen(): boolean {
    return this.#isOpen.value === true;
  }

  /** It is there while Watch is open and its code has come. */
  get view(): View | undefined {
    return this.isOpen ? this.#code.value?.view() : undefined;
  }

  async open(fetchCode: () => Promise<Code>, link?: URLSearchParams): Promise<void> {
    // A link can come during a pause, and Watch shows the board.
    this.#session.setPaused(false);
    this.#isOpen.value = true;
    this.#code.value ??= await onDemand("Watch", fetchCode).load();
    if (!this.#code.value) this.#isOpen.value = undefined;
    try {
      if (this.isOpen) this.#code.value?.begin(link);
    } catch (error) {
      notify("opening", (error as Error).message);
    }
  }

  readonly close = (): void => {
    this.#isReturning = this.isOpen;
    this.#isOpen.value = undefined;
    this.#session.messages.clear();
  };

  /** A ref for the button that opens it. Done goes with the view that it closes, so this button takes over its focus. */
  readonly opener = (button: HTMLElement | null): void => {
    if (this.#isReturning) button?.focus();
    this.#isReturning = false;
  };
}
