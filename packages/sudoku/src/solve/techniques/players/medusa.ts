// 3D Medusa: colouring that passes from digit to digit through the squares that have two.

import { Graph } from "../chains/graph.js";
import { sayRules } from "../chains/narrate.js";
import type { Position } from "../position.js";
import { type Step, tell } from "../step.js";
import { sayRemoved } from "../words.js";
import {
  type Cluster,
  type Colour,
  candidatesOf,
  clashBetween,
  clashesWith,
  clustersOf,
  drawing,
  sayNotes,
  sayPlaces,
  trappedBy,
  type Verdict,
} from "./clusters.js";

/** Why a colour is false: it clashes with itself, or leaves a square with no digit. */
function refute(graph: Graph, colour: Colour, paint: string): Verdict | undefined {
  const removed = colour.options;
  const clash = clashBetween(colour, colour);
  if (clash) {
    const reason = `But ${sayNotes(graph, clash)} cannot both be true${sayRules(graph, [clash])}, so ${paint} is false.`;
    return { removed, clashes: [clash], reason };
  }
  const emptied = graph.needs.find(
    ({ unit, options }) => unit < 0 && options.every((option) => colour.rulesOut.has(option)),
  );
  if (!emptied) return undefined;
  const clashes = clashesWith([colour], emptied.options);
  const reason = `But ${paint} would leave no digit for ${sayPlaces(graph, [emptied.options[0]])}${sayRules(graph, clashes)}, so it is false.`;
  return { removed, clashes, reason };
}

function trap(graph: Graph, cluster: Cluster): Verdict | undefined {
  const removed = trappedBy(...cluster.colours, [cluster]);
  if (removed.length === 0) return undefined;
  const clashes = clashesWith(cluster.colours, removed);
  const reason = `A note that both a blue and a green one rule out${sayRules(graph, clashes)} is false either way.`;
  return { removed, clashes, reason };
}

export function* medusas(position: Position): Generator<Step> {
  const graph = new Graph(position);
  for (const cluster of clustersOf(graph, () => true)) {
    if (!cluster.pairs.some(({ unit }) => unit < 0)) continue;
    const [blue, green] = cluster.colours;
    for (const verdict of [refute(graph, blue, "blue"), refute(graph, green, "green"), trap(graph, cluster)]) {
      if (!verdict) continue;
      const eliminations = candidatesOf(graph, verdict.removed);
      yield tell(position, "3D Medusa", { eliminations }, () => ({
        ...drawing(graph, [cluster], verdict.clashes),
        where: `Colour the notes of every digit, starting from the ${sayNotes(graph, [blue.options[0]])}.`,
        text: `Give opposite colours to the two notes of a square, and to a digit's two places in a unit: one colour is all true, and the other all false. Blue is ${sayNotes(graph, blue.options)}. Green is ${sayNotes(graph, green.options)}. ${verdict.reason} So ${sayRemoved(eliminations)}.`,
      }));
    }
  }
}
