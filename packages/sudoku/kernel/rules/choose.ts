// Where to guess: in the square with the most blame for recent failures, for each digit that it has.
import { isOpen, lengthOf, maskAt, Puzzle, squareOf, WEIGHTS } from "./state";

let blame: f32 = 1;

function weigh(square: i32, amount: f32): void {
  store<f32>(square << 2, load<f32>(square << 2, WEIGHTS) + amount, WEIGHTS);
}

export function forgetBlame(): void {
  blame = 1;
  for (let square = 0; square < Puzzle.area; square++) {
    let n: u64 = 0;
    for (let at = 0; at < Puzzle.watchBytes; at += 8)
      n += popcnt(load<u64>(Puzzle.watchers + square * Puzzle.watchBytes + at));
    store<f32>(square << 2, 1 + <f32>n, WEIGHTS);
  }
}

/** A guess in `square` has failed, at `record` unless that is 0. */
export function noteFailure(square: i32, record: i32): void {
  weigh(square, blame);
  const length = record ? lengthOf(record) : 0;
  for (let at = 0; at < length; at++) weigh(squareOf(record, at), blame / <f32>length);
  // Raising each new blame is the same as fading all the old.
  blame *= 1.002;
  if (blame < 1e18) return;
  for (let each = 0; each < Puzzle.area; each++)
    store<f32>(each << 2, load<f32>(each << 2, WEIGHTS) / blame + 1e-9, WEIGHTS);
  blame = 1;
}

/** A square, or -1 if all are settled. */
export function choose(): i32 {
  let best = -1;
  let bestScore: f32 = -1;
  for (let square = 0; square < Puzzle.area; square++) {
    const mask = maskAt(square);
    if (!isOpen(mask)) continue;
    const score = load<f32>(square << 2, WEIGHTS) / <f32>popcnt(mask);
    if (score <= bestScore) continue;
    best = square;
    bestScore = score;
  }
  return best;
}
