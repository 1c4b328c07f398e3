// Supposes a digit, and follows it in rounds through peers, units and clues, keeping the reason for each loss.
import { bitOf, isSingle, lowestDigit } from "../../../model/digits.js";
import type { Grid } from "../../../model/grid.js";
import type { Position } from "../position.js";
import type { Clue } from "./clues.js";
import { Narrower } from "./narrower.js";

export type Cause =
  | { readonly kind: "supposed" }
  /** A peer has just one digit left. */
  | { readonly kind: "peer"; readonly square: number }
  /** The square is the last place of `digit`, a mask, in a unit. */
  | { readonly kind: "place"; readonly unit: number; readonly digit: number }
  /** `masks` are what its squares had when it was looked at. */
  | { readonly kind: "clue"; readonly clue: Clue; readonly masks: readonly number[] };

export interface Loss {
  readonly square: number;
  readonly digits: number;
  readonly cause: Cause;
}

export type Contradiction =
  { readonly kind: "square"; readonly square: number } | Extract<Cause, { readonly kind: "place" | "clue" }>;

/** How a supposition failed. */
export interface Failure {
  readonly grid: Grid;
  /** What each square holds or may take before the trial. */
  readonly start: readonly number[];
  readonly losses: readonly Loss[];
  readonly contradiction: Contradiction;
}

/** The clues that a trial heeds, and for each square the indices of those on it. */
export interface Watchers {
  readonly narrowers: readonly Narrower[];
  readonly at: readonly (readonly number[])[];
}

export function watchersOf(cluesAt: readonly (readonly Clue[])[]): Watchers {
  const clues = [...new Set(cluesAt.flat())];
  const indices = new Map(clues.map((clue, index) => [clue, index]));
  return {
    narrowers: clues.map((clue) => new Narrower(clue)),
    at: cluesAt.map((own) => own.flatMap((clue) => indices.get(clue) ?? [])),
  };
}

/*
 * Few suppositions fail, so a trial only logs numbers, and `failure` makes objects of them. A loss is its
 * square, its digits, and a cause: `index * KINDS + kind`, where the index is that of a peer, a clue, or a
 * digit in a unit, which is `unit * DIGITS + digit`.
 */
const LOSS = 3;
const [SUPPOSED, PEER, PLACE, CLUE, EMPTIED, KINDS] = [0, 1, 2, 3, 4, 5];
const DIGITS = 17;
const NONE = -1;

const placeCause = (unit: number, digits: number): number => (unit * DIGITS + lowestDigit(digits)) * KINDS + PLACE;

/** Tries suppositions in one position, one after another. */
export class Trial {
  /** How many rounds the last supposition was followed. */
  rounds = 0;
  readonly #grid: Grid;
  readonly #watchers: Watchers;
  readonly #start: Int32Array;
  readonly #masks: Int32Array;
  /** The masks as the last round left them. Clues are given these, so that a round is one inference deep. */
  readonly #before: Int32Array;
  readonly #log: Int32Array;
  #logEnd = 0;
  /** Where in the log each round begins. */
  readonly #roundStarts: number[] = [];
  #contradiction = NONE;
  /** The digits that the last round left one place in a unit, each as a square, a digit and a cause. */
  readonly #lastPlaces: Int32Array;
  #lastPlacesEnd = 0;
  readonly #lostIn: Int32Array;
  /** A count of all rounds, and its value when each square and each clue was last looked at. */
  #turn = 0;
  readonly #squareTurns: Int32Array;
  readonly #clueTurns: Int32Array;

  constructor(position: Position, watchers: Watchers) {
    const { grid, values } = position;
    this.#grid = grid;
    this.#watchers = watchers;
    this.#start = Int32Array.from(position.masksOf([...values.keys()]));
    this.#masks = new Int32Array(grid.area);
    this.#before = new Int32Array(grid.area);
    this.#log = new Int32Array(LOSS * grid.area * grid.size);
    this.#lastPlaces = new Int32Array(3 * grid.units.length * grid.size);
    this.#lostIn = new Int32Array(grid.units.length);
    this.#squareTurns = new Int32Array(grid.area);
    this.#clueTurns = new Int32Array(watchers.narrowers.length);
  }

  /** Whether a digit in a square leads to a contradiction within so many rounds. */
  fails(square: number, digit: number, rounds: number): boolean {
    this.#masks.set(this.#start);
    this.#before.set(this.#start);
    this.rounds = this.#logEnd = this.#lastPlacesEnd = 0;
    this.#contradiction = NONE;
    this.#keep(square, bitOf(digit), SUPPOSED);
    for (let followed = 0; this.rounds < rounds && followed < this.#logEnd && this.#contradiction === NONE; ) {
      const end = this.#logEnd;
      this.#roundStarts[this.rounds++] = end;
      this.#advance(followed, end);
      followed = end;
    }
    return this.#contradiction !== NONE;
  }

