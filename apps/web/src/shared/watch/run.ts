import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Stepper } from "@puzzlestack/stack/puzzle";
import type { Messages } from "../session/messages.js";

/** A step can be slow on a large board with many rules. Play then falls behind its speed, and Pause still answers. */
const LONGEST_BURST_MS = 12;

export const isPlaying = signal(false);

export interface RunOptions<Watched extends Stepper<unknown, unknown>> {
  readonly messages: Messages;
  /** The steppers at their start: one, or several in a race. It is called again when a signal that it reads changes. */
  create(): readonly Watched[];
  /** What a screen reader says of the latest step. */
  sayStep(stepper: Watched): string;
  /** The message that shows how a stepper ended, once it has. */
  sayOutcome?(stepper: Watched): string | undefined;
  /** Called whenever the player steps or plays. */
  onMove?(): void;
  /** Called for each step that is taken or taken back. */
  onStep?(stepper: Watched, step: NonNullable<Watched["last"]>): void;
}

/** The algorithms that a Watch shows, and the step at which they stand. */
export class Run<Watched extends Stepper<unknown, unknown>> {
  readonly #options: RunOptions<Watched>;
  readonly #rewinds = signal(0);
  /** A stepper is no signal, so `position` tells when they have moved. */
  readonly #state: ReadonlySignal<{ steppers: readonly Watched[]; position: Signal<number> }>;
  #nextBurst: ReturnType<typeof setTimeout> | undefined;

  constructor(options: RunOptions<Watched>) {
    this.#options = options;
    this.#state = computed(() => {
      void this.#rewinds.value;
      return { steppers: options.create(), position: signal(0) };
    });
  }

  /** That of the stepper that has come farthest. */
  get position(): number {
    return this.#state.value.position.value;
  }

  /** A component that reads this is drawn again at each step. */
  get steppers(): readonly Watched[] {
    void this.position;
    return this.#state.value.steppers;
  }

  get isDone(): boolean {
    return this.steppers.every(({ isDone }) => isDone);
  }

  /** Takes so many steps, backwards if the number is negative. */
  readonly step = (count: number): void => {
    const { steppers, position } = this.#state.value;
    this.#options.onMove?.();
    for (const stepper of steppers) this.#move(stepper, position.value + count);
    position.value = Math.max(0, ...steppers.map((stepper) => stepper.position));
    const { messages, sayStep, sayOutcome } = this.#options;
    const text = steppers.flatMap((stepper) => sayOutcome?.(stepper) ?? []).join(" ");
    if (text !== (messages.current.value?.text ?? "")) messages.show(text ? { text } : undefined);
    if (!isPlaying.value || (this.isDone && !text)) messages.announce(steppers.map(sayStep).join(" "));
  };

  /** Steps on to a position, in bursts so that the page still answers. Any other move ends it. */
  readonly goTo = (target: number): void => {
    if (target <= this.position) return;
    this.step(target - this.position);
    const { position, steppers } = this;
    if (position >= target || this.isDone) return;
    this.halt();
    this.#nextBurst = setTimeout(() => this.steppers === steppers && this.position === position && this.goTo(target));
  };

  /** Ends a `goTo` that is under way. */
  readonly halt = (): void => clearTimeout(this.#nextBurst);

  /** Begins again, which is quicker than taking back every step. Call it too after a choice has changed. */
  readonly rewind = (): void => {
    isPlaying.value = false;
    this.#options.messages.clear();
    this.#rewinds.value++;
  };

  #move(stepper: Watched, target: number): void {
    const end = performance.now() + LONGEST_BURST_MS;
    // The steppers of a race must keep abreast, so only a lone one may fall behind.
    const canLag = this.#state.value.steppers.length === 1;
    while (stepper.position !== target) {
      const step = stepper.position < target ? stepper.forward() : stepper.back();
      if (!step) return;
      this.#options.onStep?.(stepper, step);
      if (canLag && performance.now() > end) return;
    }
  }
}
