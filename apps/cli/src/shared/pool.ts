import type { Tinypool } from "tinypool";

/** Left alone, V8 gives each thread 48 MB for short-lived objects. */
const resourceLimits = { maxYoungGenerationSizeMb: 8 };

/** Worker threads that run one script's default export. They start with the first task. */
export class Pool<Task, Result> {
  readonly threads: number;
  readonly #script: string;
  #started: Promise<Tinypool> | undefined;

  /** `script` is an entry point in build.ts. */
  constructor(script: string, threads: number) {
    this.#script = script;
    this.threads = threads;
  }

  async run(task: Task): Promise<Result> {
    const filename = new URL(`${this.#script}.js`, import.meta.url).href;
    this.#started ??= import("tinypool").then(
      ({ Tinypool }) => new Tinypool({ filename, minThreads: this.threads, maxThreads: this.threads, resourceLimits }),
    );
    return (await this.#started).run(task);
  }

  async close(): Promise<void> {
    await (await this.#started)?.destroy();
  }
}

/** Keeps up to `window` tasks under way, and hands each result on as soon as those before it have been. */
export async function inOrder<Task, Result>(
  tasks: AsyncIterable<Task> | Iterable<Task>,
  window: number,
  start: (task: Task) => Result | Promise<Result>,
  deliver: (result: Result, task: Task) => Promise<void>,
): Promise<void> {
  const deliveries: Promise<void>[] = [];
  for await (const task of tasks) {
    const delivery = Promise.all([start(task), deliveries.at(-1)]).then(([result]) => deliver(result, task));
    // A failure is met in its turn, below.
    delivery.catch(() => {});
    deliveries.push(delivery);
    if (deliveries.length >= window) await deliveries.shift();
  }
  await deliveries.at(-1);
}
