// The nodes of a grouped chain. A group is a digit's places where two units cross, and is true if any of them is.
import type { Graph, Need } from "../chains/graph.js";
import { clashesOf } from "./clusters.js";

export interface ChainNode {
  readonly index: number;
  /** One option, or those of a group. */
  readonly options: readonly number[];
  /** The options that are false if it is true. */
  readonly rulesOut: ReadonlySet<number>;
  /** The nodes that are true if it is false, each with the need that says so. */
  readonly strong: Map<ChainNode, Need>;
  /** The nodes that are false if it is true. */
  readonly weak: ChainNode[];
}

/** The ways to part a need's options into two nodes. */
function splitsOf({ needsOf }: Graph, need: Need): number[][][] {
  const { options, unit } = need;
  if (options.length === 2) return [options.map((option) => [option])];
  if (unit < 0) return [];
  const crossing = [...new Set(options.flatMap((option) => needsOf[option]))].filter((other) => other !== need);
  const parts = crossing
    .map((other) => options.filter((option) => other.options.includes(option)))
    .filter(({ length }) => length < options.length);
  return parts.flatMap((group) => {
    if (group.length < 2) return [];
    const rest = options.filter((option) => !group.includes(option));
    return parts.some((part) => rest.every((option) => part.includes(option))) ? [[group, rest]] : [];
  });
}

/** The nodes that have a strong link. */
export function nodesOf(graph: Graph): ChainNode[] {
  const known = new Map<string, ChainNode>();
  const byFirstOption = graph.candidates.map((): ChainNode[] => []);
  const nodeOf = (options: readonly number[]): ChainNode => {
    const old = known.get(String(options));
    if (old) return old;
    const clashes = [...clashesOf(graph, options[0])];
    const rulesOut = new Set(clashes.filter((other) => options.every((option) => graph.clash(option, other))));
    const node: ChainNode = { index: known.size, options, rulesOut, strong: new Map(), weak: [] };
    known.set(String(options), node);
    byFirstOption[options[0]].push(node);
    return node;
  };
  for (const need of graph.needs) {
    for (const split of splitsOf(graph, need)) {
      const [one, other] = split.map(nodeOf);
      one.strong.set(other, need);
      other.strong.set(one, need);
    }
  }
  for (const { rulesOut, weak } of known.values()) {
    for (const first of rulesOut)
      weak.push(...byFirstOption[first].filter(({ options }) => options.every((option) => rulesOut.has(option))));
  }
  return [...known.values()];
}
