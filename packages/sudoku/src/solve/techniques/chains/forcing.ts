// Forcing chains: a supposition that ends in an absurdity is wrong, and what follows from every case is right.
import { baseRating } from "../names.js";
import type { Position } from "../position.js";
import { makeStep, type Step } from "../step.js";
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
  const { absurdity, start } = from;
  if (absurdity === undefined) return undefined;
  return {
    verdict: opposite(start),
    length: from.proof(absurdity).length + from.proof(opposite(absurdity)).length,
    cases: [from],
  };
}

/** The shortest argument for a claim that all the cases share, if it is shorter than `limit`. */
function agreement(cases: readonly Consequences[], limit: number, need?: Need): Argument | undefined {
  let best: Argument | undefined;
  for (const verdict of cases[0].claims) {
    const shortest = best?.length ?? limit;
    let least = 0;
    for (const { depths } of cases) least += depths[verdict] || Number.POSITIVE_INFINITY;
    if (least >= shortest) continue;
    const length = cases.reduce((sum, from) => sum + from.proof(verdict).length, 0);
    if (length < shortest) best = { verdict, length, cases, need };
  }
  return best;
}

function describe(graph: Graph, technique: keyof typeof RULES, argument: Argument): Step {
  const { verdict, length, cases } = argument;
  const { absurdity } = cases[0];
  const isRefutation = cases.length === 1 && absurdity !== undefined;
  const proofs = cases.map((from) => (isRefutation ? from.proof(absurdity, opposite(absurdity)) : from.proof(verdict)));
  const stories = cases.map((from, at) => {
    const steps = sayInferences(from, proofs[at]).map((inference) => ` Then ${inference}.`);
    const end = isRefutation ? asFalse(absurdity >> 1) : verdict;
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

/** Yields the shortest argument of one kind. */
export function* forcingChains(position: Position, technique: keyof typeof RULES): Generator<Step> {
  const graph = new Graph(position);
  const rules: Rules = RULES[technique];
  let best: Argument | undefined;
  const limit = (): number => best?.length ?? Number.POSITIVE_INFINITY;
  const consider = (argument: Argument | undefined): void => {
    if (argument && argument.length < limit()) best = argument;
  };
  const ifTrue = graph.candidates.map((_, option) => new Consequences(graph, asTrue(option), rules));
  if (rules.isDynamic) {
    ifTrue.forEach((from, option) => {
      const ifFalse = new Consequences(graph, asFalse(option), rules);
      consider(refutation(from));
      consider(refutation(ifFalse));
      if (rules.inSquares) consider(agreement([ifFalse, from], limit()));
    });
  }
  if (rules.inSquares) {
    for (const need of graph.needs)
      consider(
        agreement(
          need.options.map((option) => ifTrue[option]),
          limit(),
          need,
        ),
      );
  }
  if (best) yield describe(graph, technique, best);
}
