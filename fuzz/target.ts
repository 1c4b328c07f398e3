import { PuzzleError } from "@puzzlestack/stack/puzzle";

export type Target = (bytes: Buffer) => void;

const SLOW_MS = 1000;

/** Runs a reader, which may refuse its input with the package's own error. */
export function mayRefuse(read: () => unknown): void {
  try {
    read();
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
  }
}

/** What the fuzzer calls. It has no limit on a run's time, so the target ends the run. */
export function target(read: Target, slowMs: number = SLOW_MS): Target {
  const end = Date.now() + 1000 * Number(process.env.FUZZ_SECONDS);
  return (bytes) => {
    if (Date.now() > end) process.exit(0);
    const before = process.cpuUsage();
    mayRefuse(() => read(bytes));
    const spent = process.cpuUsage(before).user / 1000;
    if (spent > slowMs) throw new Error(`${bytes.length} bytes took ${Math.round(spent)} ms.`);
  };
}
