import { type OptionTable, readOptions, refuse } from "@puzzlestack/stack/puzzle";
import { chooseEnds } from "../formats/ends.js";
import { readArrays } from "../formats/lenient/arrays.js";
import { readScenarios, type Scenario } from "../formats/lenient/scenarios.js";
import { readWeights } from "../formats/lenient/weights.js";
import type { ParseOptions } from "../formats/source.js";
import { checkRouteSize, type Terrain } from "../model/costs.js";
import { Draft } from "../model/draft.js";
import { checkFields, type Edit, patchFor } from "../model/edit.js";
import { MazeError } from "../model/error.js";
import { checkEnds, type Maze } from "../model/maze.js";
import { ROUTERS, type RouterName } from "../model/names.js";
import { createReport } from "../model/progress.js";
import { markSound } from "../model/soundness.js";
import { type Frontiers, search } from "../solve/routes/any-search.js";
import { networkOf } from "../solve/routes/cell-network.js";
import type { RouteStep } from "../solve/routes/frontier.js";
import type { Network } from "../solve/routes/network.js";
import type { Route, RouteOptions, Trip } from "../solve/routes/route.js";
import { SquareNetwork } from "../solve/routes/square-network.js";
import { BaseRouter, type RouterOptions, TUNED_ROUTERS, withOwnCosts } from "./base-router.js";
import { type MazeInput, toMaze } from "./input.js";
import { checkEdit } from "./maze.js";
import { parseOptions } from "./parse.js";

const ROUTER_OPTIONS: OptionTable<RouterOptions> = {
  diagonals: { type: "switch" },
  costs: { type: "other" },
  tileCost: { type: "function" },
};

export const ROUTE_OPTIONS: OptionTable<RouteOptions> = {
  algorithm: { type: "choice", choices: ROUTERS },
  start: { type: "other" },
  finishes: { type: "other" },
  onProgress: { type: "function" },
  shouldStop: { type: "function" },
};

function toMap(input: MazeInput, { tileCost }: RouterOptions): Maze {
  if (!tileCost) return toMaze(input);
  if (!Array.isArray(input)) refuse("a map with tileCost", "rows of numbers", input, MazeError);
  return chooseEnds(readArrays(input, tileCost), {});
}

/** Finds the cheapest ways on one map. It is built once, and a question costs only the squares that it looks at. */
export class Router extends BaseRouter {
  readonly #draft: Draft;
  readonly #diagonals: boolean;
  readonly #frontiers: Frontiers = {};
  /** The network that traces share, which no edit reaches. */
  #traced: Network | undefined;

  constructor(input: MazeInput, options?: RouterOptions) {
    const given = readOptions(options, ROUTER_OPTIONS, MazeError);
    const { diagonals = false } = given;
    const maze = withOwnCosts(toMap(input, given), given);
    checkRouteSize(maze.rows, maze.columns);
    super(maze, networkOf(maze, diagonals));
    this.#draft = new Draft(maze);
    this.#diagonals = diagonals;
  }

  /**
   * The map as it is now. A later edit leaves this maze as it is, at the price of a copy. Throws while its start or a
   * finish is shut.
   */
  get maze(): Maze {
    return checkEnds(this.#draft.share());
  }

  /** Finds a way from the start to a finish. */
  route(options?: RouteOptions): Route {
    const trip = this.#checked(options);
    if (this.network instanceof SquareNetwork && TUNED_ROUTERS.includes(trip.algorithm)) return this.tunedRoute(trip);
    return search(this.network, this.map.costs, this.least, trip, this.#frontiers).next().value as Route;
  }

  /**
   * Searches one step at a time, as the steps are asked for, on the map as it is now. The generator's return value is
   * the route. It takes none of the short cuts of `route`, so it may visit more, and find another way of the same cost.
   */
  trace(options?: RouteOptions): Generator<RouteStep, Route> {
    const trip = this.#checked(options);
    const maze = this.#draft.share();
    this.#traced ??= networkOf(maze, this.#diagonals);
    // It has frontiers of its own, since other questions may come between its steps.
    return search(this.#traced, maze.costs, this.least, trip, {}, []);
  }

  /** The search that these options would run. Throws if it cannot work on this map. */
  algorithmFor(options?: RouteOptions): RouterName {
    return this.#checked(options).algorithm;
  }

  /** Changes the router's map in place, as `edit` changes a maze, but a block may shut its own start or finish. */
  edit(change: Edit): void {
    const patch = patchFor(this.map, checkFields(checkEdit(change)), true);
    this.#draft.apply(patch);
    this.follow(this.#draft.peek(), change, [...patch.flips.keys()]);
    this.#traced = undefined;
  }

  #checked(given: RouteOptions | undefined): Trip {
    const options = readOptions(given, ROUTE_OPTIONS, MazeError);
    return this.tripFor(options, createReport(options, this.network.size));
  }
}

const checkText = (text: string): string =>
  typeof text === "string" ? text : refuse("the text", "a string", text, MazeError);

/** Reads a grid of digits or parted numbers, each the cost of entering its square. 0 and # are walls. */
export function parseWeights(text: string, options?: ParseOptions): Terrain {
  const { maze, costs } = readWeights(checkText(text), parseOptions(options));
  return { maze: markSound(maze), costs };
}

/** Reads a Moving AI .scen file, and refuses one that is for a map of another size. */
export function parseScenarios(text: string, map: MazeInput): Scenario[] {
  return readScenarios(checkText(text), toMaze(map));
}
