// A guess is a digit in a square, as `square * 16 + digit`, or the first live set of a cage, as `OF_CAGE + index`.
import { dataOf, keep, Puzzle, recordAt, SET_STATES, setBit } from "./state";

export const OF_CAGE = 4096;

export function assume(guess: i32): void {
  if (guess < OF_CAGE) {
    keep(guess >> 4, 1 << (guess & 15));
    return;
  }
  store<u16>((guess - OF_CAGE) << 2, 1, SET_STATES);
  setBit(Puzzle.pending, guess - OF_CAGE);
}

export function ruleOut(guess: i32): void {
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
