import { refuse } from "@puzzlestack/stack/puzzle";
import { FifteenError } from "../model/error.js";
import { checkType } from "./options.js";

/** One time in this many, rounded up, is dropped from each end: 5%. */
const TRIMMED_ONE_IN = 20;

/**
 * The speed solver's average of each `count` times in a row, so the last is the current one and the least is the best.
 * Each drops 5% of its times, rounded up, from either end. An unfinished solve (DNF) is `Infinity`, and so is an
 * average with more of them than it drops.
 */
export function rollingAverages(times: readonly number[], count: number): number[] {
  checkType("times", times, "Array");
  if (!Number.isInteger(count) || count < 3) refuse("count", "a whole number from 3 up", count, FifteenError);
  const bad = times.findIndex((time) => typeof time !== "number" || !(time >= 0));
  if (bad >= 0)
    refuse(`times[${bad}]`, "a number from 0 up, or Infinity for an unfinished solve", times[bad], FifteenError);
  const trimmed = Math.ceil(count / TRIMMED_ONE_IN);
  const averages: number[] = [];
  const sorted: number[] = [];
  for (const [index, time] of times.entries()) {
    if (index >= count) sorted.splice(sorted.indexOf(times[index - count]), 1);
    const place = sorted.findIndex((other) => other >= time);
    sorted.splice(place < 0 ? sorted.length : place, 0, time);
    if (sorted.length < count) continue;
    let sum = 0;
    for (let rank = trimmed; rank < count - trimmed; rank++) sum += sorted[rank];
    averages.push(sum / (count - 2 * trimmed));
  }
  return averages;
}
