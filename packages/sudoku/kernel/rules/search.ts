// The search for puzzles with rules: propagate, guess, and come back, on an explicit stack of states.
// It uses no SIMD, so that the build can also translate it to JavaScript, for where WebAssembly is missing.
import { MASKS, SEEN, SOLUTION } from "../../src/solve/rules-search/layout";
import { forgetBlame, noteFailure } from "./blame";
import { choose, chooseUnseen } from "./choose";
import { assume, ruleOut } from "./guess";
import { loadPuzzle } from "./load";
import { culprit, forgetWork, propagate } from "./propagate";
import { Puzzle } from "./state";

/** Each saved state follows the guess that was made in it. */
const GUESS = 16;

let bottom = 0;
let top = 0;
/** The lowest saved state that the search has come back to. */
let lowest = 0;
let stateBytes = 0;
let guess = 0;
let found: f64 = 0;

/** Takes the puzzle that the caller has written. Unless it `isNew`, the blame from the last search stays. */
export function begin(size: i32, program: i32, records: i32, sight: i32, state: i32, isNew: bool): void {
  stateBytes = state;
  bottom = top = loadPuzzle(size, program, records, sight);
  lowest = i32.MAX_VALUE;
  found = 0;
  memory.fill(SEEN, 0, 512);
  if (isNew) forgetBlame();
}

export function solutions(): f64 {
  return found;
}

/** How many of the first guesses have never been taken back. */
export function untested(): i32 {
  return (lowest - bottom) / (GUESS + stateBytes);
}

function descend(): void {
  store<i32>(top, guess);
  memory.copy(top + GUESS, MASKS, stateBytes);
  top += GUESS + stateBytes;
  assume(guess);
}

/** Takes back the last guess and rules it out. Returns false if there is none. */
function backtrack(): bool {
  if (top === bottom) return false;
  top -= GUESS + stateBytes;
  lowest = min(lowest, top);
  memory.copy(MASKS, top + GUESS, stateBytes);
  guess = load<i32>(top);
  ruleOut(guess);
  return true;
}

function fail(): void {
  if (top > bottom) noteFailure(guess, culprit);
  forgetWork();
}

function noteSeen(): void {
  for (let at = 0; at < Puzzle.area << 1; at += 8) store<u64>(at, load<u64>(at, SEEN) | load<u64>(at, MASKS), SEEN);
}

/** Counts solutions up to `limit`. Returns false if it has used its `budget` of steps first; it can then go on. */
export function search(limit: f64, budget: i32): bool {
  for (let left = budget; left > 0; left--) {
    if (propagate()) {
      guess = choose(false);
      if (guess >= 0) {
        descend();
        continue;
      }
      if (found === 0) memory.copy(SOLUTION, MASKS, 512);
      noteSeen();
      if (++found >= limit) return true;
    } else fail();
    if (!backtrack()) return true;
  }
  return false;
}

/** Takes back every guess. What was ruled out before the first of them stays so. */
export function retreat(): void {
  if (top === bottom) return;
  forgetWork();
  top = bottom;
  memory.copy(MASKS, top + GUESS, stateBytes);
}

/**
 * Goes on from a count that reached its limit. It assumes an unseen candidate, and either finds a solution with it or
 * rules it out for good, until none is left. Returns as `search` does.
 */
export function seek(budget: i32): bool {
  for (let left = budget; left > 0; left--) {
    if (!propagate()) {
      fail();
      if (!backtrack()) return true;
      continue;
    }
    guess = top === bottom ? chooseUnseen() : choose(true);
    if (guess >= 0) {
      descend();
      continue;
    }
    if (choose(false) < 0) noteSeen();
    if (top === bottom) return true;
    retreat();
  }
  return false;
}
