/*
 * State machines, unrolled into a layer of transitions for each square. A dead transition is swapped behind the live
 * ones, so that restoring their count brings it back. Every live one lies on a way from the first state to the last, so
 * only the layers that a change reaches are swept.
 */
import { MASKS } from "../../src/solve/rules-search/layout";
import { dataOf, keep, lengthOf, maskAt, squareOf } from "./state";

/** Two 16-bit states, then a word of digits. */
const TRANSITION = 8;
/** Which of a transition's states a sweep checks, as a shift. It marks the other. */
const FORWARD = 0;
const BACKWARD = 16;
/** A layer has lost transitions. It is kept beside where the layer begins. */
const HAS_LOST = 4;

/** A state is marked by holding the number of the latest sweep, so that nothing needs clearing. */
let sweeps = 0;

/** Drops the transitions of a layer that lack a digit or, if `isChecked`, a state that the last sweep marked. */
function sweep(record: i32, place: i32, way: i32, isChecked: bool): bool {
  const layer = dataOf(record) + (place << 3);
  const state = MASKS + load<i32>(record, 8) + (place << 2);
  const mask = maskAt(squareOf(record, place));
  const first = record + load<i32>(layer);
  const end = first + <i32>load<u16>(state) * TRANSITION;
  const marked = sweeps++;
  const checks = record + load<i32>(record, 12) + ((marked & 1) << 2);
  const marks = checks ^ 4;
  let last = end;
  let digits = 0;
  for (let at = first; at < last; ) {
    const states = rotr<u32>(load<u32>(at), way);
    const offered = load<i32>(at, 4) & mask;
    if (offered && (!isChecked || load<i32>(checks + ((states & 0xffff) << 3)) === marked)) {
      store<i32>(marks + ((states >> 16) << 3), marked + 1);
      digits |= offered;
      at += TRANSITION;
    } else {
      last -= TRANSITION;
      const dead = load<u64>(at);
      store<u64>(at, load<u64>(last));
      store<u64>(last, dead);
    }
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
  let hasLost = false;
  for (let place = 0; place < length; place++) {
    if (hasLost || digitsAt(record, place) !== maskAt(squareOf(record, place))) {
      hasLost = inline.always(sweep(record, place, FORWARD, hasLost));
      if (!digitsAt(record, place)) return false;
    }
    store<bool>(layers + (place << 3), hasLost, HAS_LOST);
  }
  hasLost = false;
  for (let place = length - 1; place >= 0; place--) {
    const hadLost = load<bool>(layers + (place << 3), HAS_LOST);
    if (hasLost || (hadLost && place > 0)) hasLost = inline.always(sweep(record, place, BACKWARD, hasLost)) || hadLost;
  }
  for (let place = 0; place < length; place++)
    if (!keep(squareOf(record, place), digitsAt(record, place))) return false;
  return true;
}
