// Each square and digit has a weight: its share of the blame for recent failures.
import { MACHINE } from "../../src/solve/rules-search/layout";
import { OF_CAGE, OF_CLASS } from "./guess";
import { deadEnd } from "./machines";
import { lengthOf, Puzzle, recordAt, squareOf, WEIGHTS } from "./state";

/** The digits' weights follow the squares'. */
export const DIGITS = 256;
/** Each failure counts so much more than the last, which is the same as fading all the old ones. */
const GROWTH: f32 = 1.015;
const CEILING: f32 = 1e18;
/** A square begins with this for each record that watches it. */
const PER_RECORD: f32 = 3;
/** A line may be long, so the square where its machine fails takes the blame alone, and so many times. */
const AT_DEAD_END: f32 = 2;

let blame: f32 = 1;

export function weightOf(index: i32): f32 {
  return load<f32>(index << 2, WEIGHTS);
}

function weigh(index: i32, amount: f32): void {
  store<f32>(index << 2, weightOf(index) + amount, WEIGHTS);
}

function share(record: i32): void {
  for (let at = 0; at < lengthOf(record); at++) weigh(squareOf(record, at), blame / <f32>lengthOf(record));
}

export function forgetBlame(): void {
  blame = 1;
  for (let index = 0; index < DIGITS + 16; index++) store<f32>(index << 2, 1, WEIGHTS);
  for (let square = 0; square < Puzzle.area; square++) {
    const watchers = Puzzle.watchers + square * Puzzle.watchBytes;
    for (let at = 0; at < Puzzle.watchBytes; at += 8) weigh(square, PER_RECORD * <f32>popcnt(load<u64>(watchers + at)));
  }
}

/** A guess, or its opposite, has failed: at `record`, unless that is 0. */
export function noteFailure(guess: i32, record: i32): void {
  if (guess >= OF_CLASS) weigh((guess - OF_CLASS) >> 4, blame);
  else if (guess >= OF_CAGE) share(recordAt(guess - OF_CAGE));
  else {
    weigh(guess >> 4, blame);
    weigh(DIGITS + (guess & 15), blame);
  }
  if (record && load<i32>(record) === MACHINE) weigh(deadEnd, AT_DEAD_END * blame);
  else if (record) share(record);
  blame *= GROWTH;
  if (blame < CEILING) return;
  // The small addition keeps weights clear of subnormal numbers, which are slow.
  for (let index = 0; index < DIGITS + 16; index++) store<f32>(index << 2, weightOf(index) / blame + 1e-9, WEIGHTS);
  blame = 1;
}
