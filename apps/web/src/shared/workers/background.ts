import { type Remote, wrap } from "comlink";
import type { OnProgress, Progress } from "./progress.js";

/** A sandboxed frame has no origin, so no file is its own to start a worker from. It may still import one. */
function startWorker(file: string): Worker {
  if (globalThis.origin !== "null") return new Worker(file, { type: "module" });
  const source = `import ${JSON.stringify(new URL(file, location.href))};`;
  return new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: "module" });
}

/** A worker that starts when it is first called, and is stopped by being thrown away. */
export class Background<Api> {
  readonly #script: string;
  #running: { readonly worker: Worker; readonly api: Remote<Api>; readonly failure: Promise<never> } | undefined;

  /** `script` is an entry point in build.ts. */
  constructor(script: string) {
    this.#script = script;
  }

  /** `onProgress` also hears of earlier calls that this one is waiting behind. */
  call<T>(work: (api: Remote<Api>) => T, onProgress?: OnProgress): Promise<Awaited<T>> {
    if (!this.#running) {
      const worker = startWorker(`${this.#script}.js`);
      const failure = new Promise<never>((_, reject) =>
        worker.addEventListener("error", () => {
          this.stop();
          reject(new Error("the solver could not be started. Check the connection, and try again."));
        }),
      );
      this.#running = { worker, api: wrap<Api>(worker), failure };
    }
    const { worker, api, failure } = this.#running;
    const listen = ({ data }: MessageEvent<{ progress?: Progress }>): void =>
      data.progress && onProgress?.(data.progress);
    worker.addEventListener("message", listen);
    return Promise.race([work(api), failure]).finally(() => worker.removeEventListener("message", listen));
  }

  /** Calls under way never answer. */
  stop(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
  }
}
