import { History, restore, type SavedGame } from "@puzzlestack/stack";
import { format } from "../formats/format.js";
import { parse } from "../formats/parse.js";
import {
  type Board,
  checkBoard,
  MOVES,
  type Move,
  movingTile,
  REVERSE,
  type Square,
  slide,
  squareAt,
  WAY_NAMES,
} from "../model/board.js";
import { FifteenError } from "../model/error.js";
import { type Goal, type GoalChoice, reachableGoals, solvedAs } from "../model/goals.js";

/** What became of a move. An illegal one changes nothing and is not counted. */
export type MoveResult = { readonly status: "moved" } | { readonly status: "illegal"; readonly reason: string };

/** A game of fifteen: a deal, its moves and an undo cursor. */
export class Game {
  /** The deal. */
  readonly puzzle: Board;
  /** The goals that win this game and that the deal can reach. */
  readonly goals: readonly Goal[];
  readonly #choice: GoalChoice;
  /** Each entry is one turn, such as "LLL" for a whole row. */
  readonly #history = new History<string>();
  #board: Board;
  #moveCount = 0;

  constructor(puzzle: Board, { goal = "either" }: { readonly goal?: GoalChoice } = {}) {
    this.puzzle = checkBoard(puzzle);
    this.goals = reachableGoals(puzzle, goal);
    this.#choice = goal;
    this.#board = puzzle;
  }

  /** The game that {@link toJSON} saved. Throws {@link FifteenError} with the code "bad-save" if it is damaged. */
  static fromJSON(saved: SavedGame<string> & { readonly goal?: GoalChoice }): Game {
    try {
      const game = new Game(parse(saved.puzzle), saved);
      const play = (turn: string): boolean => /^([UDLR])\1*$/.test(turn) && game.#play(turn).status === "moved";
      restore(saved, play, () => game.undo());
      return game;
    } catch (error) {
      throw new FifteenError("bad-save", `the saved game is damaged: ${(error as Error).message}`);
    }
  }

  /** The board as it stands. */
  get board(): Board {
    return this.#board;
  }

  /** How many tiles have slid. */
  get moveCount(): number {
    return this.#moveCount;
  }

  /** The moves that stand, a letter a tile. */
  get played(): string {
    return this.#history.moves.slice(0, this.#history.cursor).join("");
  }

  /** Whether the board stands at a goal. */
  get isWon(): boolean {
    return solvedAs(this.#board, this.#choice) !== undefined;
  }

  /** Whether there is a turn to take back. */
  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  /** Whether there is a turn to make again. */
  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** Slides one tile in a direction, or a square's tile and all between it and the blank, at a move a tile. */
  move(move: Move | Square): MoveResult {
    if (this.isWon) return { status: "illegal", reason: "The puzzle is solved already." };
    const turn = this.#turnFor(move);
    if (turn === "") {
      const reason =
        typeof move === "string"
          ? `No tile can slide ${WAY_NAMES[move] ?? "that way"}.`
          : "Only a tile in the blank's row or column can slide.";
      return { status: "illegal", reason };
    }
    return this.#play(turn);
  }

  /** Takes back the last turn. Returns whether there was one. */
  undo(): boolean {
    const turn = this.#history.undo();
    if (turn === undefined) return false;
    this.#board = slide(this.#board, REVERSE[turn[0] as Move].repeat(turn.length));
    this.#moveCount -= turn.length;
    return true;
  }

  /** Makes again the turn last taken back. Returns whether there was one. */
  redo(): boolean {
    const turn = this.#history.redo();
    if (turn !== undefined) this.#apply(turn);
    return turn !== undefined;
  }

  /** Goes back to the deal. The moves can be redone until a new one is made. */
  restart(): void {
    while (this.undo());
  }

  /** Goes back until `moveCount` tiles have slid, parting a turn in two if need be. The rest can be redone. */
  rewind(moveCount: number): void {
    while (this.#moveCount > moveCount && this.undo());
    const kept = moveCount - this.#moveCount;
    const [turn = "", ...later] = this.#history.moves.slice(this.#history.cursor);
    if (!(kept >= 1 && kept < turn.length)) return;
    for (const each of [turn.slice(0, kept), turn.slice(kept), ...later]) this.#play(each);
    while (this.#moveCount > moveCount) this.undo();
  }

  /** The game as plain data. Each move is one turn, such as "LLL" for a whole row. */
  toJSON(): SavedGame<string> & { readonly goal: GoalChoice } {
    return {
      puzzle: format(this.puzzle),
      goal: this.#choice,
      moves: this.#history.moves,
      cursor: this.#history.cursor,
    };
  }

  #play(turn: string): MoveResult {
    this.#apply(turn);
    this.#history.record(turn);
    return { status: "moved" };
  }

  #apply(turn: string): void {
    this.#board = slide(this.#board, turn);
    this.#moveCount += turn.length;
  }

  #turnFor(move: Move | Square): string {
    const board = this.#board;
    const blankIndex = board.tiles.indexOf(0);
    if (typeof move === "string") return MOVES.includes(move) && movingTile(board, blankIndex, move) >= 0 ? move : "";
    const { row, column } = move;
    if (column < 0 || column >= board.columns || board.tiles[row * board.columns + column] === undefined) {
      throw new FifteenError("bad-option", `row ${row}, column ${column} is not on the board.`);
    }
    const blank = squareAt(board, blankIndex);
    if (row === blank.row) return (column > blank.column ? "L" : "R").repeat(Math.abs(column - blank.column));
    return column === blank.column ? (row > blank.row ? "U" : "D").repeat(Math.abs(row - blank.row)) : "";
  }
}
