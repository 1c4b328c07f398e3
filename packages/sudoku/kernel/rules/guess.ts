// A guess is a candidate, as `square * 16 + digit`; the first live set of a cage, as `OF_CAGE + index`; or any digit of
// a candidate's class, as `OF_CLASS + candidate`.
import { CLASSES } from "../../src/solve/rules-search/layout";
import { dataOf, keep, Puzzle, recordAt, SET_STATES, setBit } from "./state";

export const OF_CAGE = 4096;
export const OF_CLASS = 1 << 30;

export function classOf(candidate: i32): i32 {
  return load<u16>(candidate << 1, CLASSES);
}

export function assume(guess: i32): void {
  if (guess >= OF_CLASS) {
    keep((guess - OF_CLASS) >> 4, classOf(guess - OF_CLASS));
    return;
  }
  if (guess < OF_CAGE) {
    keep(guess >> 4, 1 << (guess & 15));
    return;
  }
  store<u16>((guess - OF_CAGE) << 2, 1, SET_STATES);
  setBit(Puzzle.pending, guess - OF_CAGE);
}

export function ruleOut(guess: i32): void {
  if (guess >= OF_CLASS) {
    keep((guess - OF_CLASS) >> 4, ~classOf(guess - OF_CLASS));
    return;
  }
  if (guess < OF_CAGE) {
    keep(guess >> 4, ~(1 << (guess & 15)));
    return;
  }
  const index = guess - OF_CAGE;
  const live = <i32>load<u16>(index << 2, SET_STATES) - 1;
  const sets = dataOf(recordAt(index));
  const tried = load<i32>(sets);
  store<i32>(sets, load<i32>(sets + (live << 2)));
  store<i32>(sets + (live << 2), tried);
  store<u16>(index << 2, live, SET_STATES);
  setBit(Puzzle.pending, index);
}
