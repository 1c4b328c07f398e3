// Chains and cycles whose links are strong and weak by turns. If one end of a chain is false, the other is true.
import { squareName } from "../../../model/grid.js";
import type { Position } from "../position.js";
import { makeStep, type Step } from "../step.js";
import type { Technique } from "../table.js";
import { sayRemoved } from "../words.js";
import { Consequences, type Rules } from "./consequences.js";
import { asFalse, Graph, isTrue, optionOf } from "./graph.js";
import { forLength } from "./length.js";
import { candidateOf, linksOf, sayClaim, sayInferences, sayRules } from "./narrate.js";

interface Family {
  readonly rules: Rules;
  readonly chain: Technique;
  readonly cycle: Technique;
  /** The base ratings of a chain and a cycle. */
  readonly bases: readonly [number, number];
}

/** One digit throughout; only squares of two digits; any links. */
const FAMILIES: readonly Family[] = [
  {
    rules: { inSquares: false, lastPlaces: true, isDynamic: false },
    chain: "X-chain",
    cycle: "X-chain",
    bases: [6.6, 6.5],
  },
  {
    rules: { inSquares: true, lastPlaces: false, isDynamic: false },
    chain: "XY-chain",
    cycle: "XY-cycle",
    bases: [7, 6.5],
  },
  {
    rules: { inSquares: true, lastPlaces: true, isDynamic: false },
    chain: "alternating chain",
    cycle: "alternating cycle",
    bases: [7, 7],
  },
];

interface Chain {
  readonly technique: Technique;
  readonly rating: number;
  readonly from: Consequences;
  /** From a false option to a true one. */
  readonly claims: readonly number[];
  readonly isCycle: boolean;
  readonly losers: readonly number[];
}

/** A cycle holds one way round or the other, so each of its weak links has a true end. */
function cycleLosers(graph: Graph, options: readonly number[]): number[] {
  const isOutside = (loser: number): boolean =>
    options.every((option) => graph.needsOf[option][0] !== graph.needsOf[loser][0]);
  const losers = options.flatMap((option, at) =>
    at % 2 === 1 ? graph.clashingWith(option, options[(at + 1) % options.length]) : [],
  );
  return [...new Set(losers)].filter(isOutside);
}

const isBetter = (rating: number, length: number, best: Chain | undefined): boolean =>
  !best || rating < best.rating - 0.01 || (rating < best.rating + 0.01 && length < best.claims.length);

/** The cycle that a true claim closes and the chain that it ends, if they are wanted and remove something. */
function chainsTo(from: Consequences, claim: number, family: Family, isWanted: (rating: number) => boolean): Chain[] {
  const { graph, start, depths } = from;
  const first = optionOf(start);
  const last = optionOf(claim);
  const chains: Chain[] = [];
  if (graph.clash(first, last)) {
    const claims = from.proof(claim);
    const options = claims.map(optionOf);
    const losers = new Set(options).size === depths[claim] ? cycleLosers(graph, options) : [];
    const rating = family.bases[1] + forLength(depths[claim]);
    if (losers.length > 0) chains.push({ technique: family.cycle, rating, from, claims, isCycle: true, losers });
  }
  // The scale counts the victim at both ends of a chain.
  const rating = family.bases[0] + forLength(depths[claim] + 2);
  const losers = isWanted(rating) ? graph.clashingWith(first, last) : [];
  if (losers.length > 0)
    chains.push({ technique: family.chain, rating, from, claims: from.proof(claim), isCycle: false, losers });
  return chains;
}

const SHORTEST = 4;

function improve(graph: Graph, first: number, family: Family, known: Chain | undefined): Chain | undefined {
  let best = known;
  let deepest = SHORTEST;
  while (deepest < 2 * graph.candidates.length && isBetter(family.bases[1] + forLength(deepest + 2), deepest + 2, best))
    deepest *= 2;
  const from = new Consequences(graph, asFalse(first), family.rules, deepest);
  for (const claim of from.claims) {
    const length = from.depths[claim];
    if (!isTrue(claim) || length < SHORTEST) continue;
    if (!isBetter(family.bases[1] + forLength(length), length, best)) break;
    const [chain] = chainsTo(from, claim, family, (rating) => isBetter(rating, length, best));
    if (chain?.isCycle) return chain;
    best = chain ?? best;
  }
  return best;
}

