import { type MoveResult, Timeline } from "@puzzlestack/stack/puzzle";
import { Board } from "./board.js";
import { bitOf, digitsOf, symbolOf } from "./digits.js";
import { type Candidate, type Square, squareName } from "./grid.js";
import { checkMove, type Move } from "./move.js";
import { Notes } from "./notes.js";

interface State {
  readonly board: Board;
  readonly notes: Notes;
  readonly moveCount: number;
}

interface Turn {
  readonly move: Move;
  readonly before: State;
  readonly after: State;
}

const entered = ({ board, notes, moveCount }: State, placed: Candidate, isTidy: boolean): State => ({
  board: board.with(placed, placed.digit),
  notes: notes.hiding(placed, isTidy ? placed.digit : 0),
  moveCount: moveCount + (placed.digit ? 1 : 0),
});

/** The rules of play. The public `Game` adds what needs text or a solver. */
export abstract class GameRules extends Timeline<Turn> {
  /** The givens. */
  readonly puzzle: Board;
  /** Accept only legal moves, and let no entered digit be changed. Undo still works. */
  strict = false;
  /** Judge legal moves by smart reasoning, as `survey` can. */
  smart = false;
  readonly #opening: Board;
  #state: State;

  constructor(puzzle: Board) {
    super();
    const { values, givens } = puzzle;
    this.puzzle = givens ?? puzzle;
    this.#opening = puzzle;
    this.#state = {
      board: givens ? new Board(values, givens.marks, undefined, puzzle.variant) : puzzle,
      notes: Notes.of(puzzle),
      moveCount: 0,
    };
  }

  /** The board before the first move: the givens, or a game in progress as it was opened. */
  protected get opening(): Board {
    return this.#opening;
  }

  /** The board as it stands. */
  get board(): Board {
    return this.#state.board;
  }

  /**
   * The board with pencil marks that lack what has been ruled out, by a step or by crossing it out of full notes. Its
   * legal moves are the candidates. A digit that is merely not noted is still one.
   */
  get position(): Board {
    const { board, notes } = this.#state;
    return new Board(
      board.values,
      this.puzzle.masks().map((mask, index) => mask & ~notes.struck[index]),
      undefined,
      board.variant,
    );
  }

  /** How many digits have been written. Notes and erasing do not count. */
  get moveCount(): number {
    return this.#state.moveCount;
  }

  /** Whether every square is filled and nothing clashes. */
  get isWon(): boolean {
    return this.board.isSolved;
  }

  /** The notes of an empty square. */
  notes(square: Square): number[] {
    return this.board.at(square) === 0 ? digitsOf(this.#state.notes.shownIn(square)) : [];
  }

  /** Makes a move, unless the rules or `strict` forbid it. One that would change nothing is not recorded. */
  move(move: Move): MoveResult {
    checkMove(move, this.puzzle.size);
    if (move.kind !== "step") return this.makeMove(move);
    // A whole hint may be passed in, but its words are no part of the game.
    const { placements, eliminations } = move;
    const revived = this.#state.notes.revivedIn(eliminations);
    return this.makeMove({ kind: "step", placements, eliminations: [...eliminations, ...revived] });
  }

  /** Makes a move exactly as it is to be saved. */
  protected makeMove(move: Move): MoveResult {
    const reason = this.#objection(move);
    if (reason) return { status: "illegal", reason };
    const before = this.#state;
    const after = this.#after(move);
    const isChange = after.board !== before.board || !after.notes.equals(before.notes);
    return isChange ? this.takeTurn({ move, before, after }) : { status: "moved" };
  }

  protected applyTurn({ after }: Turn): void {
    this.#state = after;
  }

  protected revertTurn({ before }: Turn): void {
    this.#state = before;
  }

  /** The legal moves of a square by smart reasoning. */
  protected abstract smartMoves(square: Square): readonly number[];

  #objection(move: Move): string | undefined {
    if (this.isWon) return "The puzzle is solved already.";
    if (move.kind === "fill-notes") return undefined;
    if (move.kind === "step")
      return move.placements.map((placed) => this.#objection({ ...placed, kind: "enter" })).find(Boolean);
    const { digit } = move;
    if (!Number.isInteger(digit) || digit < (move.kind === "note" ? 1 : 0) || digit > this.puzzle.size) {
      return `This puzzle has the digits 1 to ${symbolOf(this.puzzle.size)}.`;
    }
    const [given, name] = [this.puzzle.at(move), squareName(move)];
    if (given !== 0) return `${name} is a given and cannot change.`;
    const isFilled = this.board.at(move) !== 0;
    if (move.kind === "note") {
      if (isFilled) return `${name} holds a digit. Erase it to write notes.`;
      return this.#state.notes.hiddenIn(move) & bitOf(digit)
        ? `${name} already sees your ${symbolOf(digit)}.`
        : undefined;
    }
    if (!this.strict) return undefined;
    if (isFilled) return `Strict is on, so the digit in ${name} cannot change.`;
    const legal = this.smart ? this.smartMoves(move) : this.board.legalMoves(move);
    return digit === 0 || legal.includes(digit) ? undefined : `${symbolOf(digit)} is not a legal move in ${name}.`;
  }

  #after(move: Move): State {
    const { board, notes, moveCount } = this.#state;
    switch (move.kind) {
      case "enter":
        if (board.at(move) !== move.digit) return entered(this.#state, move, move.tidy === true);
        return move.digit ? this.#state : { board, notes: notes.cleared(move), moveCount };
      case "note":
        return { board, notes: notes.toggled(move, board), moveCount };
      case "fill-notes":
        return { board, notes: notes.filled(this.puzzle, board), moveCount };
      case "step": {
        const { placements, eliminations } = move;
        // A step that places a digit has spent its eliminations, and need not start notes for them.
        let left = placements.length > 0 ? notes : notes.filled(this.puzzle, board, eliminations);
        for (const gone of eliminations) left = left.without(gone);
        return placements.reduce((state, placed) => entered(state, placed, true), { board, notes: left, moveCount });
      }
    }
  }
}
