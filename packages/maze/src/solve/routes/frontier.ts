import { OpenList } from "@puzzlestack/stack/puzzle";
import { squareAt } from "../../model/maze.js";
import type { Step } from "../search.js";
import type { Network } from "./network.js";

/** A step of a search by cost. A square is pushed again when a cheaper way reaches it, and visited only once. */
export interface RouteStep extends Step {
  /** The cost of the way to the square. */
  readonly g: number;
  /** The estimate of the cost still to come: 0 for Dijkstra's and the bidirectional search. */
  readonly h: number;
  /** What the open list is ordered by: g + h, or h alone for the greedy search. */
  readonly f: number;
  /** The end that g is counted from. Only the bidirectional search works from the finish. */
  readonly from: "start" | "finish";
}

/** How a search orders its open list. */
export interface Guide {
  estimate(cell: number): number;
  /** Whether to go by the estimate alone, and keep the first way to each cell. */
  readonly isGreedy?: boolean;
}

export const UNGUIDED: Guide = { estimate: () => 0 };
export const NONE = -1;

/** What a search has reached from one end. Each has a new stamp, so that older marks mean nothing and need no clearing. */
export class Frontier {
  readonly #network: Network;
  readonly #end: RouteStep["from"];
  readonly #open = new OpenList();
  readonly #costs: Float64Array;
  readonly #parents: Int32Array;
  /** `#stamp` for a cell that is reached, and one more once it is visited. */
  readonly #stamps: Uint32Array;
  #stamp = 0;
  #guide = UNGUIDED;
  #log: RouteStep[] | undefined;

  constructor(network: Network, end: RouteStep["from"]) {
    this.#network = network;
    this.#end = end;
    this.#costs = new Float64Array(network.size);
    this.#parents = new Int32Array(network.size);
    this.#stamps = new Uint32Array(network.size);
  }

  /** The f of the cell that is next. */
  get least(): number {
    return this.#open.isEmpty ? Infinity : this.#open.f;
  }

  get nextCell(): number {
    return this.#open.item;
  }

  begin(sources: readonly number[], guide: Guide, log: RouteStep[] | undefined): void {
    this.#stamp = (this.#stamp + 2) >>> 0;
    if (this.#stamp === 0) {
      this.#stamps.fill(0);
      this.#stamp = 2;
    }
    this.#guide = guide;
    this.#log = log;
    this.#open.clear();
    for (const source of sources) this.reach(source, NONE, 0);
  }

  costOf(cell: number): number {
    return this.#stamps[cell] >= this.#stamp ? this.#costs[cell] : Infinity;
  }

  parentOf(cell: number): number {
    return this.#parents[cell];
  }

  /** Offers a way to a cell, which is kept if it is the cheapest so far. */
  reach(cell: number, parent: number, g: number): void {
    const { estimate, isGreedy } = this.#guide;
    const stamp = this.#stamps[cell];
    if (stamp > this.#stamp || (stamp === this.#stamp && (isGreedy || g >= this.#costs[cell]))) return;
    this.#stamps[cell] = this.#stamp;
    this.#costs[cell] = g;
    this.#parents[cell] = parent;
    const f = (isGreedy ? 0 : g) + estimate(cell);
    this.#open.push(f, g, cell);
    this.#log?.push(this.#step("push", cell, g, f));
  }

  /** Pops the next cell and visits it. Gives NONE if a cheaper way had it visited already. */
  take(): number {
    const { f, g, item: cell } = this.#open;
    this.#open.pop();
    this.#log?.push(this.#step("pop", cell, g, f));
    if (this.#stamps[cell] > this.#stamp) return NONE;
    this.#stamps[cell]++;
    this.#log?.push(this.#step("visit", cell, g, f));
    return cell;
  }

  /** The cells from one that is reached back to its source. */
  wayBackFrom(cell: number): number[] {
    const way: number[] = [];
    for (let at = cell; at !== NONE; at = this.#parents[at]) way.push(at);
    return way;
  }

  #step(action: Step["action"], cell: number, g: number, f: number): RouteStep {
    return { action, square: squareAt(this.#network, cell), g, h: this.#guide.estimate(cell), f, from: this.#end };
  }
}
