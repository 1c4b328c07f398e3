// The records that speak of which digits go together.
import { claim, dataOf, isOpen, keep, lengthOf, maskAt, SCRATCH, SET_STATES, squareOf } from "./state";

export function narrowPair(record: i32): bool {
  const second = maskAt(squareOf(record, 1));
  let firsts = 0;
  let seconds = 0;
  let needed = -1;
  for (let rest = maskAt(squareOf(record, 0)); rest; rest &= rest - 1) {
    const partners = load<i32>(record + (ctz(rest) << 2), 24) & second;
    if (!partners) continue;
    firsts |= rest & -rest;
    seconds |= partners;
    needed &= (rest & -rest) | (isOpen(partners) ? 0 : partners);
  }
  if (!keep(squareOf(record, 0), firsts) || !keep(squareOf(record, 1), seconds)) return false;
  return !(needed & firsts & seconds) || claim(record, 0, 2, needed & firsts & seconds);
}

const OPEN_MASKS = SCRATCH;
const SUPPORTED = SCRATCH + 64;
const OPEN_SQUARES = SCRATCH + 128;

/** Whether the open squares may hold just `set`. If so, notes the digits that each could then have. */
function support(set: i32, end: i32): bool {
  let once = 0;
  let twice = 0;
  let taken = 0;
  for (let at = 0; at < end; at += 4) {
    const mask = load<i32>(at, OPEN_MASKS) & set;
    const single = select(0, mask, mask & (mask - 1));
    if (!mask || single & taken) return false;
    taken |= single;
    twice |= once & mask;
    once |= mask;
  }
  const hidden = set & ~twice & ~taken;
  for (let at = 0; at < end && hidden & (hidden - 1); at += 4)
    if (isOpen(load<i32>(at, OPEN_MASKS) & hidden)) return false;
  for (let at = 0; at < end; at += 4) {
    const mask = load<i32>(at, OPEN_MASKS) & set;
    const left = select(mask & hidden, select(mask & ~taken, mask, mask & (mask - 1)), mask & hidden);
    store<i32>(at, load<i32>(at, SUPPORTED) | left, SUPPORTED);
  }
  return true;
}

/** A dead set is swapped behind the live ones, so that restoring their count brings it back. */
export function narrowSet(record: i32, index: i32): bool {
  const length = lengthOf(record);
  let fixed = 0;
  let offered = 0;
  let end = 0;
  for (let at = 0; at < length; at++) {
    const square = squareOf(record, at);
    const mask = maskAt(square);
    offered |= mask;
    store<i32>(end, mask, OPEN_MASKS);
    store<i32>(end, 0, SUPPORTED);
    store<i32>(end, square, OPEN_SQUARES);
    fixed |= select(0, mask, mask & (mask - 1));
    end += select(4, 0, mask & (mask - 1));
  }
  const held = fixed | load<u16>(index << 2, SET_STATES + 2);
  const sets = dataOf(record);
  let last = sets + ((<i32>load<u16>(index << 2, SET_STATES)) << 2);
  let needed = -1;
  for (let at = sets; at < last; ) {
    const set = load<i32>(at);
    if (!((held & ~set) | (set & ~offered)) && support(set ^ fixed, end)) {
      needed &= set;
      at += 4;
    } else {
      last -= 4;
      store<i32>(at, load<i32>(last));
      store<i32>(last, set);
    }
  }
  if (last === sets) return false;
  store<i32>(index << 2, ((last - sets) >> 2) | (needed << 16), SET_STATES);
  for (let at = 0; at < end; at += 4) if (!keep(load<i32>(at, OPEN_SQUARES), load<i32>(at, SUPPORTED))) return false;
  return claim(record, 0, length, needed & ~fixed);
}

/** The squares of one side have only digits that the other offers, and all that it has placed. */
function follow(record: i32, from: i32, to: i32, otherFrom: i32, otherTo: i32): bool {
  let offered = 0;
  let fixed = 0;
  for (let at = otherFrom; at < otherTo; at++) {
    const mask = maskAt(squareOf(record, at));
    offered |= mask;
    if (!isOpen(mask)) fixed |= mask;
  }
  for (let at = from; at < to; at++) if (!keep(squareOf(record, at), offered)) return false;
  return claim(record, from, to, fixed);
}

export function narrowLeftovers(record: i32): bool {
  const half = load<i32>(record, 8);
  return follow(record, 0, half, half, lengthOf(record)) && follow(record, half, lengthOf(record), 0, half);
}

/** For each half and digit, in a byte: how often it is placed, and in how many groups it may stand. */
const PLACED = SCRATCH;
const ROOM = SCRATCH + 32;
/** For each group, the digits that it may take and has not placed. */
const LACKING = SCRATCH + 64;

function tally(counts: i32, digits: i32): void {
  for (let rest = digits; rest; rest &= rest - 1) store<u8>(counts + ctz(rest), load<u8>(counts + ctz(rest)) + 1);
}

export function narrowSame(record: i32): bool {
  const groups = load<i32>(record, 12);
  const ends = dataOf(record);
  for (let at = 0; at < 64; at += 8) store<u64>(at, 0, PLACED);
  for (let group = 0, at = 0; group < groups; group++) {
    const side = select(0, 16, group < load<i32>(record, 8));
    let offered = 0;
    let fixed = 0;
    for (const end = load<i32>(ends + (group << 2)); at < end; at++) {
      const mask = maskAt(squareOf(record, at));
      offered |= mask;
      fixed |= select(0, mask, mask & (mask - 1));
    }
    tally(PLACED + side, fixed);
    tally(ROOM + side, offered);
    store<i32>(group << 2, offered & ~fixed, LACKING);
  }
  // The digits that a half has placed as often as the other has room for: 16 bits for each half.
  let full = 0;
  for (let at = 0; at < 32; at++) {
    const spare = <i32>load<u8>(at ^ 16, ROOM) - <i32>load<u8>(at, PLACED);
    if (spare < 0) return false;
    if (spare === 0) full |= 1 << at;
  }
  for (let group = 0, from = 0; group < groups; group++) {
    const side = select(0, 16, group < load<i32>(record, 8));
    const to = load<i32>(ends + (group << 2));
    const lacking = load<i32>(group << 2, LACKING);
    const barred = (full >> side) & lacking;
    for (let at = from; at < to && barred; at++) if (!keep(squareOf(record, at), ~barred)) return false;
    if (!claim(record, from, to, (full >> (side ^ 16)) & lacking)) return false;
    from = to;
  }
  return true;
}
