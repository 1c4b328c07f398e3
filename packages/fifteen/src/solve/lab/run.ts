import type { Board } from "../../model/board.js";
import { type Goal, type GoalChoice, reachableBoards, solvedAs } from "../../model/goals.js";
import { explainUnsolvable, type Outcome } from "../solve.js";
import { TRAITS } from "./algorithms.js";
import type { Search, Turn } from "./frontier.js";
import { estimateFor, type HeuristicName } from "./heuristics.js";
import type { Algorithm, Budget, SearchOptions } from "./options.js";
import { type Node, Problem, tilesOf, wayTo } from "./problem.js";

/** Which search it was, and what it cost. */
export interface SearchCounts {
  readonly algorithm: Algorithm;
  readonly heuristic: HeuristicName | "custom" | "none";
  /** Only for weighted A*. */
  readonly weight?: number;
  /** The heuristic at the start, or 0 without one. */
  readonly estimate: number;
  /** The positions generated: each that is one move from an expanded one, but for the move back. */
  readonly nodes: number;
  /** How often a position had its moves tried. */
  readonly expanded: number;
  /** The most positions that waited at once in the stack, queue or heap. */
  readonly largestFrontier: number;
}

/** A search that ended before the goal: at its budget of memory or of positions, or by `shouldStop`. */
export interface Stopped {
  readonly status: "stopped";
  readonly limit: "memory" | "positions" | "caller";
  readonly reason: string;
  /** No solution is shorter than this. */
  readonly lowerBound: number;
}

/** How one of the laboratory's searches ended. */
export type SearchReport = (Outcome | Stopped) & SearchCounts;

/** A node, its key, and its entries in the set of seen positions and in the frontier. */
const bytesOfPosition = (squares: number): number => 160 + 2 * squares;
const TURNS_BETWEEN_CHECKS = 1024;

/** One search under way, held to its budget. */
export class Run {
  readonly algorithm: Algorithm;
  readonly problem: Problem;
  /** Set once it has ended. */
  report: SearchReport | undefined;
  readonly #board: Board;
  readonly #goal: GoalChoice;
  readonly #options: SearchOptions;
  readonly #heuristic: SearchCounts["heuristic"];
  readonly #weight: number;
  readonly #budget: Required<Budget>;
  readonly #search: Search;
  readonly #findsFewest: boolean;
  /** The lower bound that holds whatever the heuristic is worth. */
  readonly #manhattan: number;
  #lowerBound: number;
  #largestFrontier = 0;
  #turns = 0;

  constructor(board: Board, goal: GoalChoice, options: SearchOptions, defaults: Required<Budget>) {
    const { algorithm = "astar", heuristic = "manhattan", weight } = options;
    this.algorithm = algorithm === "astar" && weight !== undefined ? "weighted-astar" : algorithm;
    const { search, f, findsFewest } = TRAITS[this.algorithm];
    const goals = reachableBoards(board, goal);
    this.#board = board;
    this.#goal = goal;
    this.#options = options;
    this.#heuristic = !f ? "none" : typeof heuristic === "function" ? "custom" : heuristic;
    this.#weight = this.algorithm === "weighted-astar" ? (weight ?? 2) : 1;
    this.#budget = {
      megabytes: options.megabytes ?? defaults.megabytes,
      maxNodes: options.maxNodes ?? Math.round(defaults.maxNodes / Math.max(1, board.tiles.length / 16)),
    };
    this.problem = new Problem(board, goals, f && goals.length > 0 ? estimateFor(heuristic, goals) : () => 0);
    this.#search = search(this.problem, this.#weight);
    const isAdmissible = this.#heuristic !== "custom" || options.admissible === true;
    this.#findsFewest = findsFewest && isAdmissible && this.#weight === 1;
    this.#manhattan = goals.length > 0 ? estimateFor("manhattan", goals)(board.tiles) : 0;
    this.#lowerBound = Math.max(this.#manhattan, isAdmissible ? Math.floor(this.problem.start.h) : 0);
    if (goals.length === 0)
      this.report = { status: "unsolvable", reason: explainUnsolvable(board, goal), ...this.#counts() };
  }

  /** The score that guides the search, if one does. */
  fOf(node: Node): number | undefined {
    return TRAITS[this.algorithm].f?.(node, this.#weight);
  }

  /** Takes one turn. Call it only while there is no report. */
  advance(): Turn {
    const { done, value: turn } = this.#search.next();
    this.#largestFrontier = Math.max(this.#largestFrontier, turn.frontier.size, 1);
    if (this.#findsFewest)
      this.#lowerBound = Math.max(this.#lowerBound, Math.floor(turn.bound ?? turn.node.g + turn.node.h));
    this.report = done ? this.#solved(turn.node) : this.#stopped(turn);
    return turn;
  }

  finish(): SearchReport {
    while (!this.report) this.advance();
    return this.report;
  }

  #counts(): SearchCounts {
    return {
      algorithm: this.algorithm,
      heuristic: this.#heuristic,
      ...(this.algorithm === "weighted-astar" && { weight: this.#weight }),
      estimate: this.problem.start.h,
      nodes: this.problem.generated,
      expanded: this.problem.expanded,
      largestFrontier: this.#largestFrontier,
    };
  }

  #solved(last: Node): SearchReport {
    const [way, moves] = [wayTo(last), last.g];
    // A heuristic that overestimates on the very way found has proved nothing, whatever was said of it.
    const lowerBound = way.some(({ g, h }) => h > moves - g) ? this.#manhattan : this.#lowerBound;
    return {
      status: "solved",
      goal: solvedAs({ ...this.#board, tiles: tilesOf(last) }, this.#goal) as Goal,
      moves,
      optimal: moves <= lowerBound,
      solution: way.map(({ move }) => move).join(""),
      lowerBound,
      ...this.#counts(),
    };
  }

  #stopped({ kept }: Turn): SearchReport | undefined {
    const { megabytes, maxNodes } = this.#budget;
    if (kept * bytesOfPosition(this.#board.tiles.length) > megabytes * 1e6)
      return this.#stop("memory", `at its budget of ${megabytes} MB, with ${kept.toLocaleString("en")} positions kept`);
    if (this.problem.generated >= maxNodes)
      return this.#stop("positions", `at its budget of ${maxNodes.toLocaleString("en")} positions generated`);
    if (++this.#turns % TURNS_BETWEEN_CHECKS > 0) return undefined;
    this.#options.onProgress?.({ stage: "search", lowerBound: this.#lowerBound, nodes: this.problem.generated });
    return this.#options.shouldStop?.() ? this.#stop("caller", "before the end") : undefined;
  }

  #stop(limit: Stopped["limit"], where: string): SearchReport {
    const reason = `The search stopped ${where}.`;
    return { status: "stopped", limit, reason, lowerBound: this.#lowerBound, ...this.#counts() };
  }
}
