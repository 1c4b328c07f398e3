/*
 * The grid is nine vectors. Vector `3 * r + c` holds the square at row r, column c of every region:
 *
 *            lane 0     lane 1     lane 2     lane 3
 *           stack 0    stack 1    stack 2    as lane 0
 *
 *   a lane   bit 29  28 ... 20   19  18 ... 10   9  8 ... 0
 *             guard   band 2   guard  band 1  guard  band 0      each field has a bit for each digit
 *
 * So one instruction works on all digits in all regions. The other squares of a region are the other vectors, the
 * other regions of a band are a turn of the lanes away, and those of a stack a turn of the fields.
 */

export const VECTOR: usize = 16;
export const GRID: usize = 9 * VECTOR;
export const FIELD_BITS = 10;

// Read from memory, since V8 would otherwise rebuild each constant at every use.
export const LOWEST = memory.data<u32>([0x100401, 0x100401, 0x100401, 0x100401], 16);
export const GUARDS = memory.data<u32>([0x20080200, 0x20080200, 0x20080200, 0x20080200], 16);
export const DIGITS = memory.data<u32>([0x1ff7fdff, 0x1ff7fdff, 0x1ff7fdff, 0x1ff7fdff], 16);

export function nextStack(x: v128): v128 {
  return i32x4.shuffle(x, x, 1, 2, 0, 1);
}

export function lastStack(x: v128): v128 {
  return i32x4.shuffle(x, x, 2, 0, 1, 2);
}

/** Leaves rubbish in the two bits above the fields, as `lastBand` does. */
export function nextBand(x: v128): v128 {
  return v128.or(i32x4.shr_u(x, 10), i32x4.shl(x, 20));
}

export function lastBand(x: v128): v128 {
  return v128.or(i32x4.shr_u(x, 20), i32x4.shl(x, 10));
}

export function or3(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.or(a, b), c);
}

/** The bits that at least two of three have. */
export function twoOf(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.or(a, b), c));
}

/** Each field less its lowest digit. No field may be empty. */
export function withoutLowest(x: v128, lowest: v128): v128 {
  return v128.and(x, i32x4.sub(x, lowest));
}

/** All digits in each field that has any. */
export function spread(x: v128, digits: v128, guards: v128): v128 {
  const carried = v128.and(i32x4.add(x, digits), guards);
  return i32x4.sub(carried, i32x4.shr_u(carried, 9));
}

export function sum3(a: v128, b: v128, c: v128): v128 {
  return i32x4.add(i32x4.add(a, b), c);
}
