import { asFalse, asTrue, type Graph, isTrue, type Need, opposite, optionOf } from "./graph.js";

/** Which inferences may be drawn. */
export interface Rules {
  /** Whether a square's digits bear on each other. If not, all claims are about one digit. */
  readonly inSquares: boolean;
  /** Whether a digit's last place in a unit makes it true. */
  readonly lastPlaces: boolean;
  /** Whether what has been ruled out on the way counts. If not, only needs of two options force anything. */
  readonly isDynamic: boolean;
}

/** All that follows from supposing a claim, breadth first, so that each consequence has its shortest reason. */
export class Consequences {
  readonly graph: Graph;
  readonly start: number;
  /** The claims in the order that they follow. */
  readonly claims: number[];
  /** How many claims lead to each, at least, itself included; 0 for one that does not follow. */
  readonly depths: Int16Array;
  /** For a false option, the claim that rules it out. For a true one, the index of the need that it is left to meet. */
  readonly #causes: Int16Array;
  /** With dynamic rules: a claim whose opposite also follows, at which the search stopped. */
  readonly contradiction: number | undefined;

  constructor(graph: Graph, start: number, rules: Rules, deepest: number = Number.POSITIVE_INFINITY) {
    this.graph = graph;
    this.start = start;
    this.claims = [start];
    this.depths = new Int16Array(2 * graph.candidates.length);
    this.#causes = new Int16Array(this.depths.length);
    this.depths[start] = 1;
    this.contradiction = this.#follow(rules, deepest);
  }

  #follow({ inSquares, lastPlaces, isDynamic }: Rules, deepest: number): number | undefined {
    const { claims, depths, graph } = this;
    const causes = this.#causes;
    const { out, sums } = graph.tallies;
    if (isDynamic) {
      out.fill(0);
      sums.fill(0);
    }
    for (let next = 0; next < claims.length && depths[claims[next]] < deepest; next++) {
      const claim = claims[next];
      const option = optionOf(claim);
      const kinds = isTrue(claim) || lastPlaces ? graph.needsOf[option].length : 1;
      const known = claims.length;
      for (let kind = inSquares ? 0 : 1; kind < kinds; kind++) {
        const { index, options } = graph.needsOf[option][kind];
        if (isTrue(claim)) {
          for (const other of options) if (other !== option) this.#ruleOut(other, claim);
          continue;
        }
        if (isDynamic) sums[index] += option;
        if (options.length - (isDynamic ? ++out[index] : 1) !== 1) continue;
        let last = isDynamic ? -sums[index] : -option;
        for (const other of options) last += other;
        if (depths[asTrue(last)]) continue;
        depths[asTrue(last)] = depths[claim] + 1;
        causes[asTrue(last)] = index;
        claims.push(asTrue(last));
      }
      if (graph.rivals.length > 0 && isTrue(claim)) {
        for (const other of graph.rivals[option].keys())
          if (inSquares || graph.candidates[other].digit === graph.candidates[option].digit)
            this.#ruleOut(other, claim);
      }
      if (isDynamic) for (let at = known; at < claims.length; at++) if (depths[opposite(claims[at])]) return claims[at];
    }
    return undefined;
  }

  #ruleOut(option: number, cause: number): void {
    const claim = asFalse(option);
    if (this.depths[claim]) return;
    this.depths[claim] = this.depths[cause] + 1;
    this.#causes[claim] = cause;
    this.claims.push(claim);
  }

  /** The need that a true claim is left to meet. */
  needOf(claim: number): Need {
    return this.graph.needs[this.#causes[claim]];
  }

  /** The claims that one follows from directly. */
  premises(claim: number): number[] {
    if (claim === this.start) return [];
    if (!isTrue(claim)) return [this.#causes[claim]];
    return this.needOf(claim)
      .options.filter((option) => option !== optionOf(claim))
      .map(asFalse);
  }

  /** Some claims and all that they rest on, from the supposition on. */
  proof(...ends: number[]): number[] {
    const found = new Set(ends);
    for (const claim of found) for (const premise of this.premises(claim)) found.add(premise);
    return [...found].sort((one, other) => this.depths[one] - this.depths[other]);
  }
}
