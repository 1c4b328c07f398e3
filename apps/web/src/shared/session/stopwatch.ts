/** Adds up the time for which it is told to run. */
export class Stopwatch {
  #before: number;
  #since: number | undefined;

  constructor(elapsed: number) {
    this.#before = elapsed;
  }

  get elapsed(): number {
    return Math.round(this.#before + (this.#since === undefined ? 0 : performance.now() - this.#since));
  }

  set(elapsed: number): void {
    this.#before += elapsed - this.elapsed;
  }

  run(isRunning: boolean): void {
    this.#before = this.elapsed;
    this.#since = isRunning ? performance.now() : undefined;
  }
}
