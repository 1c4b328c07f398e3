import { EmptyStackError, type Stack } from "./stack.js";

interface StackNode<T> {
  readonly item: T;
  readonly below: StackNode<T> | undefined;
}

/** A stack of any values, held as a chain of nodes from the top down. */
export class LinkedStack<T> implements Stack<T> {
  #top: StackNode<T> | undefined;
  #size = 0;

  /** Pushes `items` in order, so that the last one is on top. */
  static from<T>(items: Iterable<T>): LinkedStack<T> {
    const stack = new LinkedStack<T>();
    for (const item of items) stack.push(item);
    return stack;
  }

  get size(): number {
    return this.#size;
  }

  push(item: T): void {
    this.#top = { item, below: this.#top };
    this.#size++;
  }

  pop(): T {
    const item = this.peek();
    this.#top = this.#top?.below;
    this.#size--;
    return item;
  }

  peek(): T {
    if (!this.#top) throw new EmptyStackError();
    return this.#top.item;
  }

  isEmpty(): boolean {
    return this.#size === 0;
  }

  clear(): void {
    this.#top = undefined;
    this.#size = 0;
  }

  /** The items from bottom to top. */
  toJSON(): T[] {
    const items: T[] = [];
    for (let node = this.#top; node; node = node.below) items.push(node.item);
    return items.reverse();
  }

  [Symbol.iterator](): Iterator<T> {
    return this.toJSON().values();
  }

  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return { LinkedStack: this.toJSON() };
  }
}
