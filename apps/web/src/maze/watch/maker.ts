import { signal } from "@preact/signals";
import type { GenerateOptions } from "@puzzlestack/maze";
import { Background } from "../../shared/workers/background.js";
import type { MakingApi } from "../making-worker.js";
import type { Moment } from "./moment.js";

/** A generator being watched. It runs in a worker of its own, which keeps the generators out of the page's script. */
export class Maker {
  readonly moment = signal<Moment | undefined>(undefined);
  readonly #worker = new Background<MakingApi>("maze-making-worker");
  readonly #onFailure: (error: Error) => void;
  #turn = 0;
  #wanted = 0;
  #isAsking = false;

  constructor(onFailure: (error: Error) => void) {
    this.#onFailure = onFailure;
  }

  async begin(order: () => Promise<GenerateOptions>): Promise<void> {
    const turn = this.#turn;
    try {
      const options = await order();
      if (turn !== this.#turn) return;
      await this.#worker.call((api) => api.watch(options));
      await this.#catchUp();
    } catch (error) {
      if (turn === this.#turn) this.#onFailure(error as Error);
    }
  }

  /** Goes back if the count is negative. */
  step(count: number): void {
    if (!this.moment.value) return;
    this.#wanted = Math.max(0, this.#wanted + count);
    if (!this.#isAsking) this.#catchUp().catch(this.#onFailure);
  }

  end(): void {
    this.#worker.stop();
    this.#turn++;
    this.#wanted = 0;
    this.#isAsking = false;
    this.moment.value = undefined;
  }

  /** Steps that come while the worker is busy are taken together. */
  async #catchUp(): Promise<void> {
    this.#isAsking = true;
    while (this.moment.value?.position !== this.#wanted) {
      const moment = await this.#worker.call((api) => api.momentAt(this.#wanted));
      if (moment.isDone) this.#wanted = Math.min(this.#wanted, moment.position);
      this.moment.value = moment;
    }
    this.#isAsking = false;
  }
}
