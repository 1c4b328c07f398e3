/** The best of some runs, in milliseconds. Other work on the machine only ever adds time. */
export function bestOf(runs: number, work: () => unknown): number {
  let best = Number.POSITIVE_INFINITY;
  for (let run = 0; run < runs; run++) {
    const started = performance.now();
    work();
    best = Math.min(best, performance.now() - started);
  }
  return best;
}

export const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export function report(name: string, ...facts: string[]): void {
  console.log(`${name.padEnd(36)} ${facts.join("; ")}`);
}

export function compare(name: string, ours: number, peer: string, theirs: number): void {
  report(name, `${figure(ours)} ms`, `${peer} ${figure(theirs)} ms`, `${figure(theirs / ours)}x`);
}
