import { type Square, squareAt } from "./maze.js";

/** All that a {@link Path} holds, and so what `structuredClone` keeps of it. `squaresOf` lists its squares. */
export interface PathData {
  /** Each square as `row * columns + column`. */
  readonly indices: Int32Array;
  /** The width of its maze. */
  readonly columns: number;
  /** The number of squares, which is one more than the number of moves. */
  readonly length: number;
}

/** A walk from square to square. It takes 4 bytes a square, and makes `Square` objects only when asked. */
export interface Path extends PathData, Iterable<Square> {
  [Symbol.iterator](): Iterator<Square>;
  /** The squares in order. */
  toJSON(): Square[];
}

function* eachSquare(this: PathData): Iterator<Square> {
  for (const index of this.indices) yield squareAt(this, index);
}

function toJSON(this: Path): Square[] {
  return [...this];
}

// The methods are not enumerable, so that a path can be cloned and equals its clone.
const METHODS = { [Symbol.iterator]: { value: eachSquare }, toJSON: { value: toJSON } };

export function createPath(indices: Int32Array, columns: number): Path {
  return Object.defineProperties({ indices, columns, length: indices.length }, METHODS) as Path;
}
