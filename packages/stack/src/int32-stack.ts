import { EmptyStackError, type Stack } from "./stack.js";

const FIRST_CAPACITY = 16;

/** A stack of 32-bit integers for solvers: 4 bytes an item, in a typed array that doubles when it is full. */
export class Int32Stack implements Stack<number> {
  #items = new Int32Array(FIRST_CAPACITY);
  #size = 0;

  /** Pushes `items` in order, so that the last one is on top. */
  static from(items: Iterable<number>): Int32Stack {
    const stack = new Int32Stack();
    for (const item of items) stack.push(item);
    return stack;
  }

  get size(): number {
    return this.#size;
  }

  /** Puts an item on top. As in an `Int32Array`, a number that is no 32-bit integer is truncated. */
  push(item: number): void {
    if (this.#size === this.#items.length) this.#grow();
    this.#items[this.#size++] = item;
  }

  pop(): number {
    if (this.#size === 0) throw new EmptyStackError();
    return this.#items[--this.#size];
  }

  peek(): number {
    if (this.#size === 0) throw new EmptyStackError();
    return this.#items[this.#size - 1];
  }

  isEmpty(): boolean {
    return this.#size === 0;
  }

  clear(): void {
    this.#size = 0;
  }

  /** The items from bottom to top, without copying them. The view holds until the stack next changes. */
  view(): Int32Array {
    return this.#items.subarray(0, this.#size);
  }

  /** The items from bottom to top. */
  toJSON(): number[] {
    return Array.from(this.view());
  }

  [Symbol.iterator](): Iterator<number> {
    return this.view().values();
  }

  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return { Int32Stack: this.toJSON() };
  }

  #grow(): void {
    const larger = new Int32Array(this.#items.length * 2);
    larger.set(this.#items);
    this.#items = larger;
  }
}
