import { LinkedStack } from "./linked-stack.js";

/** Undo and redo on two stacks: the moves that stand, and those taken back. */
export class History<Move> {
  readonly #done = new LinkedStack<Move>();
  readonly #undone = new LinkedStack<Move>();

  /** How many moves stand. */
  get cursor(): number {
    return this.#done.size;
  }

  /** Whether there is a move to take back. */
  get canUndo(): boolean {
    return !this.#done.isEmpty();
  }

  /** Whether there is a move to make again. */
  get canRedo(): boolean {
    return !this.#undone.isEmpty();
  }

  /** Every move in order: the first {@link cursor} stand, and the rest can be redone. */
  get moves(): Move[] {
    return [...this.#done, ...this.#undone.toJSON().reverse()];
  }

  /** Adds a move, and forgets those that were taken back. */
  record(move: Move): void {
    this.#done.push(move);
    this.#undone.clear();
  }

  /** Takes back the last move and returns it, for the caller to reverse; `undefined` when there is none. */
  undo(): Move | undefined {
    if (!this.canUndo) return undefined;
    this.#undone.push(this.#done.pop());
    return this.#undone.peek();
  }

  /** Restores the move last taken back and returns it, for the caller to apply; `undefined` when there is none. */
  redo(): Move | undefined {
    if (!this.canRedo) return undefined;
    this.#done.push(this.#undone.pop());
    return this.#done.peek();
  }
}
