// The reasoning of an easy puzzle without clues: a digit has one place left in a region.
import type { Grid } from "../../model/grid.js";
import { perGrid } from "../../solve/techniques/rules/clues.js";
import { PLACED } from "./deducer.js";

/** A square's bit in a mask of its region's squares, and at `square * size + region`, the squares that it sees there. */
const tablesOf = perGrid(({ size, area, units, unitsOf, peers }) => {
  const regions = unitsOf.map(([region]) => region);
  const bits = regions.map((region, square) => 1 << units[region].squares.indexOf(square));
  const seen = new Int32Array(area * size);
  for (let square = 0; square < area; square++)
    for (const peer of peers[square]) seen[square * size + regions[peer]] |= bits[peer];
  return { regions, bits, seen };
});

/**
 * It knows the solution, so it keeps no candidates. A square's mask holds its rivals: the other squares of its region
 * where its digit could still go. With none left, it is placed.
 */
export class Scanner {
  readonly #grid: Grid;
  readonly #tables: ReturnType<typeof tablesOf>;
  /** At `(digit - 1) * size + region`, the square that holds the digit there. */
  readonly #homes: number[];
  readonly #found: number[];

  constructor(grid: Grid, solution: readonly number[]) {
    this.#grid = grid;
    this.#tables = tablesOf(grid);
    this.#homes = solution.slice();
    this.#found = solution.slice();
    for (let square = 0; square < grid.area; square++)
      this.#homes[(solution[square] - 1) * grid.size + this.#tables.regions[square]] = square;
  }

  start(): number[] {
    const { allDigits } = this.#grid;
    return this.#tables.bits.map((bit) => allDigits ^ bit);
  }

  /** Gives some squares, and places all that follow. */
  assume(masks: number[], squares: readonly number[], solution: readonly number[]): void {
    const { size } = this.#grid;
    const { regions, bits, seen } = this.#tables;
    const homes = this.#homes;
    const found = this.#found;
    let count = 0;
    for (const square of squares) {
      if (masks[square] === PLACED) continue;
      masks[square] = PLACED;
      found[count++] = square;
    }
    while (count > 0) {
      const square = found[--count];
      const region = regions[square];
      const others = ~bits[square];
      const twins = (solution[square] - 1) * size;
      for (let at = 0; at < size; at++) {
        const neighbour = homes[at * size + region];
        masks[neighbour] &= others;
        if (masks[neighbour] === 0) {
          masks[neighbour] = PLACED;
          found[count++] = neighbour;
        }
        const twin = homes[twins + at];
        masks[twin] &= ~seen[square * size + at];
        if (masks[twin] === 0) {
          masks[twin] = PLACED;
          found[count++] = twin;
        }
      }
    }
  }
}
