// Where to guess: the square with two digits whose peers are least settled, since a guess there does the most.
import {
  DIGITS,
  FIELD_BITS,
  GRID,
  GUARDS,
  LOWEST,
  lastBand,
  lastStack,
  nextBand,
  nextStack,
  sum3,
  VECTOR,
  withoutLowest,
} from "./layout";

/** For each vector: 1 in the fields that hold two digits, and 1 in those that are not settled. */
const PAIRS = memory.data(<i32>GRID, 16);
const OPEN = memory.data(<i32>GRID, 16);
const LINES = memory.data(6 * <i32>VECTOR, 16);

/** 1 in each field that has any digit. */
function any(x: v128): v128 {
  return i32x4.shr_u(v128.and(i32x4.add(x, v128.load(DIGITS)), v128.load(GUARDS)), 9);
}

function sumAt(address: usize, step: usize): v128 {
  return sum3(v128.load(address), v128.load(address + step), v128.load(address + 2 * step));
}

/** With no square of two digits, the one with the fewest. */
function fewest(grid: usize): i32 {
  let best = -1;
  let least = 10;
  for (let square = 0; square < 9 << 4; square++) {
    if ((square & 3) === 3) continue;
    const lane = load<u32>(grid + <usize>(square >> 4) * VECTOR + (square & 3) * 4);
    const count = <i32>popcnt((lane >> (((square >> 2) & 3) * FIELD_BITS)) & 511);
    if (count < 2 || count >= least) continue;
    least = count;
    best = square;
  }
  return best;
}

/** The best of each lane's scores in one band, with the band and the lane put below it. */
function tagged(scores: v128, band: i32): v128 {
  return v128.or(i32x4.shl(i32x4.shr_u(scores, 22), 4), v128.or(i32x4(0, 1, 2, 0), i32x4.splat(band << 2)));
}

/** A square as `vector << 4 | band << 2 | stack`, or -1 when all are settled. */
export function choose(grid: usize): i32 {
  const lowest = v128.load(LOWEST);
  let unsettled = i32x4.splat(0);
  for (let at: usize = 0; at < GRID; at += VECTOR) {
    const rest = withoutLowest(v128.load(grid + at), lowest);
    const open = any(rest);
    const pairs = v128.andnot(open, any(withoutLowest(rest, open)));
    v128.store(PAIRS + at, pairs);
    v128.store(OPEN + at, open);
    unsettled = v128.or(unsettled, open);
  }
  if (!v128.any_true(unsettled)) return -1;

  const region = sum3(sumAt(OPEN, VECTOR), sumAt(OPEN + 3 * VECTOR, VECTOR), sumAt(OPEN + 6 * VECTOR, VECTOR));
  for (let line: usize = 0; line < 3; line++) {
    const row = sumAt(OPEN + line * 3 * VECTOR, VECTOR);
    const column = sumAt(OPEN + line * VECTOR, 3 * VECTOR);
    v128.store(LINES + line * VECTOR, sum3(region, nextStack(row), lastStack(row)));
    v128.store(LINES + (3 + line) * VECTOR, i32x4.add(nextBand(column), lastBand(column)));
  }

  // A score and its vector's number fill a field. Each band's field in turn is moved to the top, where it decides.
  let best0 = i32x4.splat(0);
  let best1 = best0;
  let best2 = best0;
  let number = best0;
  for (let row: usize = 0; row < 3; row++) {
    for (let column: usize = 0; column < 3; column++) {
      const pairs = v128.load(PAIRS + (row * 3 + column) * VECTOR);
      const score = i32x4.add(v128.load(LINES + row * VECTOR), v128.load(LINES + (3 + column) * VECTOR));
      const scores = v128.and(v128.or(i32x4.shl(score, 4), number), i32x4.sub(i32x4.shl(pairs, FIELD_BITS), pairs));
      best0 = i32x4.max_u(best0, i32x4.shl(scores, 22));
      best1 = i32x4.max_u(best1, i32x4.shl(scores, 12));
      best2 = i32x4.max_u(best2, i32x4.shl(scores, 2));
      number = i32x4.add(number, lowest);
    }
  }
  const lanes = i32x4.max_u(i32x4.max_u(tagged(best0, 0), tagged(best1, 1)), tagged(best2, 2));
  const best = i32x4.extract_lane(i32x4.max_u(i32x4.max_u(lanes, nextStack(lanes)), lastStack(lanes)), 0);
  return best >> 8 === 0 ? fewest(grid) : best & 255;
}
