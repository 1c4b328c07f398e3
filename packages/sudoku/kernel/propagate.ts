// All deduction, with no branch but the loop's own. AssemblyScript has no arrays of registers, so each rule is spelt out.
import {
  DIGITS,
  GUARDS,
  LOWEST,
  lastBand,
  lastStack,
  nextBand,
  nextStack,
  or3,
  spread,
  sum3,
  twoOf,
  withoutLowest,
} from "./layout";

/** The fields that hold one digit. */
function single(x: v128, lowest: v128, digits: v128, guards: v128): v128 {
  return v128.andnot(x, spread(withoutLowest(x, lowest), digits, guards));
}

/** A square with a digit that has no other place in its region loses the rest. */
function claim(x: v128, repeated: v128, digits: v128, guards: v128): v128 {
  return v128.andnot(x, v128.and(spread(v128.andnot(x, repeated), digits, guards), repeated));
}

/** Given the digits of a band's other two rows: those that both rows can take in the other two regions, one in each. */
function fitAcross(a: v128, b: v128): v128 {
  return v128.or(v128.and(nextStack(a), lastStack(b)), v128.and(lastStack(a), nextStack(b)));
}

/** The same for a stack's other two columns. */
function fitDown(a: v128, b: v128): v128 {
  return v128.or(v128.and(nextBand(a), lastBand(b)), v128.and(lastBand(a), nextBand(b)));
}

/** Narrows the grid at an address until nothing changes. Returns false at a contradiction. */
export function propagate(grid: usize): bool {
  const lowest = v128.load(LOWEST);
  const digits = v128.load(DIGITS);
  const guards = v128.load(GUARDS);
  let x0 = v128.load(grid, 0);
  let x1 = v128.load(grid, 16);
  let x2 = v128.load(grid, 32);
  let x3 = v128.load(grid, 48);
  let x4 = v128.load(grid, 64);
  let x5 = v128.load(grid, 80);
  let x6 = v128.load(grid, 96);
  let x7 = v128.load(grid, 112);
  let x8 = v128.load(grid, 128);
  let before = lowest;
  while (true) {
    // Naked singles leave the other squares of their region.
    const s0 = single(x0, lowest, digits, guards);
    const s1 = single(x1, lowest, digits, guards);
    const s2 = single(x2, lowest, digits, guards);
    const s3 = single(x3, lowest, digits, guards);
    const s4 = single(x4, lowest, digits, guards);
    const s5 = single(x5, lowest, digits, guards);
    const s6 = single(x6, lowest, digits, guards);
    const s7 = single(x7, lowest, digits, guards);
    const s8 = single(x8, lowest, digits, guards);
    const inRow0 = or3(s0, s1, s2);
    const inRow1 = or3(s3, s4, s5);
    const inRow2 = or3(s6, s7, s8);
    const inColumn0 = or3(s0, s3, s6);
    const inColumn1 = or3(s1, s4, s7);
    const inColumn2 = or3(s2, s5, s8);
    x0 = v128.andnot(x0, v128.or(v128.or(inRow1, inRow2), v128.or(inColumn1, inColumn2)));
    x1 = v128.andnot(x1, v128.or(v128.or(inRow1, inRow2), v128.or(inColumn0, inColumn2)));
    x2 = v128.andnot(x2, v128.or(v128.or(inRow1, inRow2), v128.or(inColumn0, inColumn1)));
    x3 = v128.andnot(x3, v128.or(v128.or(inRow0, inRow2), v128.or(inColumn1, inColumn2)));
    x4 = v128.andnot(x4, v128.or(v128.or(inRow0, inRow2), v128.or(inColumn0, inColumn2)));
    x5 = v128.andnot(x5, v128.or(v128.or(inRow0, inRow2), v128.or(inColumn0, inColumn1)));
    x6 = v128.andnot(x6, v128.or(v128.or(inRow0, inRow1), v128.or(inColumn1, inColumn2)));
    x7 = v128.andnot(x7, v128.or(v128.or(inRow0, inRow1), v128.or(inColumn0, inColumn2)));
    x8 = v128.andnot(x8, v128.or(v128.or(inRow0, inRow1), v128.or(inColumn0, inColumn1)));

    // Locked candidates: in a band, a digit takes each row in a different region. That carries singles along lines too.
    const row0 = or3(x0, x1, x2);
    const row1 = or3(x3, x4, x5);
    const row2 = or3(x6, x7, x8);
    const column0 = or3(x0, x3, x6);
    const column1 = or3(x1, x4, x7);
    const column2 = or3(x2, x5, x8);
    const across0 = fitAcross(row1, row2);
    const across1 = fitAcross(row0, row2);
    const across2 = fitAcross(row0, row1);
    const down0 = fitDown(column1, column2);
    const down1 = fitDown(column0, column2);
    const down2 = fitDown(column0, column1);
    x0 = v128.and(x0, v128.and(across0, down0));
    x1 = v128.and(x1, v128.and(across0, down1));
    x2 = v128.and(x2, v128.and(across0, down2));
    x3 = v128.and(x3, v128.and(across1, down0));
    x4 = v128.and(x4, v128.and(across1, down1));
    x5 = v128.and(x5, v128.and(across1, down2));
    x6 = v128.and(x6, v128.and(across2, down0));
    x7 = v128.and(x7, v128.and(across2, down1));
    x8 = v128.and(x8, v128.and(across2, down2));

    // Hidden singles of regions. With locked candidates, they cover those of lines.
    const left0 = or3(x0, x1, x2);
    const left1 = or3(x3, x4, x5);
    const left2 = or3(x6, x7, x8);
    const repeated = v128.or(twoOf(left0, left1, left2), or3(twoOf(x0, x1, x2), twoOf(x3, x4, x5), twoOf(x6, x7, x8)));
    x0 = claim(x0, repeated, digits, guards);
    x1 = claim(x1, repeated, digits, guards);
    x2 = claim(x2, repeated, digits, guards);
    x3 = claim(x3, repeated, digits, guards);
    x4 = claim(x4, repeated, digits, guards);
    x5 = claim(x5, repeated, digits, guards);
    x6 = claim(x6, repeated, digits, guards);
    x7 = claim(x7, repeated, digits, guards);
    x8 = claim(x8, repeated, digits, guards);

    // Taking 1 from an empty field borrows from its guard.
    const empty0 = or3(i32x4.sub(x0, lowest), i32x4.sub(x1, lowest), i32x4.sub(x2, lowest));
    const empty1 = or3(i32x4.sub(x3, lowest), i32x4.sub(x4, lowest), i32x4.sub(x5, lowest));
    const empty2 = or3(i32x4.sub(x6, lowest), i32x4.sub(x7, lowest), i32x4.sub(x8, lowest));
    const missing = v128.andnot(digits, or3(left0, left1, left2));
    if (v128.any_true(v128.or(missing, v128.and(or3(empty0, empty1, empty2), guards)))) return false;
    // Digits only ever go, so the sum changes with any change.
    const sum = sum3(sum3(x0, x1, x2), sum3(x3, x4, x5), sum3(x6, x7, x8));
    if (!v128.any_true(v128.xor(sum, before))) break;
    before = sum;
  }
  v128.store(grid, x0, 0);
  v128.store(grid, x1, 16);
  v128.store(grid, x2, 32);
  v128.store(grid, x3, 48);
  v128.store(grid, x4, 64);
  v128.store(grid, x5, 80);
  v128.store(grid, x6, 96);
  v128.store(grid, x7, 112);
  v128.store(grid, x8, 128);
  return true;
}
