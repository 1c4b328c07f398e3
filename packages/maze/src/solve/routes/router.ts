import type { ProgressOptions } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../../model/error.js";
import { indexOf, type Maze, type Square } from "../../model/maze.js";
import { createPath, type Path } from "../../model/path.js";
import { createReport } from "../../model/progress.js";
import type { RouterName } from "../../model/terrain.js";
import { Frontier, type RouteStep } from "./frontier.js";
import { jumpPoint } from "./jump-point.js";
import { estimateTo, type Network } from "./network.js";
import { aStar, bidirectional, dijkstra, greedy, type Query, type Routing } from "./searches.js";
import { SquareNetwork } from "./square-network.js";

/** How a search by cost ended. `visited` counts the squares that it looked at: for "jps", only the jump points. */
export type Route = { readonly algorithm: RouterName; readonly visited: number } & (
  | { readonly status: "solved"; readonly cost: number; readonly moves: number; readonly path: Path }
  | { readonly status: "unsolvable" }
);

/** One question to a `Router`. */
export interface RouteOptions extends ProgressOptions {
  /** Unless given, "jps" where it applies, and otherwise "astar". */
  readonly algorithm?: RouterName;
  /** The maze's own unless given. */
  readonly start?: Square;
  /** The maze's own unless given. The way leads to the cheapest. */
  readonly finishes?: readonly Square[];
}

/** What entering each square costs, and the least of that on any floor. */
export interface Prices {
  readonly costs: Float64Array;
  readonly least: number;
}

type Frontiers = Partial<Record<RouteStep["from"], Frontier>>;

const BY_NAME: Readonly<Record<RouterName, (query: Query) => Routing>> = {
  dijkstra,
  astar: aStar,
  greedy,
  bidirectional,
  jps: jumpPoint,
};

/** A map made ready for any number of searches. */
export class RouteFinder {
  readonly #maze: Maze;
  readonly #network: Network;
  readonly #prices: Prices | undefined;
  readonly #frontiers: Frontiers = {};

  constructor(maze: Maze, network: Network, prices: Prices | undefined) {
    this.#maze = maze;
    this.#network = network;
    this.#prices = prices;
  }

  route(options: RouteOptions): Route {
    return this.#run(this.algorithmFor(options), options, this.#frontiers).next().value as Route;
  }

  /** A trace has frontiers of its own, since other questions may come between its steps. */
  trace(options: RouteOptions): Generator<RouteStep, Route> {
    return this.#run(this.algorithmFor(options), options, {}, []);
  }

  algorithmFor({ algorithm }: RouteOptions): RouterName {
    const lack = this.#prices
      ? "every square to cost 1, and this map has weights"
      : !(this.#network instanceof SquareNetwork) && "a square grid";
    if (algorithm === "jps" && lack)
      throw new MazeError("bad-option", `jump point search (jps) needs ${lack}. Use astar or dijkstra.`);
    return algorithm ?? (lack ? "astar" : "jps");
  }

  *#run(
    algorithm: RouterName,
    options: RouteOptions,
    frontiers: Frontiers,
    log?: RouteStep[],
  ): Generator<RouteStep, Route> {
    const [network, { costs, least = 1 } = {}] = [this.#network, this.#prices];
    const finishes = (options.finishes ?? this.#maze.finishes).map((finish) => indexOf(network, finish));
    const distance = estimateTo(network, finishes);
    const { path, visited } = yield* BY_NAME[algorithm]({
      network,
      costs,
      start: indexOf(network, options.start ?? this.#maze.start),
      finishes,
      estimate: (cell) => least * distance(cell),
      frontierFrom(end) {
        frontiers[end] ??= new Frontier(network, end);
        return frontiers[end];
      },
      log,
      report: createReport(options, network.size),
    });
    if (!path) return { status: "unsolvable", algorithm, visited };
    const moves = path.length - 1;
    return {
      status: "solved",
      algorithm,
      cost: this.#costOf(path),
      moves,
      path: createPath(path, network.columns),
      visited,
    };
  }

  /** Steps are summed apart from diagonals, so that every way of one cost gives the very same number. */
  #costOf(path: Int32Array): number {
    let [straight, diagonal] = [0, 0];
    for (let at = 1; at < path.length; at++) {
      const cost = this.#prices?.costs[path[at]] ?? 1;
      if (this.#network.isDiagonal(path[at - 1], path[at])) diagonal += cost;
      else straight += cost;
    }
    return straight + Math.SQRT2 * diagonal;
  }
}
