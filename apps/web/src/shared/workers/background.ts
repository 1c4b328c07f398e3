import { type Remote, wrap } from "comlink";

/** A worker that starts when it is first called, and is stopped by being thrown away. */
export class Background<Api> {
  readonly #script: string;
  #running: { readonly worker: Worker; readonly api: Remote<Api>; readonly failure: Promise<never> } | undefined;

  /** `script` is an entry point in build.ts. */
  constructor(script: string) {
    this.#script = script;
  }

  call<T>(work: (api: Remote<Api>) => T): Promise<Awaited<T>> {
    if (!this.#running) {
      const worker = new Worker(`${this.#script}.js`, { type: "module" });
      const failure = new Promise<never>((_, reject) =>
        worker.addEventListener("error", () => {
          this.stop();
          reject(new Error("the solver could not be started. Check the connection, and try again."));
        }),
      );
      this.#running = { worker, api: wrap<Api>(worker), failure };
    }
    return Promise.race([work(this.#running.api), this.#running.failure]);
  }

  /** Calls under way never answer. */
  stop(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
  }
}
