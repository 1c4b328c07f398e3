/** The order in which cells are taken: least f, then greatest g, which is nearest the finish, then least number. */
export const comesFirst = (
  f: number,
  g: number,
  cell: number,
  otherF: number,
  otherG: number,
  other: number,
): boolean => (f !== otherF ? f < otherF : g !== otherG ? g > otherG : cell < other);

const [F, G, CELL, WIDTH] = [0, 1, 2, 3];

/** A binary heap in one typed array, three numbers an entry. */
export class OpenList {
  #entries = new Float64Array(256 * WIDTH);
  #end = 0;

  get isEmpty(): boolean {
    return this.#end === 0;
  }

  /** Of the first entry. */
  get f(): number {
    return this.#entries[F];
  }

  get g(): number {
    return this.#entries[G];
  }

  get cell(): number {
    return this.#entries[CELL] | 0;
  }

  clear(): void {
    this.#end = 0;
  }

  push(f: number, g: number, cell: number): void {
    if (this.#end === this.#entries.length) {
      const larger = new Float64Array(2 * this.#end);
      larger.set(this.#entries);
      this.#entries = larger;
    }
    this.#rise(this.#end, f, g, cell);
    this.#end += WIDTH;
  }

  /** Drops the first entry. Its hole sinks to the bottom, where the last entry most likely belongs. */
  pop(): void {
    const entries = this.#entries;
    this.#end -= WIDTH;
    const last = this.#end;
    let hole = 0;
    for (let child = WIDTH; child < last; child = 2 * hole + WIDTH) {
      const right = child + WIDTH;
      if (right < last && this.#precedes(entries[right + F], entries[right + G], entries[right + CELL], child))
        child = right;
      this.#put(hole, entries[child + F], entries[child + G], entries[child + CELL]);
      hole = child;
    }
    this.#rise(hole, entries[last + F], entries[last + G], entries[last + CELL]);
  }

  #rise(from: number, f: number, g: number, cell: number): void {
    const entries = this.#entries;
    let hole = from;
    while (hole > 0) {
      const parent = (((hole - WIDTH) / (2 * WIDTH)) | 0) * WIDTH;
      if (!this.#precedes(f, g, cell, parent)) break;
      this.#put(hole, entries[parent + F], entries[parent + G], entries[parent + CELL]);
      hole = parent;
    }
    this.#put(hole, f, g, cell);
  }

  #precedes(f: number, g: number, cell: number, at: number): boolean {
    return comesFirst(f, g, cell, this.#entries[at + F], this.#entries[at + G], this.#entries[at + CELL]);
  }

  #put(at: number, f: number, g: number, cell: number): void {
    this.#entries[at + F] = f;
    this.#entries[at + G] = g;
    this.#entries[at + CELL] = cell;
  }
}
