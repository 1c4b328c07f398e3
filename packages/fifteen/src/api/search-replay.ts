import { Stepper } from "@puzzlestack/stack/puzzle";
import type { Board, BoardInput, Move } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import { type Holder, TRAITS } from "../solve/lab/algorithms.js";
import { headOf } from "../solve/lab/frontier.js";
import { BUDGETS, type SearchOptions } from "../solve/lab/options.js";
import { type Node, tilesOf } from "../solve/lab/problem.js";
import { Run, type SearchReport } from "../solve/lab/run.js";
import { readSearch } from "./lab.js";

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

/**
 * A search to step through, both ways. A step is the position taken, and `waiting` lists up to 8. It keeps a few
 * hundred bytes for each step, beside its budget of memory.
 */
export class SearchReplay extends Stepper<ScoredBoard, ScoredBoard> {
  readonly holder: Holder;
  readonly #board: Board;
  readonly #run: Run;
  /** Nodes never change, so a note of each step is all that going back needs. */
  readonly #notes: Noted[];

  constructor(input: BoardInput, given?: SearchOptions) {
    super(FifteenError);
    const [board, goal, options] = readSearch(input, given);
    this.#board = board;
    this.#run = new Run(board, goal, options, BUDGETS.replay);
    this.holder = TRAITS[this.#run.algorithm].holder;
    const waiting = [this.#run.problem.start];
    this.#notes = [{ taken: undefined, waiting, waitingCount: 1, nodes: 0, expanded: 0, bound: undefined }];
  }

  get isDone(): boolean {
    return this.position === this.#notes.length - 1 && this.#run.report !== undefined;
  }

  get last(): ScoredBoard | undefined {
    const { taken } = this.#notes[this.position];
    return taken && this.#scored(taken);
  }

  get waitingCount(): number {
    return this.#notes[this.position].waitingCount;
  }

  /** How the search ended, once the last step is behind. */
  get report(): SearchReport | undefined {
    return this.isDone ? this.#run.report : undefined;
  }

  /** Goes to a step, or to the nearer end if there is no such step, and tells how the search stands there. */
  at(step: number): SearchMoment {
    this.goTo(step > 0 ? Math.floor(step) : 0);
    return {
      step: this.position,
      ...this.#notes[this.position],
      taken: this.last,
      waiting: this.waiting(MOST_SHOWN),
      report: this.report,
    };
  }

  protected takeStep(): void {
    if (this.position < this.#notes.length - 1) return;
    const { node, frontier, bound } = this.#run.advance();
    const { generated: nodes, expanded } = this.#run.problem;
    const waiting = headOf(frontier, MOST_SHOWN);
    this.#notes.push({ taken: node, waiting, waitingCount: frontier.size, nodes, expanded, bound });
  }

  /** The position alone picks the note. */
  protected undoStep(): void {}

  protected listWaiting(most: number): ScoredBoard[] {
    return this.#notes[this.position].waiting.slice(0, most).map((node) => this.#scored(node));
  }

  #scored(node: Node): ScoredBoard {
    const { move, g, h } = node;
    return { board: { ...this.#board, tiles: tilesOf(node) }, move, g, h, f: this.#run.fOf(node) };
  }
}
