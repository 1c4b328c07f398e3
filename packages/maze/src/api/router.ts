// The router, apart from the readers and the other grids, so that a game's bundle can do without those.
import { type OptionTable, PROGRESS_OPTIONS, readOptions } from "@puzzlestack/stack/puzzle";
import { mainOpenings } from "../formats/ends.js";
import { type Rows, readArrays } from "../formats/lenient/arrays.js";
import { oppositeCorners } from "../model/corners.js";
import { MazeError } from "../model/error.js";
import { checkEnds, type Maze } from "../model/maze.js";
import { checkRouteSize, ROUTERS, type RouterName } from "../model/terrain.js";
import type { RouteStep } from "../solve/routes/frontier.js";
import type { Network } from "../solve/routes/network.js";
import { type Route, RouteFinder, type RouteOptions } from "../solve/routes/router.js";
import { SquareNetwork } from "../solve/routes/square-network.js";
import { pricesOf } from "./costs.js";

/** How a map may be walked. */
export interface RouterOptions {
  /** Allows a step across a corner that no wall touches, at √2 times the cost. Only squares have diagonals. */
  readonly diagonals?: boolean;
  /** The cost of entering each square, row by row; the maze's own unless given. A solid square's is not read. */
  readonly costs?: ArrayLike<number>;
}

const ROUTER_OPTIONS: OptionTable<RouterOptions> = { diagonals: { type: "switch" }, costs: { type: "other" } };

export const ROUTE_OPTIONS: OptionTable<RouteOptions> = {
  algorithm: { type: "choice", choices: ROUTERS },
  start: { type: "other" },
  finishes: { type: "other" },
  onProgress: PROGRESS_OPTIONS.onProgress,
  shouldStop: PROGRESS_OPTIONS.shouldStop,
};

/** What both entries' `Router` can do. They differ only in the maps that they take. */
export abstract class BaseRouter {
  readonly maze: Maze;
  readonly #finder: RouteFinder;

  protected constructor(
    maze: Maze,
    options: RouterOptions | undefined,
    networkOf: (maze: Maze, diagonals: boolean) => Network,
  ) {
    this.maze = maze;
    checkRouteSize(maze.rows, maze.columns);
    const { diagonals = false, costs = maze.costs } = readOptions(options, ROUTER_OPTIONS, MazeError);
    const prices = costs === undefined ? costs : pricesOf(maze, costs);
    this.#finder = new RouteFinder(maze, networkOf(maze, diagonals), prices);
  }

  /** Finds a way from the start to a finish. */
  route(options?: RouteOptions): Route {
    return this.#finder.route(this.#checked(options));
  }

  /** Searches one step at a time, as the steps are asked for. The generator's return value is the route. */
  trace(options?: RouteOptions): Generator<RouteStep, Route> {
    return this.#finder.trace(this.#checked(options));
  }

  /** The search that these options would run. Throws if it cannot work on this map. */
  algorithmFor(options?: RouteOptions): RouterName {
    return this.#finder.algorithmFor(this.#checked(options));
  }

  #checked(given: RouteOptions | undefined): RouteOptions {
    const options = readOptions(given, ROUTE_OPTIONS, MazeError);
    const { start = this.maze.start, finishes = this.maze.finishes } = options;
    checkEnds({ ...this.maze, start, finishes });
    return options;
  }
}

/**
 * Finds the cheapest ways on rows of 1 for a wall and 0 for floor. It is built once, and a question costs only the
 * squares that it looks at.
 */
export class Router extends BaseRouter {
  constructor(rows: Rows, options?: RouterOptions) {
    if (!Array.isArray(rows))
      throw new MazeError(
        "bad-option",
        "this Router takes rows of 0 and 1. The one in @puzzlestack/maze takes any maze.",
      );
    const reading = readArrays(rows);
    const openings = mainOpenings(reading);
    const [start, finish] = openings.length === 2 ? openings : oppositeCorners(reading.layout);
    const maze = { ...reading.layout, start, finishes: [finish] };
    super(maze, options, (layout, diagonals) => new SquareNetwork(layout, diagonals));
  }
}
