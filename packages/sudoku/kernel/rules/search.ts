// The search for puzzles with rules: propagate, guess, and come back, on an explicit stack of states.
import { FIXED_STATE, MASKS, SOLUTION } from "../../src/solve/rules-search/layout";
import { choose, forgetBlame, noteFailure } from "./choose";
import { loadPuzzle } from "./load";
import { culprit, forgetWork, propagate } from "./propagate";
import { keep, maskAt } from "./state";

/** Before each saved state: the square of its guess, and the digit. */
const GUESS = 16;

let bottom = 0;
let top = 0;
let stateBytes = 0;
let lastSquare = 0;
let found: f64 = 0;
export let nodes = 0;

function copyState(to: i32, from: i32): void {
  for (let at = 0; at < stateBytes; at += 16) v128.store(to + at, v128.load(from + at));
}

/** Takes the puzzle that the caller has written. */
export function begin(size: i32, program: i32, records: i32, sight: i32): void {
  stateBytes = (FIXED_STATE + (records << 2) + 15) & -16;
  bottom = top = loadPuzzle(size, program, records, sight);
  found = 0;
  forgetBlame();
}

export function solutions(): f64 {
  return found;
}

/** Counts solutions up to `limit`. Returns false if it has used its `budget` of steps first; it can then go on. */
export function search(limit: f64, budget: i32): bool {
  for (let left = budget; left > 0; left--) {
    nodes++;
    if (propagate()) {
      lastSquare = choose();
      if (lastSquare >= 0) {
        const digit = maskAt(lastSquare) & -maskAt(lastSquare);
        store<i32>(top, lastSquare);
        store<i32>(top, digit, 4);
        copyState(top + GUESS, MASKS);
        top += GUESS + stateBytes;
        keep(lastSquare, digit);
        continue;
      }
      if (found === 0) memory.copy(SOLUTION, MASKS, 512);
      if (++found >= limit) return true;
    } else {
      if (top > bottom) noteFailure(lastSquare, culprit);
      forgetWork();
    }
    if (top === bottom) return true;
    top -= GUESS + stateBytes;
    copyState(MASKS, top + GUESS);
    lastSquare = load<i32>(top);
    keep(lastSquare, ~load<i32>(top, 4));
  }
  return false;
}
