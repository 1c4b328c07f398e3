import {
  FifteenError,
  type ScoredBoard,
  type SearchMoment,
  type SearchReplay,
  type SearchReport,
} from "@puzzlestack/fifteen";
import { Stepper } from "@puzzlestack/stack/puzzle";

export interface SearchStep {
  /** A push puts in the neighbours of the position that was just popped, which may be none. */
  readonly action: "pop" | "push";
  readonly taken: ScoredBoard;
}

/** A replay in which each step is shown as two: the pop, and then the pushes. */
export class Search extends Stepper<SearchStep, ScoredBoard> {
  readonly holder: SearchReplay["holder"];
  readonly #replay: SearchReplay;

  constructor(replay: SearchReplay) {
    super(FifteenError);
    this.#replay = replay;
    this.holder = replay.holder;
  }

  get #hasPopped(): boolean {
    return this.position % 2 === 1;
  }

  /** The goal ends a search when it is popped. A budget ends it after the pushes. */
  get report(): SearchReport | undefined {
    const { report } = this.#replay;
    return this.#hasPopped && report?.status !== "solved" ? undefined : report;
  }

  get isDone(): boolean {
    return this.report !== undefined;
  }

  get last(): SearchStep | undefined {
    const taken = this.#replay.last;
    return taken && { action: this.#hasPopped ? "pop" : "push", taken };
  }

  get moment(): Pick<SearchMoment, "waiting" | "waitingCount" | "nodes" | "expanded" | "bound"> {
    const { position } = this.#replay;
    if (!this.#hasPopped) return this.#replay.at(position);
    const [before, { bound }] = [this.#replay.at(position - 1), this.#replay.at(position)];
    // Between the rounds of an iterative search nothing waits.
    return { ...before, bound, waiting: before.waiting.slice(1), waitingCount: Math.max(0, before.waitingCount - 1) };
  }

  get waitingCount(): number {
    return this.moment.waitingCount;
  }

  protected listWaiting(most: number): ScoredBoard[] {
    return this.moment.waiting.slice(0, most);
  }

  protected takeStep(): void {
    this.#replay.goTo(Math.ceil((this.position + 1) / 2));
  }

  protected undoStep(): void {
    this.#replay.goTo(Math.ceil((this.position - 1) / 2));
  }
}
