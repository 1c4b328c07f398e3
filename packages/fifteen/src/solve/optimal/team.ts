/*
 * Threads that search one board all walk the top of the same tree, and number the branches below it alike, round after
 * round. Each branch goes to the first thread that asks for it. The solution in the lowest branch counts, which is the
 * one that a single thread would find.
 */
import { FifteenError } from "../../model/error.js";
import { LONGEST_SOLUTION } from "./batch.js";

const [NEXT_BRANCH, BEST_BRANCH, ACTIVE, STOPPED_AT, LOCK, GOAL, LENGTH] = [0, 1, 2, 3, 4, 5, 6];
const NODES_BYTE = 32;
const SOLUTION_BYTE = 40;
const NONE = 2 ** 31 - 1;

/** Memory through which threads share one search. Give it to `solve` in each, with the same board and options. */
export function createTeam(): SharedArrayBuffer {
  const buffer = new SharedArrayBuffer(SOLUTION_BYTE + LONGEST_SOLUTION);
  const fields = new Int32Array(buffer);
  fields[BEST_BRANCH] = fields[STOPPED_AT] = NONE;
  return buffer;
}

/** How a search ended: with a solution, for the goal at a place in the list given, or else only a lower bound. */
export interface Searched {
  readonly found?: { readonly goal: number; readonly solution: string };
  readonly lowerBound: number;
  readonly nodes: number;
}

/** One thread's part in a team. */
export class Member {
  readonly #fields: Int32Array;
  readonly #nodes: BigInt64Array;
  readonly #letters: Uint8Array;
  #branch = -1;
  #claimed = -1;
  #reportedNodes = 0;

  constructor(buffer: SharedArrayBuffer) {
    if (buffer.byteLength !== SOLUTION_BYTE + LONGEST_SOLUTION)
      throw new FifteenError("bad-option", "team must come from createTeam.");
    this.#fields = new Int32Array(buffer);
    this.#nodes = new BigInt64Array(buffer, NODES_BYTE, 1);
    this.#letters = new Uint8Array(buffer, SOLUTION_BYTE);
    Atomics.add(this.#fields, ACTIVE, 1);
  }

  /** Whether the rest of this thread's search can change nothing. */
  get isBeaten(): boolean {
    return Atomics.load(this.#fields, BEST_BRANCH) <= this.#branch;
  }

  get isStopped(): boolean {
    return Atomics.load(this.#fields, STOPPED_AT) !== NONE;
  }

  /** Whether the next branch is this thread's. */
  claim(): boolean {
    if (this.#claimed < ++this.#branch) this.#claimed = Atomics.add(this.#fields, NEXT_BRANCH, 1);
    return this.#claimed === this.#branch && !this.isBeaten;
  }

  /** Takes this thread's count of positions so far, and returns the team's. */
  countNodes(own: number): number {
    Atomics.add(this.#nodes, 0, BigInt(own - this.#reportedNodes));
    this.#reportedNodes = own;
    return Number(Atomics.load(this.#nodes, 0));
  }

  /** Hands in this thread's part, waits for the others, and returns the whole. */
  finish({ found, lowerBound, nodes }: Searched): Searched {
    const fields = this.#fields;
    this.countNodes(nodes);
    while (Atomics.exchange(fields, LOCK, 1) === 1);
    if (found && this.#branch < fields[BEST_BRANCH]) {
      this.#letters.set(Array.from(found.solution, (letter) => letter.charCodeAt(0)));
      fields.set([found.goal, found.solution.length], GOAL);
      Atomics.store(fields, BEST_BRANCH, this.#branch);
    } else if (!found && !this.isBeaten) Atomics.store(fields, STOPPED_AT, Math.min(lowerBound, fields[STOPPED_AT]));
    Atomics.store(fields, LOCK, 0);
    Atomics.sub(fields, ACTIVE, 1);
    Atomics.notify(fields, ACTIVE);
    for (let active = Atomics.load(fields, ACTIVE); active > 0; active = Atomics.load(fields, ACTIVE))
      Atomics.wait(fields, ACTIVE, active);

    const whole = { lowerBound: fields[STOPPED_AT], nodes: this.countNodes(nodes) };
    if (fields[BEST_BRANCH] === NONE) return whole;
    const solution = String.fromCharCode(...this.#letters.subarray(0, fields[LENGTH]));
    return {
      ...whole,
      found: { goal: fields[GOAL], solution },
      lowerBound: Math.min(whole.lowerBound, solution.length),
    };
  }
}
