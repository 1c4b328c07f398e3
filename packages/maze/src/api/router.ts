// The router, apart from the readers, traces and other grids, so that a game's bundle can do without those.
import { checkChoice, refuse } from "@puzzlestack/stack/puzzle";
import { type Rows, readRows } from "../formats/lenient/arrays.js";
import { checkRouteSize } from "../model/costs.js";
import type { Edit } from "../model/edit.js";
import { editInPlace } from "../model/edit-in-place.js";
import { MazeError } from "../model/error.js";
import { indexOf, type Layout, SOLID, squareAt } from "../model/maze.js";
import type { Route, RouteOptions } from "../solve/routes/route.js";
import { SquareNetwork } from "../solve/routes/square-network.js";
import { BaseRouter, type RouterOptions, TUNED_ROUTERS, withOwnCosts } from "./base-router.js";

/** One question to the light `Router`. */
export interface TripOptions extends Pick<RouteOptions, "start" | "finishes"> {
  /** Unless given, "jps" while every square costs 1, and otherwise "astar". */
  readonly algorithm?: "dijkstra" | "astar" | "jps";
}

const ROUTER_TYPES = { diagonals: "boolean", costs: "object", tileCost: "function" };
const TRIP_TYPES = { algorithm: "string", start: "object", finishes: "object" };

/** As `readOptions`, by `typeof` alone and with no guess at what was meant, which would be a seventh of the bundle. */
function checkOptions<Options extends object>(given: Options, types: Record<keyof Options, string>): void {
  if (typeof given !== "object" || !given) refuse("the options", "an object", given, MazeError);
  for (const name in given) {
    if (given[name] === undefined || typeof given[name] === types[name]) continue;
    checkChoice("an option", name, Object.keys(types), MazeError);
    refuse(name, `of type ${types[name]}`, given[name], MazeError);
  }
}

function createLayout(rows: number, columns: number): Layout {
  checkRouteSize(rows, columns);
  return { rows, columns, cells: new Uint8Array(rows * columns) };
}

/**
 * Finds the cheapest ways on rows of 1 for a wall and 0 for floor, or of tiles. It is built once, and a question costs
 * only the squares that it looks at. The map's own start and finish are its first and last open squares.
 */
export class Router extends BaseRouter {
  constructor(rows: Rows, options: RouterOptions = {}) {
    checkOptions(options, ROUTER_TYPES);
    const layout = readRows(rows, createLayout, options.tileCost);
    const isFloor = (ways: number): boolean => ways < SOLID;
    const start = squareAt(layout, layout.cells.findIndex(isFloor));
    const finishes = [squareAt(layout, layout.cells.findLastIndex(isFloor))];
    const map = withOwnCosts({ ...layout, start, finishes }, options);
    super(map, new SquareNetwork(map, options.diagonals ?? false));
  }

  /** Finds a way from the start to a finish. */
  route(options: TripOptions = {}): Route {
    checkOptions(options, TRIP_TYPES);
    const trip = this.tripFor(options);
    checkChoice("algorithm", trip.algorithm, TUNED_ROUTERS, MazeError);
    return this.tunedRoute(trip);
  }

  /** Changes the router's map in place, as `edit` changes a maze, but a block may shut its own start or finish. */
  edit(change: Edit): void {
    this.follow(editInPlace(this.map, change), change, "square" in change ? [indexOf(this.map, change.square)] : []);
  }
}
