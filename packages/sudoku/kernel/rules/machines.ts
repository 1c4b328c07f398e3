/*
 * State machines, unrolled into a layer of transitions for each square. A dead transition is swapped behind the live
 * ones, so that restoring their count brings it back. Every live one lies on a way from the first state to the last, so
 * only the layers that a change reaches are swept.
 */
import { MASKS } from "../../src/solve/rules-search/layout";
import { dataOf, keep, lengthOf, maskAt, squareOf } from "./state";

/** Two 16-bit states, counted from 1, then a word of digits. */
const TRANSITION = 8;
/** Which of a transition's states a sweep checks, by its byte. It marks the other. */
const FORWARD = 0;
const BACKWARD = 2;
/** Beside where a layer begins stands the call in which a forward sweep last took transitions from it. */
const LOST_IN = 4;

/** A state is marked by holding the number of the latest sweep, so that nothing needs clearing. */
let sweeps = 0;

/** The square at which a machine last found no way on. */
export let deadEnd = 0;

/** Drops the transitions of a layer that lack a digit or, if `isChecked`, a state that the last sweep marked. */
function sweep(record: i32, place: i32, mask: i32, way: i32, isChecked: bool): bool {
  const layer = dataOf(record) + (place << 3);
  const state = MASKS + load<i32>(record, 8) + (place << 2);
  const first = record + load<i32>(layer);
  const end = first + <i32>load<u16>(state) * TRANSITION;
  const marked = sweeps++;
  const checks = record + load<i32>(record, 12) + ((marked & 1) << 2);
  const marks = checks ^ 4;
  let last = first;
  let digits = 0;
  // Which transitions live is hard to predict, so the loop has no branch: a dead one marks the unused state 0.
  for (let at = first; at < end; at += TRANSITION) {
    const checked = <i32>load<u16>(at + way);
    const other = <i32>load<u16>(at + (way ^ BACKWARD));
    const isReached = <i32>(load<i32>(checks + (checked << 3)) === marked) | <i32>!isChecked;
    const offered = load<i32>(at, 4) & mask & -isReached;
    const lives = -(<i32>(offered !== 0));
    store<i32>(marks + ((other & lives) << 3), marked + 1);
    digits |= offered;
    const transition = load<u64>(at);
    store<u64>(at, load<u64>(last));
    store<u64>(last, transition);
    last += TRANSITION & lives;
  }
  store<i32>(state, ((last - first) >> 3) | (digits << 16));
  return last < end;
}

/** The digits that a layer's live transitions offered when it was last swept. */
function digitsAt(record: i32, place: i32): i32 {
  return load<u16>(load<i32>(record, 8) + (place << 2), MASKS + 2);
}

export function resetMachine(record: i32): void {
  for (let place = 0; place < lengthOf(record); place++) {
    const layer = dataOf(record) + (place << 3);
    store<i32>(load<i32>(record, 8) + (place << 2), (load<i32>(layer, 8) - load<i32>(layer)) >> 3, MASKS);
  }
}

export function narrowMachine(record: i32): bool {
  const length = lengthOf(record);
  const layers = dataOf(record);
  const call = sweeps + 1;
  let hasLost = false;
  let first = length;
  let last = -1;
  for (let place = 0; place < length; place++) {
    const mask = maskAt(squareOf(record, place));
    if (!hasLost && digitsAt(record, place) === mask) continue;
    hasLost = inline.always(sweep(record, place, mask, FORWARD, hasLost));
    if (!digitsAt(record, place)) {
      deadEnd = squareOf(record, place);
      return false;
    }
    store<i32>(layers + (place << 3), select(call, 0, hasLost), LOST_IN);
    first = min(first, place);
    last = place;
  }
  hasLost = false;
  for (let place = last; place >= 0 && (hasLost || place >= first); place--) {
    const hadLost = load<i32>(layers + (place << 3), LOST_IN) === call;
    if (hasLost || (hadLost && place > 0))
      hasLost = inline.always(sweep(record, place, digitsAt(record, place), BACKWARD, hasLost)) || hadLost;
    const digits = digitsAt(record, place);
    if (digits !== maskAt(squareOf(record, place)) && !keep(squareOf(record, place), digits)) return false;
  }
  return true;
}

/** Whether it passes a square twice, and so may have more to learn from its own changes. */
export function revisits(record: i32): bool {
  return load<bool>(dataOf(record) + (lengthOf(record) << 3), 4);
}
