// Supposes a digit, and follows it in rounds through peers, units and clues, keeping the reason for each loss.
import { bitOf, isSingle } from "../../../model/digits.js";
import type { Grid } from "../../../model/grid.js";
import type { Clue } from "./clues.js";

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
  /** What the square has afterwards. */
  readonly left: number;
  readonly cause: Cause;
}

export type Absurdity =
  { readonly kind: "square"; readonly square: number } | Extract<Cause, { readonly kind: "place" | "clue" }>;

export class Trial {
  readonly grid: Grid;
  /** What each square holds or may take before the trial. */
  readonly start: readonly number[];
  readonly losses: Loss[] = [];
  absurdity: Absurdity | undefined;
  rounds = 0;
  readonly #masks: number[];
  readonly #cluesAt: readonly (readonly Clue[])[];
  /** How many losses have been followed. */
  #followed = 0;
  /** The digits that the last round left one place in a unit. */
  #lastPlaces: [square: number, Extract<Cause, { readonly kind: "place" }>][] = [];

  constructor(
    grid: Grid,
    start: readonly number[],
    cluesAt: readonly (readonly Clue[])[],
    square: number,
    digit: number,
  ) {
    this.grid = grid;
    this.start = start;
    this.#masks = [...start];
    this.#cluesAt = cluesAt;
    this.#keep(square, bitOf(digit), { kind: "supposed" });
  }

  /** Whether nothing more follows. */
  get isSpent(): boolean {
    return this.#followed === this.losses.length;
  }

  /** Draws what follows directly from the last round's losses. */
  advance(): void {
    const masks = this.#masks;
    const changed = new Set(this.losses.slice(this.#followed).map(({ square }) => square));
    const settled = [...changed].filter((square) => isSingle(masks[square]));
    this.#followed = this.losses.length;
    this.rounds++;
    const clues = new Set<Clue>();
    for (const square of changed) for (const clue of this.#cluesAt[square]) clues.add(clue);
    // Each clue is given the masks of the last round, so that a round is one inference deep.
    const causes = [...clues].map(
      (clue) => ({ kind: "clue", clue, masks: clue.squares.map((at) => masks[at]) }) as const,
    );
    for (const square of settled) {
      const [cause, others] = [{ kind: "peer", square } as const, ~masks[square]];
      for (const peer of this.grid.peers[square]) this.#keep(peer, others, cause);
    }
    for (const [square, cause] of this.#lastPlaces) this.#keep(square, cause.digit, cause);
    for (const cause of causes) {
      if (this.absurdity) return;
      const left = cause.clue.narrow(cause.masks);
      if (left.includes(0)) this.absurdity = cause;
      for (let at = 0; at < left.length; at++) this.#keep(cause.clue.squares[at], left[at], cause);
    }
    if (!this.absurdity) this.#checkUnits();
  }

  #checkUnits(): void {
    const { units, unitsOf, allDigits } = this.grid;
    const masks = this.#masks;
    const lostIn = new Array<number>(units.length).fill(0);
    for (const { square, digits } of this.losses.slice(this.#followed))
      for (const unit of unitsOf[square]) lostIn[unit] |= digits;
    this.#lastPlaces = [];
    for (let unit = 0; unit < units.length; unit++) {
      if (lostIn[unit] === 0) continue;
      let [once, twice] = [0, 0];
      for (const square of units[unit].squares) {
        twice |= once & masks[square];
        once |= masks[square];
      }
      const homeless = allDigits & ~once;
      if (homeless) this.absurdity ??= { kind: "place", unit, digit: homeless & -homeless };
      for (const square of units[unit].squares) {
        const alone = masks[square] & lostIn[unit] & ~twice;
        if (alone && !isSingle(masks[square]))
          this.#lastPlaces.push([square, { kind: "place", unit, digit: alone & -alone }]);
      }
    }
  }

  #keep(square: number, kept: number, cause: Cause): void {
    const digits = this.#masks[square] & ~kept;
    if (digits === 0 || this.absurdity) return;
    this.#masks[square] ^= digits;
    this.losses.push({ square, digits, left: this.#masks[square], cause });
    if (this.#masks[square] === 0) this.absurdity = { kind: "square", square };
  }
}
