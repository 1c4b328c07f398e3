// A benchmark's side of a comparison: it talks with baseline.ts over a pipe, one line of JSON at a time.
import { readSync, writeSync } from "node:fs";

/** A benchmark's CPU time, in milliseconds. */
export interface Timing {
  readonly name: string;
  readonly cpu: number;
}

export const PIPE = 3;
export const IS_TAKING_TURNS = process.env.BENCH_TURNS === "1";

export function tell(message: Timing | "waiting"): void {
  writeSync(PIPE, `${JSON.stringify(message)}\n`);
}

/** Blocks while the other checkout runs. A closed pipe means that the comparison has ended. */
export function awaitTurn(): void {
  tell("waiting");
  if (readSync(PIPE, new Uint8Array(1)) === 0) process.exit(1);
}
