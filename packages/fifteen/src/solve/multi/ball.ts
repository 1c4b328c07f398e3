/*
 * All positions within some multi-tile moves of a few centres, grown by breadth-first search.
 *
 * Parity decides the order of the last two tiles, so half a position's rank is enough to find its mark. That is two
 * bits: 0 if it is outside, and otherwise 1 + its depth modulo 3, which tells nearer neighbours from the rest. On 12
 * squares the marks take 60 MB, and one more square would take 13 times that.
 */
import type { Board, Size } from "../../model/board.js";
import { listNeighbours, POSITION, positionOf, spell } from "./positions.js";

const PULSE = 1 << 16;

export class Ball {
  radius = 0;
  /** The positions generated. */
  nodes = 0;
  /** The positions at `radius`. */
  #rim: Int32Array;
  readonly #size: Size;
  readonly #squares: number;
  readonly #marks: Uint8Array;

  /** The centres must be able to reach each other. */
  constructor(centres: readonly Board[]) {
    const [{ rows, columns, tiles }] = centres;
    this.#size = { rows, columns };
    this.#squares = tiles.length;
    this.#marks = new Uint8Array(tiles.reduce((product, _, index) => product * (index + 1), 1) / 8);
    this.#rim = Int32Array.from(centres, positionOf);
    for (const position of this.#rim) this.#claim(position, 1);
  }

  get rimSize(): number {
    return this.#rim.length;
  }

  /** A position on this ball's rim that the other holds. */
  touch(other: Ball): number | undefined {
    const found = this.#rim.find((entry) => other.#markOf(entry & POSITION) !== 0);
    return found === undefined ? undefined : found & POSITION;
  }

  /** Adds a layer. Returns false, and is of no more use, if `pulse` says to stop. */
  grow(pulse: () => boolean): boolean {
    const mark = ((this.radius + 1) % 3) + 1;
    const { rows, columns } = this.#size;
    const near = new Int32Array(rows + columns);
    let [next, size] = [new Int32Array(2 * this.#rim.length + near.length), 0];
    for (let index = 0; index < this.#rim.length; index++) {
      if (index % PULSE === PULSE - 1 && pulse()) return false;
      if (size + near.length > next.length) {
        const full = next;
        next = new Int32Array(2 * full.length);
        next.set(full);
      }
      const count = listNeighbours(this.#size, this.#rim[index], near);
      this.nodes += count;
      for (let at = 0; at < count; at++) if (this.#claim(near[at] & POSITION, mark)) next[size++] = near[at];
    }
    this.#rim = next.subarray(0, size);
    this.radius++;
    return true;
  }

  /** The fewest moves from a position inside to a centre, a letter a tile. */
  wayIn(start: number): string {
    const near = new Int32Array(this.#size.rows + this.#size.columns);
    let letters = "";
    for (let position = start; ; ) {
      const nearer = ((this.#markOf(position) + 1) % 3) + 1;
      const neighbours = near.subarray(0, listNeighbours(this.#size, position, near)).map((entry) => entry & POSITION);
      const next = neighbours.find((each) => this.#markOf(each) === nearer);
      if (next === undefined) return letters;
      letters += spell(this.#size, position, next);
      position = next;
    }
  }

  #slotOf(position: number): number {
    const rank = (position / this.#squares) | 0;
    return position - (rank - (rank >> 1)) * this.#squares;
  }

  #markOf(position: number): number {
    const slot = this.#slotOf(position);
    return (this.#marks[slot >> 2] >> ((slot & 3) * 2)) & 3;
  }

  #claim(position: number, mark: number): boolean {
    const slot = this.#slotOf(position);
    if ((this.#marks[slot >> 2] >> ((slot & 3) * 2)) & 3) return false;
    this.#marks[slot >> 2] |= mark << ((slot & 3) * 2);
    return true;
  }
}
