// Turns a proof into words and links.
import { symbolOf } from "../../../model/digits.js";
import { type Candidate, squareName } from "../../../model/grid.js";
import type { Link, Step } from "../step.js";
import { list, sayUnit } from "../words.js";
import { type Graph, isTrue, type Need, optionOf } from "./graph.js";

/** A supposition, with the reasons for what follows from it. */
interface Reasoning {
  readonly graph: Graph;
  readonly start: number;
  premises(claim: number): readonly number[];
  needOf(claim: number): Need;
}

export const candidateOf = (graph: Graph, claim: number): Candidate => graph.candidates[optionOf(claim)];

export function sayClaim(graph: Graph, claim: number): string {
  const candidate = candidateOf(graph, claim);
  return `${squareName(candidate)} is ${isTrue(claim) ? "" : "not "}${symbolOf(candidate.digit)}`;
}

export function changeBy(graph: Graph, verdict: number): Pick<Step, "placements" | "eliminations"> {
  const decided = [candidateOf(graph, verdict)];
  return isTrue(verdict) ? { placements: decided, eliminations: [] } : { placements: [], eliminations: decided };
}

export const sayWhere = (graph: Graph, start: number): string =>
  `Try out what may go in ${squareName(candidateOf(graph, start))}, and follow it through.`;

/** What a branch shows: its verdict, or without one, that its supposition fails. */
export const sayTitle = (graph: Graph, start: number, verdict?: number): string =>
  `If ${sayClaim(graph, start)}, ${verdict === undefined ? "a contradiction follows" : `then ${sayClaim(graph, verdict)}`}`;

/** Why one of some suppositions must hold: they are the options of a need, or a claim and its opposite. */
export function sayCases(graph: Graph, starts: readonly number[], need?: Need): string {
  const options = starts.map((start) => candidateOf(graph, start));
  const [name, symbol] = [squareName(options[0]), symbolOf(options[0].digit)];
  if (!need) return `Either ${name} is ${symbol} or it is not.`;
  return need.unit < 0
    ? `${name} is ${list(
        options.map(({ digit }) => symbolOf(digit)),
        "or",
      )}.`
    : `The ${symbol} of ${sayUnit(graph.position, need.unit)} is in ${list(options.map(squareName), "or")}.`;
}

/** " (by the white dot …)", for the rules that part some pairs of options; nothing if units and squares do. */
export function sayRules({ rivals }: Graph, pairs: readonly (readonly number[])[]): string {
  const labels = new Set(pairs.flatMap(([one, other]) => rivals[one]?.get(other) ?? []));
  return labels.size > 0 ? ` (by ${list([...labels])})` : "";
}

/** The same, for what makes some claims false. */
export const sayRulesBehind = (from: Reasoning, claims: readonly number[]): string =>
  sayRules(
    from.graph,
    claims.flatMap((claim) => from.premises(claim).map((cause) => [claim, cause].map(optionOf))),
  );

/** Why a digit is true: "r1c1 is not 4, so it is 5", or "r1c1 is not 4, so row 1 has its 4 in r1c9". */
export function sayForced(from: Reasoning, claim: number): string {
  const { graph } = from;
  const forced = candidateOf(graph, claim);
  const [name, symbol] = [squareName(forced), symbolOf(forced.digit)];
  const others = from.premises(claim).map((premise) => candidateOf(graph, premise));
  const { unit } = from.needOf(claim);
  const rules = sayRulesBehind(from, from.premises(claim));
  if (unit < 0)
    return `${name} is not ${list(
      others.map(({ digit }) => symbolOf(digit)),
      "or",
    )}${rules}, so it is ${symbol}`;
  return `${list(others.map(squareName))} ${others.length > 1 ? "are" : "is"} not ${symbol}${rules}, so ${sayUnit(graph.position, unit)} has its ${symbol} in ${name}`;
}

/** The digits that a proof forces, each with its reason. */
export function sayInferences(from: Reasoning, proof: readonly number[]): string[] {
  return proof.filter((claim) => isTrue(claim) && claim !== from.start).map((claim) => sayForced(from, claim));
}

export function linksOf(from: Reasoning, proof: readonly number[]): Link[] {
  return proof.flatMap((claim) =>
    from.premises(claim).map((premise) => ({
      from: candidateOf(from.graph, premise),
      to: candidateOf(from.graph, claim),
      strong: isTrue(claim),
    })),
  );
}
