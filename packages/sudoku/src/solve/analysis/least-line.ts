/*
 * The least line among a classic grid's equivalents, built a row at a time by branch and bound.
 *
 * Columns are ordered lazily. One that was empty in every row so far is "loose": it stands at the front of its stack and
 * may still change places with the others there, and stacks of loose columns may change places too. So the search forks
 * only where rows tie, or where digits that have no name yet could be named in several orders.
 *
 * A row is compared as one key a stack, of five bits a square:  0 empty | 1 to 16 a digit's new name | 31 no name yet
 */
import type { Grid } from "../../model/grid.js";

const BITS = 5;
const UNNAMED = 31;
const WORST = 2 ** 30;

class Search {
  readonly #size: number;
  readonly #height: number;
  readonly #width: number;
  readonly #stacks: number;
  /** The column that stands in each place. */
  readonly #columns: number[];
  readonly #names: number[];
  /** The keys of the least line so far, row by row. */
  readonly #best: number[];
  /** The keys of each row at each depth. */
  readonly #keys: number[];
  /** The row that is chosen at each depth. */
  readonly #rows: number[];
  /** For each row, the set of columns where it has a digit. */
  readonly #filled: number[];
  #values: readonly number[] = [];
  #named = 0;
  #usedRows = 0;
  forksLeft: number;

  constructor({ size, regionRows, regionColumns }: Grid, forks: number) {
    this.#size = size;
    this.#height = regionRows;
    this.#width = regionColumns;
    this.#stacks = size / regionColumns;
    this.#rows = new Array<number>(size).fill(0);
    this.#filled = this.#rows.slice();
    this.#columns = this.#rows.map((_, column) => column);
    this.#names = [0, ...this.#rows.map(() => UNNAMED)];
    this.#best = new Array<number>(size * this.#stacks).fill(WORST);
    this.#keys = new Array<number>(size * size * this.#stacks).fill(0);
    this.forksLeft = forks;
  }

  run(values: readonly number[]): void {
    this.#values = values;
    this.#filled.fill(0);
    values.forEach((digit, square) => {
      if (digit) this.#filled[Math.floor(square / this.#size)] |= 1 << (square % this.#size);
    });
    this.#chooseRow(0, 0);
  }

  get line(): number[] {
    const digits: number[] = [];
    let named = 0;
    for (const key of this.#best) {
      for (let shift = BITS * (this.#width - 1); shift >= 0; shift -= BITS) {
        const name = (key >> shift) & UNNAMED;
        digits.push(name === UNNAMED ? ++named : name);
      }
    }
    return digits;
  }

  /** The least that a row can read in the stack at a place. `fixed` is the set of columns that are not loose. */
  #keyOf(row: number, stack: number, fixed: number): number {
    let key = 0;
    for (let place = stack * this.#width, end = place + this.#width; place < end; place++) {
      const column = this.#columns[place];
      const name = this.#names[this.#values[row * this.#size + column]];
      let shift = 0;
      if (!((fixed >> column) & 1)) while (((key >> shift) & UNNAMED) > name) shift += BITS;
      key = ((((key >> shift) << BITS) | name) << shift) | (key & ((1 << shift) - 1));
    }
    return key;
  }

