// Alternating chains in which at least one node is a group. One of the two ends is true.

import { symbolOf } from "../../../model/digits.js";
import { Graph } from "../chains/graph.js";
import { sayRules } from "../chains/narrate.js";
import type { Position } from "../position.js";
import { type Step, tell } from "../step.js";
import { sayRemoved, sayUnit } from "../words.js";
import { candidatesOf, sayPlaces } from "./clusters.js";
import { type ChainNode, nodesOf } from "./groups.js";

/** Its nodes are false and true by turns. */
interface Chain {
  readonly nodes: readonly ChainNode[];
  readonly removed: readonly number[];
}

/** The shortest chain from a false node to each node that it makes true, where the two rule something out. */
function chainsFrom(start: ChainNode, count: number): Chain[] {
  const chains: Chain[] = [];
  const [isFalse, isTrue] = [new Uint8Array(count), new Uint8Array(count)];
  const paths = [[start]];
  isFalse[start.index] = 1;
  for (const path of paths) {
    for (const end of path[path.length - 1].strong.keys()) {
      if (isTrue[end.index] || path.includes(end)) continue;
      isTrue[end.index] = 1;
      const nodes = [...path, end];
      if (nodes.length > 2 && start.index < end.index) {
        const removed: number[] = [];
        for (const option of end.rulesOut) if (start.rulesOut.has(option)) removed.push(option);
        if (removed.length > 0) chains.push({ nodes, removed: removed.sort((one, other) => one - other) });
      }
      for (const next of end.weak) {
        if (isFalse[next.index] || path.includes(next)) continue;
        isFalse[next.index] = 1;
        paths.push([...nodes, next]);
      }
    }
  }
  return chains;
}

/** Whether it has a group, and uses no option twice. */
function isGrouped({ nodes }: Chain): boolean {
  const used = nodes.flatMap(({ options }) => options);
  return used.length > nodes.length && new Set(used).size === used.length;
}

function stepOf(graph: Graph, { nodes, removed }: Chain): Step {
  const eliminations = candidatesOf(graph, removed);
  const first = ({ options }: ChainNode) => graph.candidates[options[0]];
  const symbol = (node: ChainNode): string => symbolOf(first(node).digit);
  const places = ({ options }: ChainNode): string => sayPlaces(graph, options, "or");
  const sayFalse = (node: ChainNode): string =>
    `${sayPlaces(graph, node.options)} ${node.options.length > 1 ? "are" : "is"} not ${symbol(node)}`;
  const sayInference = (node: ChainNode, at: number): string => {
    const cause = nodes[at];
    if (at % 2 === 1) return ` Then ${sayFalse(node)}${sayRules(graph, [[cause.options[0], node.options[0]]])}`;
    const unit = cause.strong.get(node)?.unit ?? -1;
    return unit < 0
      ? `, so it is ${symbol(node)}.`
      : `, so ${sayUnit(graph.position, unit)} has its ${symbol(node)} in ${places(node)}.`;
  };
  return tell(graph.position, "grouped chain", { eliminations }, () => {
    const [start, end] = [nodes[0], nodes[nodes.length - 1]];
    const rest = nodes.slice(1);
    return {
      candidates: nodes.flatMap(({ options }) => candidatesOf(graph, options)),
      links: rest.map((node, at) => ({ from: first(nodes[at]), to: first(node), strong: at % 2 === 0 })),
      where: `Follow a chain from the ${symbol(start)} in ${places(start)}, taking a digit's places where two units cross as one.`,
      text: `Suppose that ${sayFalse(start)}${rest.map(sayInference).join("")} Thus ${symbol(start)} is in ${places(start)}, or else ${symbol(end)} is in ${places(end)}. So ${sayRemoved(eliminations)}.`,
    };
  });
}

/** Shortest first, and only those that remove something that no earlier one does. */
export function* groupedChains(position: Position): Generator<Step> {
  const graph = new Graph(position);
  const nodes = nodesOf(graph);
  const chains = nodes.flatMap((start) => chainsFrom(start, nodes.length));
  chains.sort((one, other) => one.nodes.length - other.nodes.length || other.removed.length - one.removed.length);
  const gone = new Set<number>();
  for (const chain of chains) {
    if (chain.removed.every((option) => gone.has(option)) || !isGrouped(chain)) continue;
    for (const option of chain.removed) gone.add(option);
    yield stepOf(graph, chain);
  }
}
