import { checkChoice } from "@puzzlestack/stack/puzzle";
import { readScenarios, type Scenario } from "../formats/lenient/scenarios.js";
import { readWeights } from "../formats/lenient/weights.js";
import type { ParseOptions } from "../formats/source.js";
import { MazeError } from "../model/error.js";
import { checkEnds, checkSquare, type Maze, type Square } from "../model/maze.js";
import { markSound } from "../model/soundness.js";
import { checkRouteSize, ROUTERS, type RouterName, type Terrain } from "../model/terrain.js";
import type { RouteStep } from "../solve/routes/frontier.js";
import { RoutePlayer } from "../solve/routes/replay.js";
import { type Route, RouteFinder, type RouteOptions } from "../solve/routes/router.js";
import { checkMost, optionsOf, refuse, refuseStrays } from "./arguments.js";
import { pricesOf } from "./costs.js";
import { type MazeInput, toMaze } from "./input.js";
import { parseOptions } from "./parse.js";

/** How a map may be walked. */
export interface RouterOptions {
  /** Allows a step across a corner that no wall touches, at √2 times the cost. Only squares have diagonals. */
  readonly diagonals?: boolean;
  /** The cost of entering each square, row by row; 1 unless given. A solid square's is not read. */
  readonly costs?: ArrayLike<number>;
}

/** Finds the cheapest ways on one map. It is built once, and a question costs only the squares that it looks at. */
export class Router {
  readonly maze: Maze;
  readonly #finder: RouteFinder;

  constructor(maze: MazeInput, options?: RouterOptions) {
    this.maze = toMaze(maze);
    checkRouteSize(this.maze.rows, this.maze.columns);
    const { diagonals = false, costs } = optionsOf(options, { diagonals: "boolean" });
    refuseStrays(options ?? {}, { weights: "Give them as costs.", diagonal: "Give diagonals." });
    this.#finder = new RouteFinder(this.maze, diagonals, costs === undefined ? costs : pricesOf(this.maze, costs));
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
    const options = optionsOf(given);
    refuseStrays(options, {
      diagonals: "Give it to the Router's constructor.",
      costs: "Give them to the Router's constructor.",
      finish: "Give finishes, an array of squares.",
    });
    const { algorithm, start = this.maze.start, finishes = this.maze.finishes } = options;
    if (algorithm !== undefined) checkChoice("a search by cost", algorithm, ROUTERS, MazeError);
    checkEnds({ ...this.maze, start, finishes });
    return options;
  }
}

/** A {@link Router}'s search that is stepped forward and back, as a `Replay` is. */
export class RouteReplay extends RoutePlayer {
  constructor(router: Router, options?: RouteOptions & { readonly canStepBack?: boolean }) {
    if (!(router instanceof Router)) refuse("the router", "a Router", router);
    super(router.maze, router.trace(options), optionsOf(options, { canStepBack: "boolean" }).canStepBack);
  }

  override waiting(most: number): Square[] {
    return super.waiting(checkMost(most));
  }

  override openList(most: number): RouteStep[] {
    return super.openList(checkMost(most));
  }

  override stateOf(square: Square): "waiting" | "visited" | "unseen" {
    return super.stateOf(checkSquare("square", square));
  }

  override scoreOf(square: Square): RouteStep | undefined {
    return super.scoreOf(checkSquare("square", square));
  }
}

const checkText = (text: string): string => (typeof text === "string" ? text : refuse("the text", "a string", text));

/** Reads a grid of digits or parted numbers, each the cost of entering its square. 0 and # are walls. */
export function parseWeights(text: string, options?: ParseOptions): Terrain {
  const { maze, costs } = readWeights(checkText(text), parseOptions(options));
  return { maze: markSound(maze), costs };
}

/** Reads a Moving AI .scen file, and refuses one that is for a map of another size. */
export function parseScenarios(text: string, map: MazeInput): Scenario[] {
  return readScenarios(checkText(text), toMaze(map));
}
