import { awaitTurn, IS_TAKING_TURNS, tell } from "./turns.js";

/** The CPU time of the best runs since the last report, in milliseconds. */
let spent = 0;

/** The best of some runs, in milliseconds. Other work on the machine only ever adds time. */
export function bestOf(runs: number, work: () => unknown): number {
  let [best, leastCpu] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (let run = 0; run < runs; run++) {
    if (IS_TAKING_TURNS) awaitTurn();
    const [usage, started] = [process.cpuUsage(), performance.now()];
    work();
    best = Math.min(best, performance.now() - started);
    const { user, system } = process.cpuUsage(usage);
    leastCpu = Math.min(leastCpu, (user + system) / 1000);
  }
  spent += leastCpu;
  return best;
}

/** {@link bestOf} for code that is not ours, which a comparison of two checkouts leaves out. */
export const peerBestOf = (runs: number, work: () => unknown): number =>
  IS_TAKING_TURNS ? Number.NaN : bestOf(runs, work);

export const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export function report(name: string, ...facts: string[]): void {
  if (!IS_TAKING_TURNS) console.log(`${name.padEnd(36)} ${facts.join("; ")}`);
  else if (spent > 0) tell({ name, cpu: spent });
  spent = 0;
}

export function compare(name: string, ours: number, peer: string, theirs: number): void {
  report(name, `${figure(ours)} ms`, `${peer} ${figure(theirs)} ms`, `${figure(theirs / ours)}x`);
}
