import { refuse } from "@puzzlestack/stack/puzzle";
import { checkCost, copyCosts, withCosts } from "../model/costs.js";
import type { Edit } from "../model/edit.js";
import { MazeError } from "../model/error.js";
import { checkEnd, checkInside, indexOf, isFloor, type Maze, noFloorIn, type Square, squareAt } from "../model/maze.js";
import type { Report } from "../model/progress.js";
import { type Field, fieldTo } from "../solve/routes/field.js";
import type { Network } from "../solve/routes/network.js";
import { type Route, type RouteOptions, type Trip, toRoute } from "../solve/routes/route.js";
import { isClear, turnsOf } from "../solve/routes/sight.js";
import { SquareNetwork } from "../solve/routes/square-network.js";
import { aStarOnSquares } from "../solve/routes/tuned/a-star.js";
import { JumpGraph } from "../solve/routes/tuned/jump-graph.js";
import { Labels } from "../solve/routes/tuned/labels.js";

/** How a map may be walked. */
export interface RouterOptions {
  /** Allows a step across a corner that no wall touches, at √2 times the cost. Only squares have diagonals. */
  readonly diagonals?: boolean;
  /** The cost of entering each square, row by row, in place of the map's own. A solid square's is not read. */
  readonly costs?: ArrayLike<number>;
  /**
   * Makes the map rows of tile numbers, and gives the cost of entering a tile, or Infinity for a wall. The bits by
   * which Tiled flips a tile are cleared first.
   */
  readonly tileCost?: (tile: number) => number;
}

/** The maze with a copy of any costs among the options, since a router outlives the call that gives them. */
export function withOwnCosts(maze: Maze, { costs }: RouterOptions): Maze {
  return costs === undefined ? maze : withCosts(maze, copyCosts(maze, costs));
}

/** The searches that have tuned code for squares. */
export const TUNED_ROUTERS: readonly string[] = ["dijkstra", "astar", "jps"];

/** What both entries' `Router` can do. Its tables are made when they are first needed, and repaired after an edit. */
export abstract class BaseRouter {
  /** No floor costs less. */
  declare protected least: number;
  declare protected map: Maze;
  declare protected readonly network: Network;
  #labels: Labels | undefined;
  #jumps: JumpGraph | undefined;

  protected constructor(map: Maze, network: Network) {
    this.map = map;
    this.network = network;
    const { costs, cells } = map;
    this.least = costs ? Infinity : 1;
    for (let at = 0; costs && at < costs.length; at++)
      if (cells[at] < noFloorIn(map)) this.least = Math.min(this.least, costs[at]);
  }

  /** Changes the map in place. A change that is refused leaves it as it was. */
  abstract edit(change: Edit): void;

  /** What it costs to enter a square, or Infinity for a wall. */
  costOf(square: Square): number {
    if (!isFloor(this.map, checkInside(this.map, "square", square))) return Infinity;
    return this.map.costs?.[indexOf(this.map, square)] ?? 1;
  }

  /** Makes a square a wall, with Infinity, or else floor of this cost, whichever it was before. */
  setCost(square: Square, cost: number): void {
    const isOpen = cost !== Infinity;
    if (isOpen) checkCost("a cost", cost);
    if (isOpen !== this.costOf(square) < Infinity) this.edit({ kind: "block", square });
    if (isOpen) this.edit({ kind: "cost", square, cost });
  }

  /** The cheapest way from every square to any of the finishes, which are the maze's own unless given. */
  field(finishes: readonly Square[] = this.map.finishes): Field {
    return fieldTo(this.network, this.map, this.#finishCells(finishes));
  }

  /** Whether the straight line between two squares' centres touches no wall, even at a corner. */
  canSee(from: Square, to: Square): boolean {
    const areOpen = this.costOf(from) + this.costOf(to) < Infinity;
    return areOpen && isClear(this.#squares(), indexOf(this.map, from), indexOf(this.map, to));
  }

  /** A path's ends and those of its squares at which a walker must turn, who is free to go at any angle. */
  straighten(path: Iterable<Square>): Square[] {
    if (!path?.[Symbol.iterator]) refuse("the path", "an array of squares", path, MazeError);
    const way = [...path].map((square) => this.#cellOf("square", square));
    return turnsOf(this.#squares(), this.map.costs, way).map((cell) => squareAt(this.map, cell));
  }

  /** Takes the map that an edit has made, in which the walls of these cells and their neighbours may differ. */
  protected follow(map: Maze, change: Edit, changed: readonly number[]): void {
    this.map = map;
    // A square that gets its floor back costs 1.
    if (change.kind === "cost" || change.kind === "block")
      this.least = map.costs ? Math.min(this.least, change.kind === "cost" ? change.cost : 1) : 1;
    for (const cell of this.network.repair(map.cells, changed)) this.#jumps?.forget(cell);
  }

  /** Refuses ends that are not on the floor, and a search that cannot work on this map. */
  protected tripFor(
    { algorithm, start = this.map.start, finishes = this.map.finishes }: RouteOptions,
    report?: Report,
  ): Trip {
    const lack = this.map.costs
      ? "every square to cost 1, and this map has weights"
      : !(this.network instanceof SquareNetwork) && "a square grid";
    if (algorithm === "jps" && lack)
      throw new MazeError("bad-option", `jump point search (jps) needs ${lack}. Use astar or dijkstra.`);
    return {
      algorithm: algorithm ?? (lack ? "astar" : "jps"),
      start: this.#cellOf("start", start),
      finishes: this.#finishCells(finishes),
      report,
    };
  }

  protected tunedRoute(trip: Trip): Route {
    const network = this.#squares();
    const { algorithm } = trip;
    const { costs } = this.map;
    this.#labels ??= new Labels(network.size);
    if (algorithm === "jps") {
      this.#jumps ??= new JumpGraph(network);
      return this.#jumps.route(this.#labels, trip);
    }
    const found = aStarOnSquares(network, this.#labels, trip, costs, algorithm === "astar" ? this.least : 0);
    return toRoute(network, costs, algorithm, found);
  }

  /** A finish in a wall is left out, unless all are. */
  #finishCells(finishes: readonly Square[]): number[] {
    if (!Array.isArray(finishes) || finishes.length === 0)
      throw new MazeError("bad-square", "a maze needs at least one finish.");
    const open = [...finishes].filter((finish) => isFloor(this.map, checkInside(this.map, "finish", finish)));
    return (open.length > 0 ? open : finishes).map((finish) => this.#cellOf("finish", finish));
  }

  #cellOf(name: string, square: Square): number {
    checkEnd(this.map, name, square);
    return indexOf(this.map, square);
  }

  #squares(): SquareNetwork {
    if (this.network instanceof SquareNetwork) return this.network;
    throw new MazeError("bad-option", "sight needs a square grid.");
  }
}
