/**
 * A last-in, first-out collection. Iteration runs from the bottom to the top, in the order of pushing, and leaves the
 * stack as it is.
 */
export interface Stack<T> extends Iterable<T> {
  /** The number of items. */
  readonly size: number;
  /** Puts an item on top. */
  push(item: T): void;
  /** Removes and returns the top item. Throws {@link EmptyStackError} when there is none. */
  pop(): T;
  /** Returns the top item and leaves it there. Throws {@link EmptyStackError} when there is none. */
  peek(): T;
  /** Whether there are no items. */
  isEmpty(): boolean;
  /** Removes every item. */
  clear(): void;
}

/** Thrown by `pop` and `peek` on an empty stack. Returning `undefined` would hide the mistake. */
export class EmptyStackError extends Error {
  override readonly name = "EmptyStackError";
  readonly code = "empty-stack";

  constructor() {
    super("The stack is empty. Check isEmpty() before pop() or peek().");
  }
}
