import type { SavedGame } from "@puzzlestack/stack";
import { type MoveResult, nameValue, refuse, revive, Timeline } from "@puzzlestack/stack/puzzle";
import { format } from "../formats/format.js";
import { parseGoal } from "../formats/goal.js";
import {
  type Board,
  type BoardInput,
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
import { type Goal, type GoalChoice, type GoalInput, reachableGoals, solvedAs } from "../model/goals.js";
import { readTask } from "./input.js";
import { GOAL_OPTIONS } from "./options.js";

/** A game of fifteen: a deal, its moves and an undo cursor. A turn is a letter for each tile that slides, such as "LLL" for a whole row. */
export class Game extends Timeline<string> {
  /** The deal. */
  readonly puzzle: Board;
  /** The goals that win this game and that the deal can reach. None if it cannot be won. */
  readonly targets: readonly Goal[];
  /** Those of the `targets` that have a name. */
  readonly goals: readonly Exclude<Goal, Board>[];
  readonly #goal: GoalChoice;
  #board: Board;
  #moveCount = 0;

  constructor(input: BoardInput, options?: { readonly goal?: GoalInput }) {
    super();
    const [puzzle, goal] = readTask(input, options, GOAL_OPTIONS);
    this.puzzle = puzzle;
    this.targets = reachableGoals(puzzle, goal);
    this.goals = this.targets.filter((target) => typeof target === "string");
    this.#goal = goal;
    this.#board = puzzle;
  }

  /** The game that {@link Game.toJSON} saved. Throws {@link FifteenError} with the code "bad-save" if it is damaged. */
  static fromJSON(saved: SavedGame<string> & { readonly goal?: GoalInput }): Game {
    const begin = (): Game => {
      const own = saved.goal === "either" ? parseGoal(saved.puzzle) : undefined;
      return new Game(saved.puzzle, { goal: typeof own === "object" ? own : saved.goal });
    };
    const play = (game: Game, turn: string): boolean =>
      typeof turn === "string" && /^([UDLR])\1*$/.test(turn) && game.takeTurn(turn).status === "moved";
    return revive(saved, { fields: ["goal"], begin, play }, FifteenError);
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
    return this.history.moves.slice(0, this.history.cursor).join("");
  }

  /** Whether the board stands at a goal. */
  get isWon(): boolean {
    return solvedAs(this.#board, this.#goal) !== undefined;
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
    return this.takeTurn(turn);
  }

  /** Goes back until `moveCount` tiles have slid, parting a turn in two if need be. The rest can be redone. */
  rewind(moveCount: number): void {
    if (typeof moveCount !== "number" || Number.isNaN(moveCount))
      refuse("the count of moves", "a number", moveCount, FifteenError);
    while (this.#moveCount > moveCount && this.undo());
    const kept = moveCount - this.#moveCount;
    const [turn = "", ...later] = this.history.moves.slice(this.history.cursor);
    if (!(kept >= 1 && kept < turn.length)) return;
    for (const each of [turn.slice(0, kept), turn.slice(kept), ...later]) this.takeTurn(each);
    while (this.#moveCount > moveCount) this.undo();
  }

  /** The game as plain data. Each move is one turn, such as "LLL" for a whole row. A goal board is a line of `puzzle`. */
  toJSON(): SavedGame<string> & { readonly goal: Exclude<GoalChoice, Board> } {
    const { moves, cursor } = this.history;
    if (typeof this.#goal === "string") return { puzzle: format(this.puzzle), goal: this.#goal, moves, cursor };
    return { puzzle: format(this.puzzle, "line", this.#goal), goal: "either", moves, cursor };
  }

  protected revertTurn(turn: string): void {
    this.#board = slide(this.#board, REVERSE[turn[0] as Move].repeat(turn.length));
    this.#moveCount -= turn.length;
  }

  protected applyTurn(turn: string): void {
    this.#board = slide(this.#board, turn);
    this.#moveCount += turn.length;
  }

  #turnFor(move: Move | Square): string {
    const board = this.#board;
    const blankIndex = board.tiles.indexOf(0);
    if (typeof move === "string") return MOVES.includes(move) && movingTile(board, blankIndex, move) >= 0 ? move : "";
    if (!Number.isInteger(move?.row) || !Number.isInteger(move.column)) {
      throw new FifteenError(
        "bad-option",
        `a move is U, D, L, R or a square's whole row and column, not ${nameValue(move)}.`,
      );
    }
    const { row, column } = move;
    if (column < 0 || column >= board.columns || board.tiles[row * board.columns + column] === undefined) {
      throw new FifteenError("bad-option", `row ${row}, column ${column} is not on the board.`);
    }
    const blank = squareAt(board, blankIndex);
    if (row === blank.row) return (column > blank.column ? "L" : "R").repeat(Math.abs(column - blank.column));
    return column === blank.column ? (row > blank.row ? "U" : "D").repeat(Math.abs(row - blank.row)) : "";
  }
}
