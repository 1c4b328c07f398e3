import type { Board, Move } from "../../model/board.js";
import type { Aimed } from "../../model/goals.js";
import { type Holder, TRAITS } from "./algorithms.js";
import { headOf } from "./frontier.js";
import { BUDGETS, type SearchOptions } from "./options.js";
import { type Node, tilesOf } from "./problem.js";
import type { SearchReport } from "./report.js";
import { Run } from "./run.js";

/** A position that a search has reached. */
export interface ScoredBoard {
  readonly board: Board;
  /** The move that led to it. The start has none. */
  readonly move: Move | undefined;
  /** The moves made so far. */
  readonly g: number;
  /** The estimate of the moves left, or 0 without a heuristic. */
  readonly h: number;
  /** g + h, with any weight on h; h alone for the greedy search; and none without a heuristic. */
  readonly f: number | undefined;
}

/** A search after some steps. A step takes one position from the stack, queue or heap, and puts in its children. */
export interface SearchMoment {
  readonly step: number;
  /** What the latest step took. */
  readonly taken: ScoredBoard | undefined;
  /** Up to 8 of the positions that wait, the next first. */
  readonly waiting: readonly ScoredBoard[];
  readonly waitingCount: number;
  readonly nodes: number;
  readonly expanded: number;
  /** The depth or f that an iterative search allows in this round. */
  readonly bound: number | undefined;
  /** How the search ended, at its last step. */
  readonly report: SearchReport | undefined;
}

interface Noted extends Pick<SearchMoment, "waitingCount" | "nodes" | "expanded" | "bound"> {
  readonly taken: Node | undefined;
  readonly waiting: readonly Node[];
}

const MOST_SHOWN = 8;

/** Nodes never change, so a note of each step is all that going back needs. */
export class Replay {
  /** What the search keeps its waiting positions in. */
  readonly holder: Holder;
  readonly #board: Board;
  readonly #run: Run;
  readonly #notes: Noted[];

  constructor(board: Board, options: Aimed<SearchOptions>) {
    this.#board = board;
    this.#run = new Run(board, options, BUDGETS.replay);
    this.holder = TRAITS[this.#run.algorithm].holder;
    const waiting = [this.#run.problem.start];
    this.#notes = [{ taken: undefined, waiting, waitingCount: 1, nodes: 0, expanded: 0, bound: undefined }];
  }

  /** The search after so many steps, or at its nearer end if it has no such step. Steps may be asked for in any order. */
  at(wanted: number): SearchMoment {
    const [run, notes] = [this.#run, this.#notes];
    while (notes.length <= wanted && !run.report) {
      const { node, frontier, bound } = run.advance();
      const { generated: nodes, expanded } = run.problem;
      notes.push({
        taken: node,
        waiting: headOf(frontier, MOST_SHOWN),
        waitingCount: frontier.size,
        nodes,
        expanded,
        bound,
      });
    }
    const step = wanted > 0 ? Math.min(Math.floor(wanted), notes.length - 1) : 0;
    const { taken, waiting, ...counts } = notes[step];
    return {
      step,
      taken: taken && this.#scored(taken),
      waiting: waiting.map((node) => this.#scored(node)),
      ...counts,
      report: step === notes.length - 1 ? run.report : undefined,
    };
  }

  #scored(node: Node): ScoredBoard {
    const { move, g, h } = node;
    return { board: { ...this.#board, tiles: tilesOf(node) }, move, g, h, f: this.#run.fOf(node) };
  }
}
