// The generator's own quick reasoning: singles, and what each condition rules out alone. It is apart from the searches
// so that tuning them never changes what a seed gives, and apart from the hints because it need not find words.
import type { Condition } from "../../model/constraint.js";
import type { Grid } from "../../model/grid.js";
import { perGrid } from "../../solve/techniques/rules/clues.js";
import { DIGITS, narrow } from "./narrow.js";

/** Set in a square's mask, above its digits, once its one digit has been taken from its peers. */
export const PLACED = DIGITS + 1;

const unitSquaresOf = perGrid(({ units }) => Uint8Array.from(units.flatMap(({ squares }) => squares)));

export class Deducer {
  readonly grid: Grid;
  readonly #conditions: readonly Condition[];
  /** Each square's conditions, as a chain: its first link, or -1. A link is a condition's index, and then the next link. */
  readonly #firstLinks: number[];
  readonly #links: number[] = [];
  readonly #isWaiting: boolean[];
  readonly #waiting: number[] = [];
  readonly #singles: number[] = [];
  readonly #left = new Array<number>(16).fill(0);
  /** The squares of the units that are looked through for hidden singles, end to end. */
  readonly #units: Uint8Array;
  #masks: number[] = [];
  #isBroken = false;

  constructor(grid: Grid, more: readonly Condition[] = []) {
    this.grid = grid;
    // Peers do the work of "distinct".
    this.#conditions = [...grid.constraints.filter(({ kind }) => kind !== "distinct"), ...more];
    this.#units = unitSquaresOf(grid);
    this.#firstLinks = new Array<number>(grid.area).fill(-1);
    this.#isWaiting = this.#conditions.map(() => false);
    for (let index = 0; index < this.#conditions.length; index++)
      for (const square of this.#conditions[index].squares)
        this.#firstLinks[square] = this.#links.push(index, this.#firstLinks[square]) - 2;
  }

  /** The masks that follow from the conditions alone. */
  start(): number[] {
    this.#masks = new Array<number>(this.grid.area).fill(this.grid.allDigits);
    for (let index = 0; index < this.#conditions.length; index++) this.#wake(index);
    this.#settle();
    return this.#masks;
  }

  /**
   * Gives some squares their `digits`, and narrows `masks` by all that follows, but for hidden singles if `isHasty`.
   * False on a contradiction.
   */
  assume(masks: number[], squares: readonly number[], digits: readonly number[], isHasty = false): boolean {
    this.#masks = masks;
    for (const square of squares) this.#place(square, 1 << (digits[square] - 1));
    return this.#settle(isHasty);
  }

  #wake(index: number): void {
    if (this.#isWaiting[index]) return;
    this.#isWaiting[index] = true;
    this.#waiting.push(index);
  }

  #keep(square: number, digits: number): void {
    const before = this.#masks[square] & DIGITS;
    const after = before & digits;
    if (after === before) return;
    if (after === 0) this.#isBroken = true;
    this.#masks[square] = after;
    const links = this.#links;
    for (let link = this.#firstLinks[square]; link >= 0; link = links[link + 1]) this.#wake(links[link]);
    if ((after & (after - 1)) === 0) this.#singles.push(square);
  }

  #place(square: number, bit: number): void {
    this.#keep(square, bit);
    const masks = this.#masks;
    if (masks[square] & PLACED || this.#isBroken) return;
    masks[square] |= PLACED;
    const peers = this.grid.peers[square];
    for (let at = 0; at < peers.length; at++) if (masks[peers[at]] & bit) this.#keep(peers[at], ~bit);
  }

  #settle(isHasty = false): boolean {
    const singles = this.#singles;
    const waiting = this.#waiting;
    let next = 0;
    while (!this.#isBroken) {
      if (singles.length > 0) {
        const single = singles.pop() ?? 0;
        this.#place(single, this.#masks[single] & DIGITS);
      } else if (next < waiting.length) {
        const index = waiting[next++];
        this.#isWaiting[index] = false;
        this.#narrow(this.#conditions[index]);
      } else if (isHasty || !this.#placeHiddenSingles()) break;
    }
    const isSound = !this.#isBroken;
    while (next < waiting.length) this.#isWaiting[waiting[next++]] = false;
    if (next > 0) waiting.length = 0;
    if (!isSound) singles.length = 0;
    this.#isBroken = false;
    return isSound;
  }

  #placeHiddenSingles(): boolean {
    const { size, allDigits } = this.grid;
    const squares = this.#units;
    const masks = this.#masks;
    let isFound = false;
    for (let from = 0; from < squares.length; from += size) {
      let once = 0;
      let twice = 0;
      for (let at = from; at < from + size; at++) {
        const mask = masks[squares[at]];
        // A placed digit counts twice, so that it is not found again.
        twice |= (once | -(mask >> 16)) & mask;
        once |= mask;
      }
      if ((once & DIGITS) !== allDigits) this.#isBroken = true;
      const alone = once & ~twice;
      for (let at = from; alone !== 0 && at < from + size; at++) {
        const bits = masks[squares[at]] & alone;
        if (bits === 0) continue;
        this.#place(squares[at], bits & -bits);
        isFound = true;
      }
    }
    return isFound;
  }

  #narrow(condition: Condition): void {
    const { squares } = condition;
    const left = this.#left;
    narrow(condition, this.#masks, left);
    for (let at = 0; at < squares.length; at++) this.#keep(squares[at], left[at]);
  }
}

export const isFull = (masks: readonly number[]): boolean => masks.every((mask) => mask & PLACED);
