// The 9x9 solver: propagate, guess, and come back, on an explicit stack of grids.
import { choose } from "./choose";
import { FIELD_BITS, GRID, VECTOR } from "./layout";
import { propagate } from "./propagate";

/** The caller writes the puzzle here. Each guess fixes a square, so 81 more grids are room enough. */
export const STACK = memory.data(<i32>GRID * 82, 16);
/** The first solution, as 81 ASCII digits. */
export const SOLUTION = memory.data(81);

let top: usize = 0;
let found: f64 = 0;

function writeSolution(grid: usize): void {
  for (let row: usize = 0; row < 3; row++) {
    for (let column: usize = 0; column < 9; column++) {
      const lane = load<u32>(grid + (row * 3 + (column % 3)) * VECTOR + (column / 3) * 4);
      const square = SOLUTION + row * 9 + column;
      store<u8>(square, 49 + ctz(lane));
      store<u8>(square, 49 + ctz(lane >> FIELD_BITS), 27);
      store<u8>(square, 49 + ctz(lane >> (2 * FIELD_BITS)), 54);
    }
  }
}

/** Pushes the grid with a square's lowest digit in place, above the grid with that digit ruled out. */
function guess(grid: usize, choice: i32): void {
  for (let offset: usize = 0; offset < GRID; offset += VECTOR)
    v128.store(grid + offset, v128.load(grid + offset), GRID);
  const vector = grid + <usize>(choice >> 4) * VECTOR;
  const field = 511 << (((choice >> 2) & 3) * FIELD_BITS);
  const digits = load<i32>(vector + (choice & 3) * 4) & field;
  const inLane = i32x4.eq(i32x4(0, 1, 2, 0), i32x4.splat(choice & 3));
  const all = v128.load(vector);
  v128.store(vector, v128.andnot(all, v128.and(inLane, i32x4.splat(digits & -digits))));
  v128.store(vector, v128.andnot(all, v128.and(inLane, i32x4.splat(digits & (digits - 1)))), GRID);
}

export function solutions(): f64 {
  return found;
}

/** Counts solutions up to `limit`. Returns false if it has used its `budget` of guesses first; it can then go on. */
export function search(isNew: bool, limit: f64, budget: i32): bool {
  if (isNew) {
    top = STACK;
    found = 0;
  }
  let grid = top;
  for (let left = budget; left > 0; ) {
    if (propagate(grid)) {
      const choice = choose(grid);
      if (choice >= 0) {
        guess(grid, choice);
        grid += GRID;
        left--;
        continue;
      }
      if (found === 0) writeSolution(grid);
      if (++found >= limit) return true;
    }
    if (grid === STACK) return true;
    grid -= GRID;
  }
  top = grid;
  return false;
}
