/** The order in which entries are taken: least f, then greatest g, which is nearest the goal, then least number. */
export const comesFirst = (
  f: number,
  g: number,
  item: number,
  otherF: number,
  otherG: number,
  other: number,
): boolean => (f !== otherF ? f < otherF : g !== otherG ? g > otherG : item < other);

const [F, G, ITEM, WIDTH] = [0, 1, 2, 3];

/** What a best-first search has yet to take: a binary heap in one typed array. An entry is f, g and a whole number. */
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

  get item(): number {
    return this.#entries[ITEM] | 0;
  }

  clear(): void {
    this.#end = 0;
  }

  push(f: number, g: number, item: number): void {
    if (this.#end === this.#entries.length) {
      const larger = new Float64Array(2 * this.#end);
      larger.set(this.#entries);
      this.#entries = larger;
    }
    this.#rise(this.#end, f, g, item);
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
      if (right < last && this.#precedes(entries[right + F], entries[right + G], entries[right + ITEM], child))
        child = right;
      this.#put(hole, entries[child + F], entries[child + G], entries[child + ITEM]);
      hole = child;
    }
    this.#rise(hole, entries[last + F], entries[last + G], entries[last + ITEM]);
  }

  #rise(from: number, f: number, g: number, item: number): void {
    const entries = this.#entries;
    let hole = from;
    while (hole > 0) {
      const parent = (((hole - WIDTH) / (2 * WIDTH)) | 0) * WIDTH;
      if (!this.#precedes(f, g, item, parent)) break;
      this.#put(hole, entries[parent + F], entries[parent + G], entries[parent + ITEM]);
      hole = parent;
    }
    this.#put(hole, f, g, item);
  }

  #precedes(f: number, g: number, item: number, at: number): boolean {
    return comesFirst(f, g, item, this.#entries[at + F], this.#entries[at + G], this.#entries[at + ITEM]);
  }

  #put(at: number, f: number, g: number, item: number): void {
    this.#entries[at + F] = f;
    this.#entries[at + G] = g;
    this.#entries[at + ITEM] = item;
  }
}
