// Forcing chains: a supposition that ends in a contradiction is wrong, and what follows from every case is right.

import type { Position } from "../position.js";
import { makeStep, type Step } from "../step.js";
import { baseRating } from "../table.js";
import { Consequences, type Rules } from "./consequences.js";
import { asFalse, asTrue, Graph, isTrue, type Need, opposite } from "./graph.js";
import { forLength } from "./length.js";
import {
  candidateOf,
  changeBy,
  linksOf,
  sayCases,
  sayClaim,
  sayInferences,
  sayRulesBehind,
  sayTitle,
  sayWhere,
} from "./narrate.js";

const RULES = {
  Nishio: { inSquares: false, lastPlaces: true, isDynamic: true },
  "multiple forcing chains": { inSquares: true, lastPlaces: true, isDynamic: false },
  "dynamic forcing chains": { inSquares: true, lastPlaces: true, isDynamic: true },
} as const satisfies Record<string, Rules>;

interface Argument {
  readonly verdict: number;
  /** How many claims it takes. */
  readonly length: number;
  /** One that is absurd, or several of which one holds. */
  readonly cases: readonly Consequences[];
  /** The need whose options the cases are, if they are. */
  readonly need?: Need;
}

function refutation(from: Consequences): Argument | undefined {
  const { contradiction, start } = from;
  if (contradiction === undefined) return undefined;
  return {
    verdict: opposite(start),
    length: from.proof(contradiction).length + from.proof(opposite(contradiction)).length,
    cases: [from],
  };
}

/** The arguments that are kept: the shortest of all, or the shortest for each verdict. */
class Shortest {
  readonly arguments: Argument[] = [];
  readonly #isByVerdict: boolean;

  constructor(isByVerdict: boolean) {
    this.#isByVerdict = isByVerdict;
  }

  /** The length to beat. */
  limitFor(verdict: number): number {
    return this.arguments[this.#isByVerdict ? verdict : 0]?.length ?? Number.POSITIVE_INFINITY;
  }

  consider(argument: Argument | undefined): void {
    if (argument && argument.length < this.limitFor(argument.verdict))
      this.arguments[this.#isByVerdict ? argument.verdict : 0] = argument;
  }
}

/** Considers each claim that all the cases share. */
function findAgreements(cases: readonly Consequences[], shortest: Shortest, need?: Need): void {
  for (const verdict of cases[0].claims) {
    let least = 0;
    for (const { depths } of cases) least += depths[verdict] || Number.POSITIVE_INFINITY;
    if (least >= shortest.limitFor(verdict)) continue;
    shortest.consider({
      verdict,
      length: cases.reduce((sum, from) => sum + from.proof(verdict).length, 0),
      cases,
      need,
    });
  }
}

function describe(graph: Graph, technique: keyof typeof RULES, argument: Argument): Step {
  const { verdict, length, cases } = argument;
  const { contradiction } = cases[0];
  const isRefutation = cases.length === 1 && contradiction !== undefined;
  const proofs = cases.map((from) =>
    isRefutation ? from.proof(contradiction, opposite(contradiction)) : from.proof(verdict),
  );
  const stories = cases.map((from, at) => {
    const steps = sayInferences(from, proofs[at]).map((inference) => ` Then ${inference}.`);
    const end = isRefutation ? asFalse(contradiction >> 1) : verdict;
    const [cause] = isTrue(end) ? [] : from.premises(end);
    if (cause !== undefined)
      steps.push(
        ` ${isRefutation ? `But as ${sayClaim(graph, cause)},` : "So"} ${sayClaim(graph, end)}${sayRulesBehind(from, [end])}.`,
      );
    return `Suppose ${sayClaim(graph, from.start)}.${steps.join("")}`;
  });
  const outline = cases.map((from, at) => ({
    title: `${at + 1}. ${sayTitle(graph, from.start, verdict)}`,
    text: stories[at],
    candidates: [...new Set(proofs[at].map((claim) => candidateOf(graph, claim)))],
    links: linksOf(from, proofs[at]),
    branches: [],
  }));
  const starts = cases.map(({ start }) => start);
  return makeStep(graph.position, {
    technique,
    rating: baseRating(technique) + forLength(length),
    ...changeBy(graph, verdict),
    units: argument.need && argument.need.unit >= 0 ? [argument.need.unit] : [],
    candidates: [...new Set(outline.flatMap(({ candidates }) => candidates))],
    links: outline.flatMap(({ links }) => links),
    outline: cases.length > 1 ? outline : undefined,
    where: sayWhere(graph, starts[0]),
    text: isRefutation
      ? `${stories[0]} That cannot be, so ${sayClaim(graph, verdict)}.`
      : `${sayCases(graph, starts, argument.need)} ${stories.join(" ")} In every case ${sayClaim(graph, verdict)}.`,
  });
}

/** Yields the shortest argument of one kind or, `isByVerdict`, the shortest for each thing that it can prove. */
export function* forcingChains(
  position: Position,
  technique: keyof typeof RULES,
  isByVerdict = false,
): Generator<Step> {
  const graph = new Graph(position);
  const rules: Rules = RULES[technique];
  const shortest = new Shortest(isByVerdict);
  const ifTrue = graph.candidates.map((_, option) => new Consequences(graph, asTrue(option), rules));
  if (rules.isDynamic) {
    ifTrue.forEach((from, option) => {
      const ifFalse = new Consequences(graph, asFalse(option), rules);
      shortest.consider(refutation(from));
      shortest.consider(refutation(ifFalse));
      if (rules.inSquares) findAgreements([ifFalse, from], shortest);
    });
  }
  for (const need of rules.inSquares ? graph.needs : []) {
    const cases = need.options.map((option) => ifTrue[option]);
    findAgreements(cases, shortest, need);
  }
  for (const argument of Object.values(shortest.arguments)) yield describe(graph, technique, argument);
}
