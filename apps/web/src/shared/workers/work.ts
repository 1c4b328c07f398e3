import { batch, computed, signal } from "@preact/signals";
import type { OnProgress, Progress } from "./progress.js";

interface Owner {
  /** Changes whenever the game does. */
  revision(): number;
  stopWorkers(): void;
  onFailure(error: Error): void;
}

/** The one piece of background work that the player is waiting for. */
export class Work {
  readonly #label = signal<string | undefined>(undefined);
  readonly #progress = signal<Progress>({});
  /** What is being done, if anything. */
  readonly label = computed(() => this.#label.value);
  readonly progress = computed(() => this.#progress.value);
  readonly #owner: Owner;
  #request = 0;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  /** The answer is dropped if other work is asked for first, or, unless `outlivesMoves`, a move is made. */
  async run<T>(
    label: string,
    work: (onProgress: OnProgress) => Promise<T>,
    use: (answer: T) => void,
    outlivesMoves = false,
  ): Promise<void> {
    this.cancel();
    const [request, revision] = [this.#request, this.#owner.revision()];
    this.#progress.value = {};
    this.#label.value = label;
    const finish = await work((progress) => {
      if (request === this.#request) this.#progress.value = progress;
    }).then(
      (answer) => () => use(answer),
      (error: Error) => () => this.#owner.onFailure(error),
    );
    if (request !== this.#request) return;
    this.#label.value = undefined;
    if (outlivesMoves || revision === this.#owner.revision()) batch(finish);
  }

  cancel(): void {
    this.#request++;
    if (this.#label.peek()) this.#owner.stopWorkers();
    this.#label.value = undefined;
  }
}
