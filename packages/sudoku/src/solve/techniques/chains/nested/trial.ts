import { asFalse, asTrue, isTrue, opposite, optionOf } from "../graph.js";
import { type FlatGraph, KINDS } from "./flat-graph.js";

/** What rules an option out. From `Chain` on it is a trial inside this one, which supposes the option and fails. */
export const Way = { Clash: 0, Locked: 1, Pair: 2, Chain: 3, Multiple: 4, Dynamic: 5, Plus: 6, Nested: 7 } as const;

/** A supposition and what follows from it, breadth first. Time is counted in claims. */
export class Trial {
  readonly flat: FlatGraph;
  /** The next three arrays in one, so that they are copied at once. */
  readonly #state: Int16Array;
  /** When each claim came to be known, from 1; 0 if it is not. */
  readonly times: Int16Array;
  /** Of each need, how many options are left, and their exclusive or, which gives away the last. */
  readonly counts: Int16Array;
  readonly xors: Int16Array;
  /** The claim that came to be known at each time. */
  readonly trail: Int16Array;
  /** For a true claim, the need that it is left to meet. For a false one, the claim or the pattern's first need. */
  readonly causes: Int16Array;
  /** For each option that is ruled out: its way, when that was looked for, and the second need of a pair. */
  readonly ways: Int16Array;
  readonly stalls: Int16Array;
  readonly partners: Int16Array;
  /** Up to this time, the claims are those of the trial around this one. */
  given = 0;
  now = 0;
  #followed = 0;
  /** Claims that cannot all hold, once there are some. */
  contradiction: readonly number[] | undefined;

  constructor(flat: FlatGraph) {
    const { optionCount: options, needCount: needs, members, firstMember } = flat;
    const memory = new Int16Array(9 * options + 2 * needs + 1);
    let used = 0;
    const take = (length: number): Int16Array => {
      used += length;
      return memory.subarray(used - length, used);
    };
    this.flat = flat;
    this.times = take(2 * options);
    this.counts = take(needs);
    this.xors = take(needs);
    this.#state = memory.subarray(0, used);
    this.trail = take(2 * options + 1);
    this.causes = take(2 * options);
    this.ways = take(options);
    this.stalls = take(options);
    this.partners = take(options);
    for (let need = 0; need < needs; need++) {
      this.counts[need] = firstMember[need + 1] - firstMember[need];
      for (let at = firstMember[need]; at < firstMember[need + 1]; at++) this.xors[need] ^= members[at];
    }
  }

  get start(): number {
    return this.trail[this.given + 1];
  }

  isOpen(option: number): boolean {
    return (this.times[asFalse(option)] | this.times[asTrue(option)]) === 0;
  }

  /** Starts again from all that a trial knows, which has come to a stall. */
  resume(outer: Trial): this {
    this.#state.set(outer.#state);
    this.given = this.now = this.#followed = outer.now;
    this.contradiction = undefined;
    return this;
  }

  /** A new trial that is given what this one knew at a stall. */
  rewound(time: number): Trial {
    const past = new Trial(this.flat);
    const { times, flat } = this;
    for (let claim = 0; claim < times.length; claim++) {
      if (times[claim] === 0 || times[claim] > time) continue;
      past.times[claim] = times[claim];
      if (isTrue(claim)) continue;
      for (let at = optionOf(claim) * KINDS, end = at + KINDS; at < end; at++) {
        past.counts[flat.needsOf[at]]--;
        past.xors[flat.needsOf[at]] ^= optionOf(claim);
      }
    }
    past.given = past.now = past.#followed = time;
    return past;
  }

  suppose(option: number): this {
    this.#learn(asTrue(option), 0);
    return this;
  }

  ruleOut(option: number, way: number, cause = 0, partner = 0): void {
    if (this.times[asFalse(option)] !== 0) return;
    this.ways[option] = way;
    this.stalls[option] = this.#followed;
    this.partners[option] = partner;
    this.#learn(asFalse(option), cause);
  }

  #learn(claim: number, cause: number): void {
    this.times[claim] = ++this.now;
    this.trail[this.now] = claim;
    this.causes[claim] = cause;
    if (this.times[opposite(claim)] !== 0) this.contradiction ??= [claim | 1, claim & ~1];
  }

  /**
   * Follows singles to a contradiction or a stall. Given `fixed`, the counts at the start, only needs that had two options
   * then force anything, and a wider one is absurd when it runs out if `isMultiple`.
   */
  follow(fixed?: Int16Array, isMultiple = false): void {
    const { times, counts, xors, trail, ways } = this;
    const { needsOf, members, firstMember } = this.flat;
    while (this.#followed < this.now && this.contradiction === undefined) {
      const claim = trail[++this.#followed];
      const option = optionOf(claim);
      for (let kind = 0; kind < KINDS; kind++) {
        const need = needsOf[option * KINDS + kind];
        if (isTrue(claim)) {
          for (let at = firstMember[need], end = firstMember[need + 1]; at < end; at++) {
            const other = members[at];
            if (other === option || times[asFalse(other)] !== 0) continue;
            ways[other] = Way.Clash;
            this.#learn(asFalse(other), claim);
          }
          continue;
        }
        xors[need] ^= option;
        const left = --counts[need];
        if (fixed !== undefined && fixed[need] > 2) {
          if (left === 0 && isMultiple) this.contradiction ??= this.#lostBy(need);
        } else if (left === 1 && times[asTrue(xors[need])] === 0) this.#learn(asTrue(xors[need]), need);
      }
    }
  }

  #lostBy(need: number): number[] {
    return this.flat.graph.needs[need].options.map(asFalse);
  }
}
