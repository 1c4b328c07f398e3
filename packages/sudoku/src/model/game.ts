import { History, restore, type SavedGame } from "@puzzlestack/stack";
import { format } from "../formats/format.js";
import { type Puzzle, toBoard } from "../formats/parse.js";
import { survey } from "../solve/legal-moves.js";
import { Board } from "./board.js";
import { bitOf, digitsOf, symbolOf } from "./digits.js";
import { SudokuError } from "./error.js";
import { type Candidate, type Grid, gridOf, indexOf, type Square, squareName } from "./grid.js";
import { Notes } from "./notes.js";

/** One thing that a player does. */
export type Move =
  /** Writes a digit, or erases with 0. `tidy` also takes that digit out of the peers' notes, for as long as it stands. */
  | (Candidate & { readonly kind: "enter"; readonly tidy?: boolean })
  /** Adds a note, or removes it if it is there. */
  | (Candidate & { readonly kind: "note" })
  /** Gives each empty square without notes its legal moves as notes. */
  | { readonly kind: "fill-notes" }
  /** Takes a hint's step. Eliminations leave `position` and the notes, which a square without any first gets from its legal moves. */
  | { readonly kind: "step"; readonly placements: readonly Candidate[]; readonly eliminations: readonly Candidate[] };

/** What became of a move. An illegal one changes nothing and is not counted. */
export type MoveResult = { readonly status: "moved" } | { readonly status: "illegal"; readonly reason: string };

interface State {
  readonly board: Board;
  readonly notes: Notes;
  readonly moveCount: number;
}

const entered = ({ board, notes, moveCount }: State, placed: Candidate, isTidy: boolean): State => ({
  board: board.with(placed, placed.digit),
  notes: notes.hiding(placed, isTidy ? placed.digit : 0),
  moveCount: moveCount + (placed.digit ? 1 : 0),
});

/** A game of sudoku: a puzzle, its moves and an undo cursor. */
export class Game {
  /** The givens. */
  readonly puzzle: Board;
  /** Accept only legal moves, and let no entered digit be changed. Undo still works. */
  strict = false;
  /** Judge legal moves by smart reasoning, as `survey` can. */
  smart = false;
  readonly #grid: Grid;
  readonly #history = new History<{ move: Move; before: State; after: State }>();
  #state: State;

  constructor(puzzle: Puzzle) {
    this.puzzle = toBoard(puzzle);
    this.#grid = gridOf(this.puzzle.size);
    this.#state = { board: this.puzzle, notes: Notes.of(this.puzzle), moveCount: 0 };
  }

  /** The game that {@link toJSON} saved. Throws {@link SudokuError} with the code "bad-save" if it is damaged. */
  static fromJSON(saved: SavedGame<Move> & { readonly strict?: boolean; readonly smart?: boolean }): Game {
    try {
      const game = new Game(saved.puzzle);
      restore(
        saved,
        (move) => game.#make(move).status === "moved",
        () => game.undo(),
      );
      game.strict = saved.strict === true;
      game.smart = saved.smart === true;
      return game;
    } catch (error) {
      throw new SudokuError("bad-save", `the saved game is damaged: ${(error as Error).message}`);
    }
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

  /** Whether there is a move to take back. */
  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  /** Whether there is a move to make again. */
  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** The notes of an empty square. */
  notes(square: Square): number[] {
    return this.board.at(square) === 0 ? digitsOf(this.#state.notes.shownIn(square)) : [];
  }

  /** Makes a move, unless the rules or `strict` forbid it. One that would change nothing is not recorded. */
  move(move: Move): MoveResult {
    if (move.kind !== "step") return this.#make(move);
    // A whole hint may be passed in, but its words are no part of the game.
    const { placements, eliminations } = move;
    const revived = this.#state.notes.revivedIn(eliminations);
    return this.#make({ kind: "step", placements, eliminations: [...eliminations, ...revived] });
  }

  #make(move: Move): MoveResult {
    const reason = this.#objection(move);
    if (reason) return { status: "illegal", reason };
    const before = this.#state;
    const after = this.#after(move);
    if (after.board !== before.board || !after.notes.equals(before.notes)) {
      this.#history.record({ move, before, after });
      this.#state = after;
    }
    return { status: "moved" };
  }

  /** Takes back the last move. Returns whether there was one. */
  undo(): boolean {
    const turn = this.#history.undo();
    if (turn) this.#state = turn.before;
    return turn !== undefined;
  }

  /** Makes again the move last taken back. Returns whether there was one. */
  redo(): boolean {
    const turn = this.#history.redo();
    if (turn) this.#state = turn.after;
    return turn !== undefined;
  }

  /** Goes back to the givens. The moves can be redone until a new one is made. */
  restart(): void {
    while (this.undo());
  }

  /** An independent game with the same moves. */
  copy(): Game {
    const twin = new Game(this.puzzle);
    for (const turn of this.#history.moves) twin.#history.record(turn);
    while (twin.#history.cursor > this.#history.cursor) twin.#history.undo();
    twin.#state = this.#state;
    twin.strict = this.strict;
    twin.smart = this.smart;
    return twin;
  }

  /** The game as plain data. */
  toJSON(): SavedGame<Move> & { readonly strict: boolean; readonly smart: boolean } {
    const { strict, smart } = this;
    const moves = this.#history.moves.map(({ move }) => move);
    return { puzzle: format(this.puzzle), strict, smart, moves, cursor: this.#history.cursor };
  }

  #objection(move: Move): string | undefined {
    if (this.isWon) return "The puzzle is solved already.";
    if (move.kind === "fill-notes") return undefined;
    if (move.kind === "step")
      return move.placements.map((placed) => this.#objection({ ...placed, kind: "enter" })).find(Boolean);
    const [name, { digit }] = [squareName(move), move];
    if (!Number.isInteger(digit) || digit < (move.kind === "note" ? 1 : 0) || digit > this.puzzle.size) {
      return `This puzzle has the digits 1 to ${symbolOf(this.puzzle.size)}.`;
    }
    if (this.puzzle.at(move) !== 0) return `${name} is a given and cannot change.`;
    const isFilled = this.board.at(move) !== 0;
    if (move.kind === "note") {
      if (isFilled) return `${name} holds a digit. Erase it to write notes.`;
      return this.#state.notes.hiddenIn(move) & bitOf(digit)
        ? `${name} already sees your ${symbolOf(digit)}.`
        : undefined;
    }
    if (!this.strict) return undefined;
    if (isFilled) return `Strict is on, so the digit in ${name} cannot change.`;
    const legal = survey(this.board, { smart: this.smart }).legalMoves[indexOf(this.#grid, move)];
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
      default:
        throw new SudokuError("bad-option", `${JSON.stringify(move)} is not a move.`);
    }
  }
}
