/** A first-in, first-out ring of integers. It holds only a search's frontier, which is far smaller than the maze. */
export class Queue {
  #items = new Int32Array(256);
  #head = 0;
  #tail = 0;

  isEmpty(): boolean {
    return this.#head === this.#tail;
  }

  push(item: number): void {
    this.#items[this.#tail] = item;
    this.#tail = (this.#tail + 1) & (this.#items.length - 1);
    if (this.#tail === this.#head) this.#grow();
  }

  shift(): number {
    const item = this.#items[this.#head];
    this.#head = (this.#head + 1) & (this.#items.length - 1);
    return item;
  }

  #grow(): void {
    const full = this.#items;
    this.#items = new Int32Array(full.length * 2);
    this.#items.set(full.subarray(this.#head));
    this.#items.set(full.subarray(0, this.#head), full.length - this.#head);
    this.#head = 0;
    this.#tail = full.length;
  }
}
