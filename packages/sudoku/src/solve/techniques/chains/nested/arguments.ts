import { type Need, opposite } from "../graph.js";
import { forLength, longestFor } from "../length.js";
import type { FlatGraph } from "./flat-graph.js";
import { Proof } from "./proof.js";
import { pursue } from "./pursue.js";
import { Trial, Way } from "./trial.js";

/** A tier of dynamic forcing chains: its base rating, and the hardest way that its trials may use. */
export interface Tier {
  readonly base: number;
  readonly hardest: number;
}

/**
 * The Explainer scale's tiers. Where a trial stalls, it may also use locked candidates, pairs and X-Wings (9.0), chains (9.5),
 * multiple forcing chains (10.0), dynamic ones (10.5), dynamic ones with those patterns (11.0), or nested dynamic ones (11.5).
 */
export const TIERS: readonly Tier[] = [
  { base: 8.5, hardest: Way.Clash },
  { base: 9, hardest: Way.Pair },
  { base: 9.5, hardest: Way.Chain },
  { base: 10, hardest: Way.Multiple },
  { base: 10.5, hardest: Way.Dynamic },
  { base: 11, hardest: Way.Plus },
  { base: 11.5, hardest: Way.Nested },
];

const TOP_OF_SCALE = 11.9;

export interface Argument {
  readonly verdict: number;
  readonly length: number;
  readonly rating: number;
  /** One that is absurd, or one for each option of `need`. */
  readonly cases: readonly Proof[];
  readonly need?: Need;
}

/** A tier's arguments of the lowest rating, and all others rated up to `floor`: one a verdict, the shortest first. */
export function easiestArguments(
  flat: FlatGraph,
  { base, hardest }: Tier,
  floor: number,
  pause: () => void,
): Argument[] {
  const proofs = flat.graph.candidates.map((_, option) => {
    pause();
    return new Proof(pursue(new Trial(flat).suppose(option), hardest, pause), pause);
  });
  const found = new Map<number, Argument>();
  const free = longestFor(floor - base);
  let limit = Number.POSITIVE_INFINITY;
  const limitFor = (verdict: number): number => {
    const known = found.get(verdict)?.length ?? Number.POSITIVE_INFINITY;
    return known <= free ? 0 : Math.min(limit, known - 1);
  };
  const consider = (verdict: number, length: number, cases: readonly Proof[], need?: Need): void => {
    if (length > limitFor(verdict)) return;
    const rating = Math.min(TOP_OF_SCALE, Math.round(10 * (base + forLength(length))) / 10);
    found.set(verdict, { verdict, length, rating, cases, need });
    limit = Math.max(free, longestFor(forLength(length)));
  };
  for (const proof of proofs) {
    const { contradiction } = proof.trial;
    if (contradiction) consider(opposite(proof.start), proof.length(contradiction, limit), [proof]);
  }
  for (const need of flat.graph.needs) {
    pause();
    const cases = need.options.map((option) => proofs[option]);
    const { trail, now } = cases.reduce((one, other) => (one.trial.now <= other.trial.now ? one : other)).trial;
    for (let time = 1; time <= now; time++) {
      const verdict = trail[time];
      if (!cases.every(({ trial }) => trial.times[verdict] !== 0)) continue;
      const most = limitFor(verdict);
      let length = 0;
      for (const proof of cases) length += length < most ? proof.length([verdict], most - length) : 1;
      consider(verdict, length, cases, need);
    }
  }
  return [...found.values()].filter(({ length }) => length <= limit).sort((one, other) => one.length - other.length);
}
