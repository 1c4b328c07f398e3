// Colouring one digit: with one cluster it is simple colouring, and with two, multi-colouring.

import { symbolOf } from "../../../model/digits.js";
import { Graph } from "../chains/graph.js";
import type { Position } from "../position.js";
import { type Step, tell } from "../step.js";
import { sayRemoved } from "../words.js";
import {
  type Cluster,
  candidatesOf,
  clashBetween,
  clashesWith,
  clustersOf,
  drawing,
  sayPlaces,
  trappedBy,
  type Verdict,
} from "./clusters.js";

const PAINTS = [
  ["blue", "green"],
  ["orange", "purple"],
];

const digitOf = (graph: Graph, { colours }: Cluster): number => graph.candidates[colours[0].options[0]].digit;
const digitClusters = (graph: Graph): Cluster[] => clustersOf(graph, ({ unit }) => unit >= 0);

function stepOf(graph: Graph, clusters: readonly Cluster[], { removed, clashes, reason }: Verdict): Step {
  const eliminations = candidatesOf(graph, removed);
  const symbol = symbolOf(digitOf(graph, clusters[0]));
  const technique = clusters.length === 1 ? "simple colouring" : "multi-colouring";
  return tell(graph.position, technique, { eliminations }, () => {
    const painted = clusters.map(({ colours }, at) => {
      const [one, other] = colours.map(({ options }, side) => `${sayPlaces(graph, options)} ${PAINTS[at][side]}`);
      return `${at === 0 ? "That makes" : "A second cluster has"} ${one}, and ${other}.`;
    });
    return {
      ...drawing(graph, clusters, clashes),
      where: `Colour the ${symbol}s, along the units that have just two places for one.`,
      text: `Where a unit has just two places for ${symbol}, give them opposite colours: one colour is all ${symbol}s, and the other has none. ${painted.join(" ")} ${reason} So ${sayRemoved(eliminations)}.`,
    };
  });
}

function* withinOne(graph: Graph, cluster: Cluster): Generator<Verdict> {
  const { colours } = cluster;
  for (const [side, colour] of colours.entries()) {
    const clash = clashBetween(colour, colour);
    if (!clash) continue;
    const reason = `But ${sayPlaces(graph, clash)} see each other, so ${PAINTS[0][side]} is the colour with none.`;
    yield { removed: colour.options, clashes: [clash], reason };
  }
  const removed = trappedBy(...colours, [cluster]);
  if (removed.length === 0) return;
  const reason = "A square that sees both blue and green loses the digit either way.";
  yield { removed, clashes: clashesWith(colours, removed), reason };
}

export function* simpleColouring(position: Position): Generator<Step> {
  const graph = new Graph(position);
  for (const cluster of digitClusters(graph)) {
    if (cluster.pairs.length < 2) continue;
    for (const verdict of withinOne(graph, cluster)) yield stepOf(graph, [cluster], verdict);
  }
}

/** A colour that sees both colours of the other cluster is false. */
function* seeingBoth(clusters: readonly Cluster[]): Generator<Verdict> {
  for (const [at, { colours }] of clusters.entries()) {
    for (const [side, colour] of colours.entries()) {
      const [one, other] = clusters[1 - at].colours.map((seen) => clashBetween(colour, seen));
      if (!one || !other) continue;
      const reason = `One of ${PAINTS[1 - at].join(" and ")} is true, and ${PAINTS[at][side]} sees both.`;
      yield { removed: colour.options, clashes: [one, other], reason };
    }
  }
}

/** If two colours see each other, one of their opposites is true. */
function* bridged(graph: Graph, clusters: readonly Cluster[]): Generator<Verdict> {
  const [first, second] = clusters.map(({ colours }) => colours);
  for (const one of [0, 1]) {
    for (const other of [0, 1]) {
      const bridge = clashBetween(first[one], second[other]);
      const opposites = [first[1 - one], second[1 - other]] as const;
      const removed = bridge ? trappedBy(...opposites, clusters) : [];
      if (!bridge || removed.length === 0) continue;
      const reason = `As ${sayPlaces(graph, bridge)} see each other, ${PAINTS[0][one]} and ${PAINTS[1][other]} are not both true. Then ${PAINTS[0][1 - one]} or ${PAINTS[1][1 - other]} is, and a square that sees both loses the digit.`;
      yield { removed, clashes: [bridge, ...clashesWith(opposites, removed)], reason };
    }
  }
}

export function* multiColouring(position: Position): Generator<Step> {
  const graph = new Graph(position);
  const all = digitClusters(graph);
  for (const [at, first] of all.entries()) {
    for (const second of all.slice(at + 1)) {
      if (digitOf(graph, first) !== digitOf(graph, second)) continue;
      const clusters = [first, second];
      for (const verdict of [...seeingBoth(clusters), ...bridged(graph, clusters)])
        yield stepOf(graph, clusters, verdict);
    }
  }
}
