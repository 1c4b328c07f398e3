// Turns a proof into words and links.
import { symbolOf } from "../../../model/digits.js";
import { type Candidate, squareName } from "../../../model/grid.js";
import type { Link } from "../step.js";
import { list, sayUnit } from "../words.js";
import type { Consequences } from "./consequences.js";
import { type Graph, isTrue, optionOf } from "./graph.js";

export const candidateOf = (graph: Graph, claim: number): Candidate => graph.candidates[optionOf(claim)];

export function sayClaim(graph: Graph, claim: number): string {
  const candidate = candidateOf(graph, claim);
  return `${squareName(candidate)} is ${isTrue(claim) ? "" : "not "}${symbolOf(candidate.digit)}`;
}

/** Why a digit is true: "r1c1 is not 4, so it is 5", or "r1c1 is not 4, so row 1 has its 4 in r1c9". */
function sayForced(from: Consequences, claim: number): string {
  const { graph } = from;
  const forced = candidateOf(graph, claim);
  const [name, symbol] = [squareName(forced), symbolOf(forced.digit)];
  const others = from.premises(claim).map((premise) => candidateOf(graph, premise));
  const { unit } = from.needOf(claim);
  if (unit < 0)
    return `${name} is not ${list(
      others.map(({ digit }) => symbolOf(digit)),
      "or",
    )}, so it is ${symbol}`;
  return `${list(others.map(squareName))} ${others.length > 1 ? "are" : "is"} not ${symbol}, so ${sayUnit(graph.position, unit)} has its ${symbol} in ${name}`;
}

/** The digits that a proof forces, each with its reason. */
export function sayInferences(from: Consequences, proof: readonly number[]): string[] {
  return proof.filter((claim) => isTrue(claim) && claim !== from.start).map((claim) => sayForced(from, claim));
}

export function linksOf(from: Consequences, proof: readonly number[]): Link[] {
  return proof.flatMap((claim) =>
    from.premises(claim).map((premise) => ({
      from: candidateOf(from.graph, premise),
      to: candidateOf(from.graph, claim),
      strong: isTrue(claim),
    })),
  );
}