  /** Loose columns come first, so the last one tells. */
  #isLoose(stack: number, fixed: number): boolean {
    return !((fixed >> this.#columns[(stack + 1) * this.#width - 1]) & 1);
  }

  /** Writes a row's keys at a depth, and compares them with the best there. */
  #weigh(row: number, depth: number, fixed: number): void {
    const [keys, start] = [this.#keys, (depth * this.#size + row) * this.#stacks];
    for (let stack = 0; stack < this.#stacks; stack++) {
      const key = this.#keyOf(row, stack, fixed);
      let at = start + stack;
      if (this.#isLoose(stack, fixed)) for (; at > start && keys[at - 1] > key; at--) keys[at] = keys[at - 1];
      keys[at] = key;
    }
    if (this.#compare(row, depth) >= 0) return;
    for (let stack = 0; stack < this.#stacks; stack++) this.#best[depth * this.#stacks + stack] = keys[start + stack];
    for (let at = (depth + 1) * this.#stacks; at < this.#best.length; at += this.#stacks) this.#best[at] = WORST;
  }

  #compare(row: number, depth: number): number {
    const start = (depth * this.#size + row) * this.#stacks;
    let order = 0;
    for (let stack = 0; order === 0 && stack < this.#stacks; stack++)
      order = this.#keys[start + stack] - this.#best[depth * this.#stacks + stack];
    return order;
  }

  #chooseRow(depth: number, fixed: number): void {
    if (depth === this.#size || --this.forksLeft < 0) return;
    const isNewBand = depth % this.#height === 0;
    const first = isNewBand ? 0 : this.#rows[depth - 1] - (this.#rows[depth - 1] % this.#height);
    const end = isNewBand ? this.#size : first + this.#height;
    let choices = 0;
    let bandOfEmpty = -1;
    for (let row = first; row < end; row++) {
      if ((this.#usedRows >> row) & 1) continue;
      if (this.#filled[row] === 0) {
        // The empty rows of a band are alike, so the first speaks for all.
        if (bandOfEmpty === row - (row % this.#height)) continue;
        bandOfEmpty = row - (row % this.#height);
      }
      choices |= 1 << row;
      this.#weigh(row, depth, fixed);
    }
    for (let row = first; row < end; row++) {
      if (!((choices >> row) & 1) || this.#compare(row, depth) !== 0) continue;
      this.#rows[depth] = row;
      this.#usedRows ^= 1 << row;
      this.#chooseStack(depth, 0, fixed);
      this.#usedRows ^= 1 << row;
    }
  }

  /** Tries each order of the loose stacks, from a place on, in which the chosen row reads as the best does. */
  #chooseStack(depth: number, stack: number, fixed: number): void {
    const row = this.#rows[depth];
    if (stack === this.#stacks) this.#chooseRow(depth + 1, fixed | this.#filled[row]);
    else if (!this.#isLoose(stack, fixed)) this.#chooseColumn(depth, stack, 0, fixed);
    else {
      const wanted = this.#best[depth * this.#stacks + stack];
      for (let other = stack; other < this.#stacks && this.#isLoose(other, fixed) && this.forksLeft >= 0; other++) {
        if (this.#keyOf(row, other, fixed) !== wanted) continue;
        this.#swap(stack * this.#width, other * this.#width, this.#width);
        this.#chooseColumn(depth, stack, 0, fixed);
        this.#swap(stack * this.#width, other * this.#width, this.#width);
        if (wanted === 0) return;
      }
    }
  }

  /** Likewise for the loose columns of a stack, naming each new digit as it comes. */
  #chooseColumn(depth: number, stack: number, offset: number, fixed: number): void {
    const place = stack * this.#width + offset;
    const wanted = (this.#best[depth * this.#stacks + stack] >> (BITS * (this.#width - 1 - offset))) & UNNAMED;
    for (let other = place; other < (stack + 1) * this.#width; other++) {
      const column = this.#columns[other];
      if (other > place && (fixed >> column) & 1) return;
      const digit = this.#values[this.#rows[depth] * this.#size + column];
      if (this.#names[digit] !== wanted) continue;
      this.#swap(place, other, 1);
      if (wanted === UNNAMED) this.#names[digit] = ++this.#named;
      if (offset + 1 < this.#width) this.#chooseColumn(depth, stack, offset + 1, fixed);
      else this.#chooseStack(depth, stack + 1, fixed);
      this.#swap(place, other, 1);
      if (wanted !== UNNAMED) return;
      this.#names[digit] = UNNAMED;
      this.#named--;
    }
  }

  #swap(one: number, other: number, count: number): void {
    for (let step = 0; one !== other && step < count; step++) {
      const column = this.#columns[one + step];
      this.#columns[one + step] = this.#columns[other + step];
      this.#columns[other + step] = column;
    }
  }
}

/** For digits that do not clash. `undefined` if it takes more than so many forks. */
export function leastLine(grid: Grid, values: readonly number[], forks: number): number[] | undefined {
  const { size, regionRows, regionColumns } = grid;
  const search = new Search(grid, forks);
  search.run(values);
  // Oblong boxes would be turned into another kind of grid.
  if (regionRows === regionColumns)
    search.run(values.map((_, square) => values[(square % size) * size + Math.floor(square / size)]));
  return search.forksLeft < 0 ? undefined : search.line;
}
