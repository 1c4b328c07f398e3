import { asFalse, type Graph, isTrue, type Need, optionOf } from "../graph.js";
import { retrace } from "./pursue.js";
import { type Trial, Way } from "./trial.js";

/** Why a trial's claims hold. It is worked out only for those that are asked about. */
export class Proof {
  readonly trial: Trial;
  readonly graph: Graph;
  readonly start: number;
  readonly #pause: () => void;
  readonly #premises: (readonly number[] | undefined)[] = [];
  readonly #inner = new Map<number, Proof>();
  #refutationLength: number | undefined;

  constructor(trial: Trial, pause: () => void) {
    this.trial = trial;
    this.graph = trial.flat.graph;
    this.start = trial.start;
    this.#pause = pause;
  }

  /** The need that a true claim is left to meet, or the first of a pattern that makes one false. */
  needOf(claim: number): Need {
    return this.graph.needs[this.trial.causes[claim]];
  }

  isGiven(claim: number): boolean {
    return this.trial.times[claim] <= this.trial.given;
  }

  /** The refutation that a claim rests on, if it rests on one. */
  inner(claim: number): Proof | undefined {
    if (isTrue(claim) || this.trial.ways[optionOf(claim)] < Way.Chain) return undefined;
    const inner = this.#inner.get(claim) ?? new Proof(retrace(this.trial, optionOf(claim), this.#pause), this.#pause);
    this.#inner.set(claim, inner);
    return inner;
  }

  /** The claims that one follows from directly. */
  premises(claim: number): readonly number[] {
    this.#premises[claim] ??= claim === this.start || this.isGiven(claim) ? [] : this.#findPremises(claim);
    return this.#premises[claim];
  }

  #findPremises(claim: number): number[] {
    const { ways, causes, partners, times, stalls, flat } = this.trial;
    const option = optionOf(claim);
    const inner = this.inner(claim);
    if (inner) return inner.#support(inner.trial.contradiction ?? []).filter((each) => inner.isGiven(each));
    if (!isTrue(claim) && ways[option] === Way.Clash) return [causes[claim]];
    const { options } = this.needOf(claim);
    if (isTrue(claim)) return options.filter((other) => other !== option).map(asFalse);
    if (ways[option] === Way.Locked) return options.filter((other) => !flat.clash(other, option)).map(asFalse);
    return [...options, ...this.graph.needs[partners[option]].options]
      .map(asFalse)
      .filter((each) => times[each] !== 0 && times[each] <= stalls[option]);
  }

  #support(ends: readonly number[]): number[] {
    const found = new Set(ends);
    for (const claim of found) for (const premise of this.premises(claim)) found.add(premise);
    return [...found];
  }

  /** Some claims and all of this trial's that they rest on, from the supposition on. */
  claimsFor(ends: readonly number[]): number[] {
    const { times } = this.trial;
    return this.#support(ends)
      .filter((claim) => !this.isGiven(claim))
      .sort((one, other) => times[one] - times[other]);
  }

  /** As the scale counts: the claims behind each end, and each inner refutation once. It gives up past `limit`. */
  length(ends: readonly number[], limit: number): number {
    let length = 0;
    const counted: Proof[] = [];
    for (const end of ends) {
      const found = new Set([end]);
      for (const claim of found) {
        if (this.isGiven(claim)) continue;
        length++;
        const inner = this.inner(claim);
        if (inner && !counted.includes(inner)) {
          counted.push(inner);
          inner.#refutationLength ??= inner.length(inner.trial.contradiction ?? [], Number.POSITIVE_INFINITY);
          length += inner.#refutationLength;
        }
        if (length > limit) return length;
        for (const premise of this.premises(claim)) found.add(premise);
      }
    }
    return length;
  }
}
