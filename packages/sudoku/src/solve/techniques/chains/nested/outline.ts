// Puts a nested argument into words: a few lines of outline, and a branch for each case and each chain inside one.
import { symbolOf } from "../../../../model/digits.js";
import { squareName } from "../../../../model/grid.js";
import { type Branch, makeStep, type Step } from "../../step.js";
import { list, sayUnit } from "../../words.js";
import { asFalse, type Graph, isTrue, type Need, opposite, optionOf } from "../graph.js";
import { changeBy, linksOf, sayCases, sayClaim, sayForced, sayTitle, sayWhere } from "../narrate.js";
import type { Argument } from "./arguments.js";
import type { Proof } from "./proof.js";
import { Way } from "./trial.js";

/** The options that a pattern's need had left when the pattern ruled out an option. */
function optionsLeft({ trial }: Proof, need: Need, loser: number): number[] {
  const timeOut = (option: number): number => trial.times[asFalse(option)] || Number.POSITIVE_INFINITY;
  const isCovered = (option: number): boolean => trial.ways[loser] === Way.Locked && trial.flat.clash(option, loser);
  return need.options.filter((option) => timeOut(option) > trial.stalls[loser] || isCovered(option));
}

function sayLeft({ candidates, position }: Graph, { unit }: Need, options: readonly number[]): string {
  const left = options.map((option) => candidates[option]);
  const symbols = left.map(({ digit }) => symbolOf(digit));
  return unit < 0
    ? `${squareName(left[0])} is ${list(symbols, "or")}`
    : `the ${symbols[0]} of ${sayUnit(position, unit)} is in ${list(left.map(squareName), "or")}`;
}

function sayPattern(proof: Proof, claim: number): string {
  const { graph, trial } = proof;
  const loser = optionOf(claim);
  const needs = [proof.needOf(claim)];
  if (trial.ways[loser] === Way.Pair) needs.push(graph.needs[trial.partners[loser]]);
  const [one, other] = needs.map(({ options }) => graph.candidates[options[0]].digit);
  const pair = needs[0].unit < 0 ? "a naked pair" : one === other ? "an X-Wing" : "a hidden pair";
  const facts = needs.map((need) => sayLeft(graph, need, optionsLeft(proof, need, loser)));
  return `${facts.join(", and ")} (${needs.length > 1 ? pair : "locked candidates"}), so ${sayClaim(graph, claim)}`;
}

/** The last words of a case: what its ends come to, where the inferences have not said so. */
function sayEnding(proof: Proof, ends: readonly number[]): string {
  const { graph, trial } = proof;
  const reasons = ends
    .filter((end) => !isTrue(end) && !proof.isGiven(end) && trial.ways[optionOf(end)] === Way.Clash)
    .map((end) => `as ${sayClaim(graph, trial.causes[end])}, ${sayClaim(graph, end)}`);
  if (ends.length === 1) return reasons.map((reason) => ` And ${reason}.`).join("");
  const but = reasons.length > 0 ? ` But ${reasons.join("; ")}.` : "";
  const need = graph.needsOf[optionOf(ends[0])].find(({ options }) =>
    ends.every((end) => options.includes(optionOf(end))),
  );
  const ending =
    isTrue(ends[0]) || !need
      ? "That cannot be"
      : `Yet ${sayLeft(graph, need, ends.filter((end) => !proof.isGiven(end)).map(optionOf))}`;
  return `${but} ${ending}, so ${sayClaim(graph, opposite(proof.start))}.`;
}

/** `label` numbers the branch, as "2.1" does the first chain inside the second case. Without a verdict, it is absurd. */
function branchOf(proof: Proof, label: string, verdict?: number): Branch {
  const { graph, trial, start } = proof;
  const ends = verdict === undefined ? (trial.contradiction ?? []) : [verdict];
  const claims = proof.claimsFor(ends);
  const branches: Branch[] = [];
  let text = `Suppose ${trial.given > 0 ? "also that " : ""}${sayClaim(graph, start)}.`;
  for (const claim of claims.slice(1)) {
    const inner = proof.inner(claim);
    if (inner) {
      const innerLabel = `${label}.${branches.length + 1}`;
      branches.push(branchOf(inner, innerLabel));
      text += ` Then ${sayClaim(graph, claim)}, as branch ${innerLabel} shows.`;
    } else if (isTrue(claim)) text += ` Then ${sayForced(proof, claim)}.`;
    else if (trial.ways[optionOf(claim)] !== Way.Clash) text += ` Then ${sayPattern(proof, claim)}.`;
  }
  // What a pattern or an inner chain rules out hangs on no one link.
  const linked = claims.filter((claim) => isTrue(claim) || trial.ways[optionOf(claim)] === Way.Clash);
  const drawn = new Set([...claims, ...linked.flatMap((claim) => proof.premises(claim))].map(optionOf));
  return {
    title: `${label}. ${sayTitle(graph, start, verdict)}`,
    text: text + sayEnding(proof, ends),
    candidates: [...drawn].map((option) => graph.candidates[option]),
    links: linksOf(proof, linked),
    branches,
  };
}

const countInside = ({ branches }: Branch): number => branches.reduce((sum, each) => sum + 1 + countInside(each), 0);

function summarise(branch: Branch): string {
  const count = countInside(branch);
  return `Branch ${branch.title.replace(". If", ": if")}${count > 0 ? `, by ${count} inner chain${count > 1 ? "s" : ""}` : ""}.`;
}

export function describe({ verdict, rating, cases, need }: Argument): Step {
  const { graph, start } = cases[0];
  const outline = cases.map((proof, at) => branchOf(proof, `${at + 1}`, need && verdict));
  const isNested = outline.some(({ branches }) => branches.length > 0);
  const body = outline.map((branch) => (isNested ? summarise(branch) : branch.text)).join(" ");
  const starts = cases.map((proof) => proof.start);
  const refutation = isNested ? `Suppose ${sayClaim(graph, start)}. ${body} So ${sayClaim(graph, verdict)}.` : body;
  return makeStep(graph.position, {
    technique: "dynamic forcing chains",
    rating,
    ...changeBy(graph, verdict),
    units: need && need.unit >= 0 ? [need.unit] : [],
    candidates: [...new Set(outline.flatMap(({ candidates }) => candidates))],
    links: outline.flatMap(({ links }) => links),
    where: sayWhere(graph, start),
    text: need ? `${sayCases(graph, starts, need)} ${body} In every case ${sayClaim(graph, verdict)}.` : refutation,
    outline: need || isNested ? outline : undefined,
  });
}
