/*
 * Sums. A mirrored mask stands for 17 minus the digit. So a subtracted square is added mirrored, and the highest that
 * a sum can reach is the lowest of its mirror image: one routine serves both signs and both bounds.
 */
import { claim, dataOf, isOpen, keep, MIRRORED, maskAt, SCRATCH, squareOf } from "./state";

const MIRROR_SUM = 17;
/** The totals of so many open squares, counted from their least, mostly fit in 64 bits. */
const FEW = 4;

/** For each group, the digits that its open squares offer, and the lowest different ones that they could take. */
const OFFERED = SCRATCH;
const LOWEST = SCRATCH + 4;
/** For each of a few open squares: its place, whether it is subtracted, its digits, its weight, and the totals before it. */
const TERMS = SCRATCH + 0x800;
const TERM = 32;
const GROUP = 8;

function facing(mask: i32, isMirrored: bool): i32 {
  return isMirrored ? ((<i32>load<u8>(mask & 255, MIRRORED)) << 8) | load<u8>(mask >> 8, MIRRORED) : mask;
}

/** Keeps the sum, or its mirror image, from going over its total. */
function cap(record: i32, isMirrored: bool): bool {
  const groups = load<i32>(record, 12) * GROUP;
  const sizes = dataOf(record);
  let slack = isMirrored ? -load<i32>(record, 8) : load<i32>(record, 8);
  let widest = 0;
  for (let group = 0, at = 0; group < groups; group += GROUP) {
    const size = load<i32>(sizes + group);
    const flips = size < 0 !== isMirrored;
    const end = at + abs(size);
    const weight = load<i32>(sizes + group, 4);
    let least = flips ? -MIRROR_SUM * abs(size) : 0;
    let offered = 0;
    for (let each = at; each < end; each++) {
      const mask = maskAt(squareOf(record, each));
      offered |= select(mask, 0, mask & (mask - 1));
    }
    offered = inline.always(facing(offered, flips));
    let free = offered;
    for (; at < end; at++) {
      const mask = inline.always(facing(maskAt(squareOf(record, at)), flips));
      const choices = select(free & -(mask & -mask), mask, mask & (mask - 1));
      if (!choices) return false;
      free &= ~select(choices & -choices, 0, mask & (mask - 1));
      least += ctz(choices) + 1;
    }
    slack -= weight * least;
    store<i32>(group, offered, OFFERED);
    store<i32>(group, offered ^ free, LOWEST);
    widest = max(widest, weight * (31 - clz(offered) - ctz(offered)));
  }
  if (slack < 0) return false;
  if (slack >= widest) return true;
  for (let group = 0, from = 0; group < groups; group += GROUP) {
    const size = load<i32>(sizes + group);
    const flips = size < 0 !== isMirrored;
    const to = from + abs(size);
    const weight = load<i32>(sizes + group, 4);
    const spare = weight === 1 ? slack : slack / weight;
    const lowest = load<i32>(group, LOWEST);
    const free = load<i32>(group, OFFERED) ^ lowest;
    for (let at = from; at < to && lowest; at++) {
      const mask = inline.always(facing(maskAt(squareOf(record, at)), flips));
      if (!isOpen(mask)) continue;
      // Without this square, the group gives back at most the last digit before the next free one.
      const above = free & -(mask & -mask);
      const most = 31 - clz(lowest & ((above & -above) - 1)) + spare;
      if (mask >> (most + 1) && most < 15 && !keep(squareOf(record, at), facing((2 << most) - 1, flips))) return false;
    }
    let needed = 0;
    for (let rest = lowest; rest && to - from > 1; rest &= rest - 1)
      if (ctz(free & -(rest & -rest)) - ctz(rest) > spare) needed |= rest & -rest;
    if (needed && !claim(record, from, to, facing(needed, flips))) return false;
    from = to;
  }
  return true;
}

/** How much the lowest of `digits` adds to the sum, above the least that its term can. */
function riseOf(term: i32, digits: i32): i32 {
  return load<i32>(term, TERMS + 12) * (ctz(digits) - ctz(load<i32>(term, TERMS + 8)));
}

/** With few squares open, keeps only the digits that the others can complete. */
function complete(record: i32): bool {
  const sizes = dataOf(record);
  let total = load<i32>(record, 8);
  let end = 0;
  let reached: u64 = 1;
  for (let group = 0, at = 0; group < load<i32>(record, 12); group++) {
    const size = load<i32>(sizes + group * GROUP);
    const weight = load<i32>(sizes + group * GROUP, 4);
    for (const to = at + abs(size); at < to; at++) {
      const mask = inline.always(facing(maskAt(squareOf(record, at)), size < 0));
      total -= weight * (ctz(mask) + (size < 0 ? 1 - MIRROR_SUM : 1));
      if (!isOpen(mask)) continue;
      if (end === FEW * TERM) return true;
      store<i32>(end, squareOf(record, at), TERMS);
      store<bool>(end, size < 0, TERMS + 4);
      store<i32>(end, mask, TERMS + 8);
      store<i32>(end, weight, TERMS + 12);
      end += TERM;
    }
  }
  if (<u32>total > 63) return total > 0;
  for (let term = 0; term < end; term += TERM) {
    const before = reached;
    store<u64>(term, before, TERMS + 16);
    reached = 0;
    for (let rest = load<i32>(term, TERMS + 8); rest; rest &= rest - 1) {
      const rise = riseOf(term, rest);
      reached |= select<u64>(before << rise, 0, rise <= total);
    }
  }
  let wanted = (<u64>1) << total;
  if (!(reached & wanted)) return false;
  for (let term = end - TERM; term >= 0; term -= TERM) {
    const after = wanted;
    let kept = 0;
    wanted = 0;
    for (let rest = load<i32>(term, TERMS + 8); rest; rest &= rest - 1) {
      const rise = riseOf(term, rest);
      const totals = select<u64>(after >> rise, 0, rise <= total) & load<u64>(term, TERMS + 16);
      wanted |= totals;
      kept |= select(rest & -rest, 0, totals !== 0);
    }
    if (!keep(load<i32>(term, TERMS), facing(kept, load<bool>(term, TERMS + 4)))) return false;
  }
  return true;
}

export function narrowSum(record: i32): bool {
  return complete(record) && cap(record, false) && cap(record, true);
}
