import {
  EmptyStackError,
  History,
  Int32Stack,
  LinkedStack,
  restore,
  type SavedGame,
  type Stack,
} from "@puzzlestack/stack";

export class ArrayStack<T> implements Stack<T> {
  #items: T[] = [];
  get size(): number {
    return this.#items.length;
  }
  push(item: T): void {
    this.#items.push(item);
  }
  pop(): T {
    return this.#items.splice(-1)[0];
  }
  peek(): T {
    if (this.isEmpty()) throw new EmptyStackError();
    return this.#items[this.size - 1];
  }
  isEmpty(): boolean {
    return this.size === 0;
  }
  clear(): void {
    this.#items = [];
  }
  [Symbol.iterator](): Iterator<T> {
    return this.#items.values();
  }
}

export class Log extends History<string> {
  override record(move: string): void {
    super.record(move.trim());
  }
}

export const stacks: Stack<number>[] = [new ArrayStack(), LinkedStack.from([1]), Int32Stack.from([1])];
export const view: Int32Array = new Int32Stack().view();
export const lists: number[][] = [new Int32Stack().toJSON(), new LinkedStack<number>().toJSON()];
export const codeOf = (error: unknown): "empty-stack" | undefined =>
  error instanceof EmptyStackError ? error.code : undefined;

const log = new Log();
export const turns: (string | undefined)[] = [log.undo(), log.redo()];
export const flags: boolean[] = [log.canUndo, log.canRedo];
const saved: SavedGame<string> = { puzzle: "", moves: log.moves, cursor: log.cursor };
restore(
  saved,
  (move) => move.length > 0,
  () => log.undo(),
);
