// Narrows until nothing changes, cheapest step first: singles, then units, then the records in turn.
import { EXCHANGE, LEFTOVERS, MACHINE, PAIR, SAME, SET, SUM } from "../../src/solve/rules-search/layout";
import { narrowMachine, revisits } from "./machines";
import { narrowLeftovers, narrowPair, narrowSame, narrowSet } from "./sets";
import {
  BOARD,
  clearBit,
  HALF,
  keep,
  lengthOf,
  maskAt,
  OPEN_UNITS,
  PEERS,
  PLACES,
  Puzzle,
  recordAt,
  SET_STATES,
  SETS_OF,
  SINGLES,
  STALE_UNITS,
  setBit,
  squareOf,
  strike,
  UNIT_BOARDS,
  UNITS_OF,
  Work,
} from "./state";
import { narrowSum } from "./sums";

/** Narrows the masks at `EXCHANGE`. */
declare function callBack(which: i32): void;

/** A digit with more places in a unit seldom has a square that sees them all. */
const FEW_PLACES = 4;

/** The record that failed last, or 0 if a single did. */
export let culprit = 0;

function narrowCustom(record: i32): bool {
  for (let at = 0; at < lengthOf(record); at++) store<u16>(at << 1, maskAt(squareOf(record, at)), EXCHANGE);
  callBack(load<i32>(record, 8));
  for (let at = 0; at < lengthOf(record); at++)
    if (!keep(squareOf(record, at), load<u16>(at << 1, EXCHANGE))) return false;
  return true;
}

function place(square: i32): bool {
  const digit = ctz(maskAt(square));
  store<u64>(digit << 3, load<u64>(digit << 3, OPEN_UNITS) & ~load<u64>(square << 3, UNITS_OF), OPEN_UNITS);
  for (let half = 0; half << 3 < Puzzle.area; half += HALF) {
    const peers = square * BOARD + half;
    if (!inline.always(strike(digit, half, load<u64>(peers, PEERS), load<u64>(peers, PEERS + 8)))) return false;
  }
  return true;
}

/** A digit's places in a unit, among the 64 squares that begin at a byte of the board. */
function placesIn(digit: i32, unit: i32, at: i32): u64 {
  return load<u64>(digit * BOARD + at, PLACES) & load<u64>(unit * BOARD + at, UNIT_BOARDS);
}

/** A unit needs a digit. So does any set that covers its places, and no square that sees them all can have it. */
function locate(digit: i32, unit: i32): bool {
  const isLarge = Puzzle.area > HALF << 3;
  let first = inline.always(placesIn(digit, unit, 0));
  let second = inline.always(placesIn(digit, unit, 8));
  let third = isLarge ? inline.always(placesIn(digit, unit, 16)) : 0;
  let fourth = isLarge ? inline.always(placesIn(digit, unit, 24)) : 0;
  const count = <i32>(popcnt(first) + popcnt(second) + popcnt(third) + popcnt(fourth));
  if (count > FEW_PLACES) return true;
  if (count === 0) return false;
  let low: u64 = -1;
  let high = low;
  let farLow = low;
  let farHigh = low;
  let sets = low;
  let square = 0;
  // The word that holds the next place is hard to predict, so it is selected without a branch.
  for (let left = count; left > 0; left--) {
    const isNear = (first | second) !== 0;
    const word = select(first, second, first !== 0);
    square = <i32>ctz(word) + select(0, 64, first !== 0);
    if (isNear) {
      second &= second - <u64>(first === 0);
      first &= first - 1;
    } else {
      square = <i32>ctz(select(third, fourth, third !== 0)) + select(128, 192, third !== 0);
      fourth &= fourth - <u64>(third === 0);
      third &= third - 1;
    }
    low &= load<u64>(square * BOARD, PEERS);
    high &= load<u64>(square * BOARD, PEERS + 8);
    farLow &= load<u64>(square * BOARD, PEERS + 16);
    farHigh &= load<u64>(square * BOARD, PEERS + 24);
    sets &= load<u64>(square << 3, SETS_OF);
  }
  if (count === 1) return keep(square, 1 << digit);
  for (; sets; sets &= sets - 1) {
    const index = Puzzle.firstSet + <i32>ctz(sets);
    const held = <i32>load<u16>(index << 2, SET_STATES + 2);
    if (held & (1 << digit)) continue;
    store<u16>(index << 2, held | (1 << digit), SET_STATES + 2);
    setBit(Puzzle.pending, index);
  }
  return (
    inline.always(strike(digit, 0, low, high)) && (!isLarge || inline.always(strike(digit, HALF, farLow, farHigh)))
  );
}

function locateAll(digit: i32): bool {
  let units = load<u64>(digit << 3, STALE_UNITS) & load<u64>(digit << 3, OPEN_UNITS);
  store<u64>(digit << 3, 0, STALE_UNITS);
  for (; units; units &= units - 1) {
    if (inline.always(locate(digit, <i32>ctz(units)))) continue;
    culprit = recordAt(<i32>ctz(units));
    return false;
  }
  return true;
}

function narrow(index: i32): bool {
  const record = recordAt(index);
  const kind = load<i32>(record);
  culprit = record;
  if (kind === PAIR || kind === SET || (kind === MACHINE && !revisits(record))) {
    // These have nothing to learn from their own changes.
    const holds = kind === PAIR ? narrowPair(record) : kind === SET ? narrowSet(record, index) : narrowMachine(record);
    clearBit(Puzzle.pending, index);
    return holds;
  }
  clearBit(Puzzle.pending, index);
  if (kind === MACHINE) return narrowMachine(record);
  if (kind === LEFTOVERS) return narrowLeftovers(record);
  return kind === SUM ? narrowSum(record) : kind === SAME ? narrowSame(record) : narrowCustom(record);
}

function nextPending(from: i32): i32 {
  for (let at = (from >> 6) << 3, wanted = (<u64>-1) << from; at < Puzzle.watchBytes; at += 8, wanted = -1) {
    const bits = load<u64>(Puzzle.pending + at) & wanted;
    if (bits) return (at << 3) + <i32>ctz(bits);
  }
  return -1;
}

export function forgetWork(): void {
  Work.singles = 0;
  Work.staleDigits = 0;
  for (let at = 0; at < 128; at += 8) store<u64>(at, 0, STALE_UNITS);
  for (let at = 0; at < Puzzle.watchBytes; at += 8) store<u64>(Puzzle.pending + at, 0);
}

/** Returns false at a contradiction. */
export function propagate(): bool {
  let turn = 0;
  while (true) {
    culprit = 0;
    while (Work.singles) if (!place(load<u8>(--Work.singles, SINGLES))) return false;
    const stale = Work.staleDigits;
    if (stale) {
      Work.staleDigits = stale & (stale - 1);
      if (!locateAll(ctz(stale))) return false;
      continue;
    }
    let index = nextPending(turn);
    if (index < 0) index = nextPending(0);
    turn = index + 1;
    if (index < 0) return true;
    if (!narrow(index)) return false;
  }
}
