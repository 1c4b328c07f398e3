// Jump point search as it is taught, for a trace: it scans square by square, and stops wherever a way may branch.
import { NONE } from "./frontier.js";
import { aStar, type Expansion, type Query, type Routing } from "./searches.js";
import { DIAGONAL, FIRST_DIAGONAL, headingOf, lowestHeading, type SquareNetwork } from "./square-network.js";
import { fillIn } from "./tuned/jump-graph.js";

/** The steps that a heading takes from a square to the next jump point or finish, or 0 if it meets none. */
function jump(network: SquareNetwork, finishes: ReadonlySet<number>, from: number, heading: number): number {
  const runs = network.branches[heading];
  const leadsOn = (cell: number, among: number): boolean => jump(network, finishes, cell, lowestHeading(among)) > 0;
  for (let cell = from, count = 1; network.steps[cell] & (1 << heading); count++) {
    cell += network.offsets[heading];
    const branches = runs
      ? leadsOn(cell, runs) || leadsOn(cell, runs & (runs - 1))
      : network.onwardFrom(cell, heading) & ~(1 << heading);
    if (branches || finishes.has(cell)) return count;
  }
  return 0;
}

function byJumps(network: SquareNetwork): Expansion {
  const headingTo = (cell: number, from: number): number =>
    headingOf(network.xOf(cell) - network.xOf(from), network.yOf(cell) - network.yOf(from));
  return (query, frontier) => {
    const finishes = new Set(query.finishes);
    return (cell) => {
      const parent = frontier.parentOf(cell);
      let steps =
        parent === NONE ? network.steps[cell] & network.allowed : network.onwardFrom(cell, headingTo(cell, parent));
      for (; steps !== 0; steps &= steps - 1) {
        const heading = lowestHeading(steps);
        const count = jump(network, finishes, cell, heading);
        const g = frontier.costOf(cell) + count * (heading < FIRST_DIAGONAL ? 1 : DIAGONAL);
        if (count > 0) frontier.reach(cell + count * network.offsets[heading], cell, g);
      }
    };
  };
}

/** A* over the jump points alone. */
export function* jumpPoint(query: Query): Routing {
  // The router refuses this search on any other network.
  const network = query.network as SquareNetwork;
  const { path, visited } = yield* aStar(query, byJumps(network));
  if (!path) return { path, visited };
  const movesOf = (from: number, to: number): number =>
    Math.max(Math.abs(network.xOf(to) - network.xOf(from)), Math.abs(network.yOf(to) - network.yOf(from)));
  const moves = path.subarray(1).reduce((sum, cell, at) => sum + movesOf(path[at], cell), 0);
  return { path: fillIn(network, [...path].reverse(), moves), visited };
}
