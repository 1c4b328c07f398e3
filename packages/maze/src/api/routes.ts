import { readOptions } from "@puzzlestack/stack/puzzle";
import { readScenarios, type Scenario } from "../formats/lenient/scenarios.js";
import { readWeights } from "../formats/lenient/weights.js";
import type { ParseOptions } from "../formats/source.js";
import { MazeError } from "../model/error.js";
import { checkSquare, type Square } from "../model/maze.js";
import { markSound } from "../model/soundness.js";
import type { Terrain } from "../model/terrain.js";
import { networkOf } from "../solve/routes/cell-network.js";
import type { RouteStep } from "../solve/routes/frontier.js";
import { RoutePlayer } from "../solve/routes/replay.js";
import type { RouteOptions } from "../solve/routes/router.js";
import { checkMost, refuse } from "./arguments.js";
import { type MazeInput, toMaze } from "./input.js";
import { parseOptions } from "./parse.js";
import { BaseRouter, ROUTE_OPTIONS, type RouterOptions } from "./router.js";

/** Finds the cheapest ways on one map. It is built once, and a question costs only the squares that it looks at. */
export class Router extends BaseRouter {
  constructor(maze: MazeInput, options?: RouterOptions) {
    super(toMaze(maze), options, networkOf);
  }
}

/** A {@link Router}'s search that is stepped forward and back, as a `Replay` is. */
export class RouteReplay extends RoutePlayer {
  constructor(router: BaseRouter, options?: RouteOptions & { readonly canStepBack?: boolean }) {
    if (!(router instanceof BaseRouter)) refuse("the router", "a Router", router);
    const table = { ...ROUTE_OPTIONS, canStepBack: { type: "switch" } } as const;
    const { canStepBack, ...query } = readOptions(options, table, MazeError);
    super(router.maze, router.trace(query), canStepBack);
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