function describe(graph: Graph, { technique, rating, from, claims, isCycle, losers }: Chain): Step {
  const [first, last] = [claims[0], claims[claims.length - 1]];
  const eliminations = losers.map((option) => graph.candidates[option]);
  const links = linksOf(from, claims);
  if (isCycle) links.push({ from: candidateOf(graph, last), to: candidateOf(graph, first), strong: false });
  const ends = (isCycle ? claims : [first, last]).map(optionOf);
  const rules = sayRules(
    graph,
    losers.flatMap((loser) => ends.map((end) => [loser, end])),
  );
  const ending = isCycle
    ? `That rules out the first candidate again${sayRules(graph, [[first, last].map(optionOf)])}, so the cycle holds this way round, or with every candidate reversed. Either way`
    : first + 1 === last
      ? `So ${sayClaim(graph, last)} after all, and`
      : `So ${sayClaim(graph, first + 1)} or ${sayClaim(graph, last)}. Either way`;
  return makeStep(graph.position, {
    technique,
    rating,
    eliminations,
    candidates: claims.map((claim) => candidateOf(graph, claim)),
    links,
    where: `Look for a chain that begins at ${squareName(candidateOf(graph, first))}.`,
    text: `Suppose ${sayInferences(from, claims).join(". Then ")}. ${ending} ${sayRemoved(eliminations)}${rules}.`,
  });
}

/** Yields the easiest chain or cycle, and of those the shortest. */
export function* alternatingChains(position: Position): Generator<Step> {
  const graph = new Graph(position);
  let best: Chain | undefined;
  for (const family of FAMILIES) {
    graph.needsOf.forEach((needs, first) => {
      if (needs.some(({ options }) => options.length === 2)) best = improve(graph, first, family, best);
    });
  }
  if (best) yield describe(graph, best);
}

/** Yields the easiest chain or cycle of each family from each candidate, easiest first. */
export function* everyAlternatingChain(position: Position): Generator<Step> {
  const graph = new Graph(position);
  const chains = FAMILIES.flatMap((family) =>
    graph.needsOf.flatMap((needs, first) =>
      needs.some(({ options }) => options.length === 2) ? (improve(graph, first, family, undefined) ?? []) : [],
    ),
  );
  const told = new Set<string>();
  for (const chain of chains.sort(
    (one, other) => one.rating - other.rating || one.claims.length - other.claims.length,
  )) {
    const effect = String(chain.losers.toSorted());
    // The general family finds the others' chains again.
    if (!(told.has(effect) && chain.technique.startsWith("alternating"))) yield describe(graph, chain);
    told.add(effect);
  }
}

/** Yields a technique's shortest chain or cycle between any two ends, once for each set of eliminations. */
export function* distinctChains(position: Position, technique: string): Generator<Step> {
  const graph = new Graph(position);
  const chains = FAMILIES.filter(({ chain, cycle }) => chain === technique || cycle === technique).flatMap((family) =>
    graph.candidates.flatMap((_, first) => {
      const from = new Consequences(graph, asFalse(first), family.rules);
      const ends = from.claims.filter((claim) => isTrue(claim) && from.depths[claim] >= SHORTEST);
      return ends.flatMap((claim) => chainsTo(from, claim, family, () => true));
    }),
  );
  const told = new Set<string>();
  for (const chain of chains.sort((one, other) => one.claims.length - other.claims.length)) {
    const effect = String(chain.losers.toSorted());
    if (chain.technique !== technique || told.has(effect)) continue;
    told.add(effect);
    yield describe(graph, chain);
  }
}
