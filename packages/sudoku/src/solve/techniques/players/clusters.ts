// What the colouring techniques share: candidates joined by strong links, painted in two colours of which one is true.
import { symbolOf } from "../../../model/digits.js";
import { type Candidate, squareName } from "../../../model/grid.js";
import type { Graph, Need } from "../chains/graph.js";
import type { Link } from "../step.js";
import { list } from "../words.js";

/** Options that are all true or all false. */
export interface Colour {
  readonly options: readonly number[];
  /** The options that are false if the colour is true, each with one of the colour that clashes with it. */
  readonly rulesOut: ReadonlyMap<number, number>;
}

export interface Cluster {
  readonly colours: readonly [Colour, Colour];
  readonly options: ReadonlySet<number>;
  /** The needs of two options that join it. */
  readonly pairs: readonly Need[];
}

/** What a colouring removes, the pairs of options that decide it, and why. */
export interface Verdict {
  readonly removed: readonly number[];
  readonly clashes: readonly (readonly number[])[];
  readonly reason: string;
}

/** The options that cannot be true with one. */
export function clashesOf({ needsOf, rivals }: Graph, option: number): Set<number> {
  const clashes = new Set(rivals[option]?.keys());
  for (const { options } of needsOf[option]) for (const other of options) clashes.add(other);
  clashes.delete(option);
  return clashes;
}

function colourOf(graph: Graph, options: number[]): Colour {
  const rulesOut = new Map<number, number>();
  for (const option of options) for (const other of clashesOf(graph, option)) rulesOut.set(other, option);
  return { options: options.sort((one, other) => one - other), rulesOut };
}

/** The clusters that some needs make, of those that have two options. */
export function clustersOf(graph: Graph, joins: (need: Need) => boolean): Cluster[] {
  const clusters: Cluster[] = [];
  const painted = new Set<number>();
  for (const first of graph.candidates.keys()) {
    if (painted.has(first)) continue;
    const sides = new Map([[first, 0]]);
    const members: number[][] = [[], []];
    const pairs: Need[] = [];
    for (const [option, side] of sides) {
      painted.add(option);
      members[side].push(option);
      for (const need of graph.needsOf[option]) {
        if (need.options.length !== 2 || !joins(need)) continue;
        const other = need.options[0] + need.options[1] - option;
        if (sides.has(other)) continue;
        sides.set(other, 1 - side);
        pairs.push(need);
      }
    }
    if (pairs.length === 0) continue;
    const [one, other] = members.map((options) => colourOf(graph, options));
    clusters.push({ colours: [one, other], options: new Set(sides.keys()), pairs });
  }
  return clusters;
}

/** An option of the first colour and one of the second that cannot both be true. */
export function clashBetween(one: Colour, other: Colour): [number, number] | undefined {
  for (const option of other.options) {
    const cause = one.rulesOut.get(option);
    if (cause !== undefined) return [cause, option];
  }
  return undefined;
}

/** The options outside some clusters that each of two colours rules out. */
export function trappedBy(one: Colour, other: Colour, clusters: readonly Cluster[]): number[] {
  return [...one.rulesOut.keys()]
    .filter((option) => other.rulesOut.has(option) && !clusters.some(({ options }) => options.has(option)))
    .sort((a, b) => a - b);
}

/** For each of some options, the option of each colour that rules it out. */
export const clashesWith = (colours: readonly Colour[], options: readonly number[]): number[][] =>
  options.flatMap((option) => colours.map(({ rulesOut }) => [rulesOut.get(option) ?? option, option]));

export const candidatesOf = (graph: Graph, options: Iterable<number>): Candidate[] =>
  Array.from(options, (option) => graph.candidates[option]);

/** What to draw: the clusters with their strong links, and the clashes that decide the step. */
export function drawing(
  graph: Graph,
  clusters: readonly Cluster[],
  clashes: readonly (readonly number[])[],
): { candidates: Candidate[]; colours: Candidate[][]; links: Link[] } {
  const link = (ends: readonly number[], strong: boolean): Link => {
    const [from, to] = candidatesOf(graph, ends);
    return { from, to, strong };
  };
  return {
    candidates: clusters.flatMap(({ options }) => candidatesOf(graph, options)),
    colours: clusters.flatMap(({ colours }) => colours.map(({ options }) => candidatesOf(graph, options))),
    links: [
      ...clusters.flatMap(({ pairs }) => pairs.map(({ options }) => link(options, true))),
      ...clashes.map((ends) => link(ends, false)),
    ],
  };
}

/** "r1c1 and r2c5" */
export const sayPlaces = (graph: Graph, options: readonly number[], conjunction?: string): string =>
  list(candidatesOf(graph, options).map(squareName), conjunction);

/** "4 in r1c1 and 7 in r2c5" */
export const sayNotes = (graph: Graph, options: readonly number[]): string =>
  list(candidatesOf(graph, options).map((note) => `${symbolOf(note.digit)} in ${squareName(note)}`));
