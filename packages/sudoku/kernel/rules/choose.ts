// Where to guess: wherever there is the most blame for each alternative. The factors are found by benchmark.
import { SEEN } from "../../src/solve/rules-search/layout";
import { DIGITS, weightOf } from "./blame";
import { classOf, OF_CAGE, OF_CLASS } from "./guess";
import { isOpen, lengthOf, maskAt, Puzzle, recordAt, SET_STATES, squareOf, UNITS_OF } from "./state";

const CAGE_FACTOR: f32 = 2;
const CLASS_FACTOR: f32 = 10;
const DIGIT_FACTOR: f32 = 0.5;
/** What a guess gains of the weight of the most blamed digit, if that is at stake. */
const WORST_DIGIT_FACTOR: f32 = 0.3;

let best = -1;
let bestScore: f32 = 0;

function offer(guess: i32, score: f32): void {
  if (score <= bestScore) return;
  best = guess;
  bestScore = score;
}

/** Among a cage's combinations, which leaves their order for later. */
function offerCages(): void {
  for (let index = Puzzle.firstSet; index < Puzzle.setsEnd; index++) {
    const record = recordAt(index);
    const live = load<u16>(index << 2, SET_STATES);
    if (live < 2 || !load<i32>(record, 12)) continue;
    let weight: f32 = 0;
    for (let at = 0; at < lengthOf(record); at++)
      if (isOpen(maskAt(squareOf(record, at)))) weight += weightOf(squareOf(record, at));
    offer(OF_CAGE + index, (CAGE_FACTOR * weight) / <f32>live);
  }
}

/** Among the classes that a square's digits fall into, which leaves the digit itself for later. */
function offerClass(square: i32, digit: i32, weight: f32): void {
  let classes = 0;
  for (let rest = maskAt(square); rest; rest &= ~classOf((square << 4) | ctz(rest))) classes++;
  if (classes > 1) offer(OF_CLASS + ((square << 4) | digit), (CLASS_FACTOR * weight) / <f32>classes);
}

/** Between a digit's last two places in a region, row or column. */
function offerPlaces(record: i32, worst: i32, bonus: f32): void {
  let once = 0;
  let twice = 0;
  let thrice = 0;
  for (let at = 0; at < Puzzle.size; at++) {
    const mask = maskAt(squareOf(record, at));
    thrice |= twice & mask;
    twice |= once & mask;
    once |= mask;
  }
  const paired = twice & ~thrice;
  for (let at = 0; at < Puzzle.size && paired; at++) {
    const square = squareOf(record, at);
    for (let rest = maskAt(square) & paired; rest; rest &= rest - 1) {
      const digit = ctz(rest);
      const ofDigit = DIGIT_FACTOR * weightOf(DIGITS + digit) + select<f32>(bonus, 0, digit === worst);
      offer((square << 4) | digit, (weightOf(square) + ofDigit) / 2);
    }
  }
}

function unseenAt(square: i32): i32 {
  return maskAt(square) & ~(<i32>load<u16>(square << 1, SEEN));
}

/** A guess, or -1 if every square is settled. If it `seeksUnseen`, it tries first a digit that no solution has had. */
export function choose(seeksUnseen: bool): i32 {
  let worst = 0;
  for (let digit = 1; digit < Puzzle.size; digit++)
    if (weightOf(DIGITS + digit) > weightOf(DIGITS + worst)) worst = digit;
  const bonus = WORST_DIGIT_FACTOR * weightOf(DIGITS + worst);
  best = -1;
  bestScore = -1;
  for (let square = 0; square < Puzzle.area; square++) {
    const mask = maskAt(square);
    if (!isOpen(mask)) continue;
    const weight = weightOf(square) + select<f32>(bonus, 0, mask & (1 << worst));
    const unseen = seeksUnseen ? unseenAt(square) : 0;
    const digit = ctz(unseen ? unseen : mask);
    offer((square << 4) | digit, weight / <f32>popcnt(mask));
    if (classOf(square << 4)) offerClass(square, digit, weight);
  }
  if (best < 0) return best;
  offerCages();
  // Only a unit with a square of enough weight can do better.
  const mostOfDigit = DIGIT_FACTOR * weightOf(DIGITS + worst) + bonus;
  let units: u64 = 0;
  for (let square = 0; square < Puzzle.area; square++) {
    const mayWin = <i32>((weightOf(square) + mostOfDigit) / 2 > bestScore) & <i32>isOpen(maskAt(square));
    units |= load<u64>(square << 3, UNITS_OF) & -(<i64>mayWin);
  }
  for (units &= ((<u64>1) << (3 * Puzzle.size)) - 1; units; units &= units - 1)
    offerPlaces(recordAt(<i32>ctz(units)), worst, bonus);
  return best;
}

/** A guess after which any solution shows a new candidate, or -1 if none is left to show. */
export function chooseUnseen(): i32 {
  best = -1;
  bestScore = -1;
  for (let square = 0; square < Puzzle.area; square++) {
    const unseen = unseenAt(square);
    if (!unseen) continue;
    if (!isOpen(maskAt(square))) return choose(true);
    offer((square << 4) | ctz(unseen), weightOf(square) / <f32>popcnt(maskAt(square)));
  }
  return best;
}
