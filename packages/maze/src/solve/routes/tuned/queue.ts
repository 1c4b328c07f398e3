/**
 * An open list that breaks no ties, for speed. What is as cheap as the last entry from its heap goes on a stack
 * instead, so a search runs straight on across open floor.
 */
export class Queue {
  /** The key of the last entry that came from the heap. No entry in the heap has less. */
  bound = 0;
  readonly #keys: number[] = [];
  readonly #items: number[] = [];
  readonly #stack: number[] = [];
  #size = 0;
  #height = 0;

  clear(): void {
    this.bound = this.#size = this.#height = 0;
  }

  push(key: number, item: number): void {
    if (key <= this.bound) this.#stack[this.#height++] = item;
    else this.#rise(this.#size++, key, item);
  }

  /** The next item, or -1. */
  pop(): number {
    if (this.#height > 0) return this.#stack[--this.#height];
    if (this.#size === 0) return -1;
    const keys = this.#keys;
    const items = this.#items;
    const first = items[0];
    const last = --this.#size;
    this.bound = keys[0];
    // The hole sinks to the bottom, where the last entry most likely belongs, with no branch to mispredict.
    let hole = 0;
    for (let child = 1; child < last; child = (hole << 1) | 1) {
      child += +(keys[child + 1] < keys[child]);
      keys[hole] = keys[child];
      items[hole] = items[child];
      hole = child;
    }
    if (hole < last) this.#rise(hole, keys[last], items[last]);
    return first;
  }

  #rise(from: number, key: number, item: number): void {
    const keys = this.#keys;
    const items = this.#items;
    let hole = from;
    for (let parent = (hole - 1) >> 1; hole > 0 && key < keys[parent]; parent = (hole - 1) >> 1) {
      keys[hole] = keys[parent];
      items[hole] = items[parent];
      hole = parent;
    }
    keys[hole] = key;
    items[hole] = item;
  }
}
