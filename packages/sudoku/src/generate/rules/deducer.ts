// The generator's own quick reasoning: singles, and what each condition rules out alone. It is apart from the searches
// so that tuning them never changes what a seed gives, and apart from the hints because it need not find words.
import { type Condition, narrowed } from "../../model/constraint.js";
import type { Grid } from "../../model/grid.js";
import { perGrid } from "../../solve/techniques/rules/clues.js";

/** Set in a square's mask, above its digits, once its one digit has been taken from its peers. */
export const PLACED = 1 << 16;
const DIGITS = PLACED - 1;

const unitSquaresOf = perGrid(({ units }) => Uint8Array.from(units.flatMap(({ squares }) => squares)));

export class Deducer {
  readonly grid: Grid;
  readonly #conditions: readonly Condition[];
  readonly #conditionsOf: number[][];
  readonly #isEasy: boolean;
  readonly #isWaiting: boolean[];
  readonly #waiting: number[] = [];
  readonly #singles: number[] = [];
  readonly #left = new Array<number>(16).fill(0);
  /** The squares of the units that are looked through for hidden singles, end to end. */
  readonly #units: Uint8Array;
  #masks: number[] = [];
  #isBroken = false;

  /** If `isEasy`, and there are no clues to reason by, it sees only the hidden singles of regions. */
  constructor(grid: Grid, more: readonly Condition[] = [], isEasy = false) {
    this.grid = grid;
    // Peers do the work of "distinct".
    this.#conditions = [...grid.constraints.filter(({ kind }) => kind !== "distinct"), ...more];
    this.#isEasy = isEasy && this.#conditions.length === 0;
    this.#units = unitSquaresOf(grid).subarray(0, this.#isEasy ? grid.area : undefined);
    this.#conditionsOf = grid.peers.map(() => []);
    this.#isWaiting = this.#conditions.map(() => false);
    for (let index = 0; index < this.#conditions.length; index++)
      for (const square of this.#conditions[index].squares) this.#conditionsOf[square].push(index);
  }

  /** The masks that follow from the conditions alone. */
  start(): number[] {
    this.#masks = new Array<number>(this.grid.area).fill(this.grid.allDigits);
    for (let index = 0; index < this.#conditions.length; index++) this.#wake(index);
    this.#settle();
    return this.#masks;
  }

  /** Gives some squares their `digits`, and narrows `masks` by all that follows. False on a contradiction. */
  assume(masks: number[], squares: readonly number[], digits: readonly number[]): boolean {
    this.#masks = masks;
    for (const square of squares) this.#place(square, 1 << (digits[square] - 1));
    return this.#settle();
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
    const conditions = this.#conditionsOf[square];
    for (let at = 0; at < conditions.length; at++) this.#wake(conditions[at]);
    if ((after & (after - 1)) === 0 && !this.#isEasy) this.#singles.push(square);
  }

  #place(square: number, bit: number): void {
    this.#keep(square, bit);
    const masks = this.#masks;
    if (masks[square] & PLACED || this.#isBroken) return;
    masks[square] |= PLACED;
    const peers = this.grid.peers[square];
    if (this.#isEasy) for (let at = 0; at < peers.length; at++) masks[peers[at]] &= ~bit;
    else for (let at = 0; at < peers.length; at++) if (masks[peers[at]] & bit) this.#keep(peers[at], ~bit);
  }

  #settle(): boolean {
    const singles = this.#singles;
    const waiting = this.#waiting;
    let next = 0;
    while (!this.#isBroken) {
      if (singles.length > 0) {
        const single = singles.pop() ?? 0;
        this.#place(single, this.#masks[single] & DIGITS);
      } else if (next < waiting.length) {
        this.#isWaiting[waiting[next]] = false;
        this.#narrow(this.#conditions[waiting[next++]]);
      } else if (!this.#placeHiddenSingles()) break;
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
    if (condition.kind === "pair") this.#narrowPair(squares[0], squares[1], condition.partners);
    else if (condition.kind === "set") this.#narrowSet(squares, condition.sets);
    else {
      const masks = squares.map((square) => this.#masks[square] & DIGITS);
      for (const [at, digits] of narrowed(condition, masks).entries()) this.#keep(squares[at], digits);
    }
  }

  #narrowPair(first: number, second: number, partners: readonly number[]): void {
    let kept = 0;
    let reached = 0;
    for (let rest = this.#masks[first] & DIGITS; rest !== 0; rest &= rest - 1) {
      const met = partners[31 - Math.clz32(rest & -rest)] & this.#masks[second];
      if (met !== 0) kept |= rest & -rest;
      reached |= met;
    }
    this.#keep(first, kept);
    this.#keep(second, reached);
  }

  #narrowSet(squares: readonly number[], sets: readonly number[]): void {
    const masks = this.#masks;
    const left = this.#left;
    const { length } = squares;
    let once = 0;
    let twice = 0;
    let fixed = 0;
    for (let at = 0; at < length; at++) {
      const mask = masks[squares[at]] & DIGITS;
      if ((mask & (mask - 1)) === 0) fixed |= mask;
      twice |= once & mask;
      once |= mask;
      left[at] = 0;
    }
    if (fixed === once && sets.includes(fixed)) return;
    for (let index = 0; index < sets.length; index++) {
      const set = sets[index];
      if (set & ~once || fixed & ~set) continue;
      let fitting = 0;
      while (fitting < length && masks[squares[fitting]] & set) fitting++;
      if (fitting < length) continue;
      for (let at = 0; at < length; at++) {
        const mask = masks[squares[at]] & set;
        left[at] |= mask & ~twice || mask & ~fixed || mask;
      }
    }
    for (let at = 0; at < length; at++) this.#keep(squares[at], left[at]);
  }
}

export const isFull = (masks: readonly number[]): boolean => masks.every((mask) => mask & PLACED);
