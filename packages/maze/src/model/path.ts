import { type Square, squareAt } from "./maze.js";

/** A walk from square to square. It takes 4 bytes a square, and makes `Square` objects only when asked. */
export class Path implements Iterable<Square> {
  /** Each square as `row * columns + column`. */
  readonly indices: Int32Array;
  readonly #columns: number;

  constructor(indices: Int32Array, columns: number) {
    this.indices = indices;
    this.#columns = columns;
  }

  /** The number of squares, which is one more than the number of moves. */
  get length(): number {
    return this.indices.length;
  }

  *[Symbol.iterator](): Iterator<Square> {
    for (const index of this.indices) yield squareAt({ columns: this.#columns }, index);
  }

  /** The squares in order. */
  toJSON(): Square[] {
    return [...this];
  }
}