  /** The story of the last supposition, which must have failed. */
  failure(): Failure {
    const [log, start] = [this.#log, [...this.#start]];
    const masks = [...start];
    const losses: Loss[] = [];
    let before = start;
    for (let round = 0, at = 0; round <= this.rounds; round++) {
      const causes = new Map<number, Cause>();
      before = [...masks];
      for (const end = round < this.rounds ? this.#roundStarts[round] : this.#logEnd; at < end; at += LOSS) {
        const [square, digits, code] = log.subarray(at, at + LOSS);
        const cause = causes.get(code) ?? this.#causeOf(code, before);
        causes.set(code, cause);
        masks[square] ^= digits;
        losses.push({ square, digits, cause });
      }
    }
    const last = this.#causeOf(this.#contradiction, before);
    const contradiction: Contradiction =
      last.kind === "clue" || last.kind === "place"
        ? last
        : { kind: "square", square: losses[losses.length - 1].square };
    return { grid: this.#grid, start, losses, contradiction };
  }

  #causeOf(code: number, before: readonly number[]): Cause {
    const [kind, index] = [code % KINDS, Math.floor(code / KINDS)];
    if (kind === PEER) return { kind: "peer", square: index };
    if (kind === PLACE) return { kind: "place", unit: Math.floor(index / DIGITS), digit: bitOf(index % DIGITS) };
    if (kind !== CLUE) return { kind: "supposed" };
    const { clue } = this.#watchers.narrowers[index];
    return { kind: "clue", clue, masks: clue.squares.map((square) => before[square]) };
  }

  /** Draws what follows directly from a stretch of the log. */
  #advance(from: number, to: number): void {
    const log = this.#log;
    const before = this.#before;
    const turn = ++this.#turn;
    for (let at = from; at < to; at += LOSS) before[log[at]] = this.#masks[log[at]];
    for (let at = from; at < to; at += LOSS) {
      const square = log[at];
      if (this.#squareTurns[square] === turn || !isSingle(before[square])) continue;
      this.#squareTurns[square] = turn;
      for (const peer of this.#grid.peers[square]) this.#keep(peer, ~before[square], square * KINDS + PEER);
    }
    const places = this.#lastPlaces;
    for (let at = 0; at < this.#lastPlacesEnd; at += 3) this.#keep(places[at], places[at + 1], places[at + 2]);
    for (let at = from; at < to && this.#contradiction === NONE; at += LOSS) {
      for (const index of this.#watchers.at[log[at]]) {
        if (this.#clueTurns[index] === turn || this.#contradiction !== NONE) continue;
        this.#clueTurns[index] = turn;
        this.#heed(index);
      }
    }
    if (this.#contradiction === NONE) this.#checkUnits(to);
  }

  #heed(index: number): void {
    const narrower = this.#watchers.narrowers[index];
    const left = narrower.narrow(this.#before);
    if (!left) return;
    const { squares } = narrower.clue;
    for (let at = 0; at < squares.length; at++) if (left[at] === 0) this.#contradiction = index * KINDS + CLUE;
    for (let at = 0; at < squares.length; at++) this.#keep(squares[at], left[at], index * KINDS + CLUE);
  }

  #checkUnits(from: number): void {
    const { units, unitsOf, allDigits } = this.#grid;
    const masks = this.#masks;
    const lostIn = this.#lostIn.fill(0);
    for (let at = from; at < this.#logEnd; at += LOSS)
      for (const unit of unitsOf[this.#log[at]]) lostIn[unit] |= this.#log[at + 1];
    this.#lastPlacesEnd = 0;
    for (let unit = 0; unit < units.length; unit++) {
      if (lostIn[unit] === 0) continue;
      const { squares } = units[unit];
      let once = 0;
      let twice = 0;
      for (let at = 0; at < squares.length; at++) {
        twice |= once & masks[squares[at]];
        once |= masks[squares[at]];
      }
      const homeless = allDigits & ~once;
      if (homeless) {
        this.#contradiction = placeCause(unit, homeless);
        return;
      }
      const lone = lostIn[unit] & ~twice;
      for (let at = 0; at < squares.length && lone; at++) {
        const alone = masks[squares[at]] & lone;
        if (!alone || isSingle(masks[squares[at]])) continue;
        this.#lastPlaces[this.#lastPlacesEnd++] = squares[at];
        this.#lastPlaces[this.#lastPlacesEnd++] = alone & -alone;
        this.#lastPlaces[this.#lastPlacesEnd++] = placeCause(unit, alone);
      }
    }
  }

  #keep(square: number, kept: number, cause: number): void {
    const digits = this.#masks[square] & ~kept;
    if (digits === 0 || this.#contradiction !== NONE) return;
    this.#masks[square] ^= digits;
    this.#log[this.#logEnd++] = square;
    this.#log[this.#logEnd++] = digits;
    this.#log[this.#logEnd++] = cause;
    if (this.#masks[square] === 0) this.#contradiction = EMPTIED;
  }
}
