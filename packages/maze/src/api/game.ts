import { History, restore, type SavedGame } from "@puzzlestack/stack";
import { format } from "../formats/format.js";
import { parse } from "../formats/parse.js";
import { type Edit, edit, formerWalls } from "../model/edit.js";
import { MazeError } from "../model/error.js";
import {
  checkEnds,
  contains,
  type Direction,
  indexOf,
  isSame,
  type Maze,
  neighbour,
  SOLID,
  type Square,
} from "../model/maze.js";
import { type SavedMove, stepsOf, withProvenFloor } from "../model/saved-move.js";
import { canWalk, walkCorridor, walkTo } from "../model/walk.js";

/** One step, a run along a corridor to the next choice, a walk to a square, or a change to the maze. */
export type Move = Direction | { readonly run: Direction } | Square | Edit;

/** What became of a move. An illegal one changes nothing and is not counted. */
export type MoveResult = { readonly status: "moved" } | { readonly status: "illegal"; readonly reason: string };

/** The way back to the start. States share their links, so a step costs the same however long the walk is. */
interface Trail {
  readonly square: Square;
  readonly previous?: Trail;
}

interface State {
  readonly maze: Maze;
  readonly trail: Trail;
  readonly moveCount: number;
}

const startOf = (maze: Maze): State => ({ maze, trail: { square: maze.start }, moveCount: 0 });
const isFinish = (maze: Maze, square: Square): boolean => maze.finishes.some((finish) => isSame(finish, square));

/** A walk through a maze: the maze, its moves and an undo cursor. Changing the maze sends the walker to the start. */
export class Game {
  /** The maze as it was at first. */
  readonly puzzle: Maze;
  readonly #history = new History<{ move: SavedMove; before: State; after: State }>();
  #state: State;

  constructor(puzzle: Maze) {
    this.puzzle = checkEnds(puzzle);
    this.#state = startOf(puzzle);
  }

  /** The game that {@link toJSON} saved. Throws {@link MazeError} with the code "bad-save" if it is damaged. */
  static fromJSON(saved: SavedGame<SavedMove>): Game {
    try {
      const game = new Game(withProvenFloor(parse(saved.puzzle), saved.moves));
      const play = (move: SavedMove): MoveResult =>
        typeof move === "string" ? game.#walk(stepsOf(move)) : game.#edit(move);
      restore(
        saved,
        (move) => play(move).status === "moved",
        () => game.undo(),
      );
      return game;
    } catch (error) {
      throw new MazeError("bad-save", `the saved game is damaged: ${(error as Error).message}`);
    }
  }

  /** The maze with the changes that stand. */
  get board(): Maze {
    return this.#state.maze;
  }

  /** Where the walker is. */
  get position(): Square {
    return this.#state.trail.square;
  }

  /** The squares from the start to the walker, less those that the walker has backed out of. */
  get trail(): Square[] {
    const squares: Square[] = [];
    for (let link: Trail | undefined = this.#state.trail; link; link = link.previous) squares.push(link.square);
    return squares.reverse();
  }

  /** How many steps the walker has taken. */
  get moveCount(): number {
    return this.#state.moveCount;
  }

  /** Whether the walker is at a finish. Bringing the start and a finish together by an edit wins nothing. */
  get isWon(): boolean {
    const { board, position } = this;
    return isFinish(board, position) && (board === this.puzzle || !isSame(position, board.start));
  }

  /** Whether any turn changes the maze, even one that is taken back. */
  get hasEdits(): boolean {
    return this.#history.moves.some(({ move }) => typeof move !== "string");
  }

  /** Whether there is a turn to take back. */
  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  /** Whether there is a turn to make again. */
  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** Makes one turn. A walk ends early at a finish, and a square that is unblocked gets its walls back. */
  move(move: Move): MoveResult {
    const { board, position } = this;
    if (typeof move === "string") return this.#walk([move]);
    if ("kind" in move) return this.#edit(this.#withWalls(move));
    if ("run" in move) return this.#walk(walkCorridor(board, position, move.run));
    return this.#walk(contains(board, move) ? walkTo(board, position, move) : []);
  }

  /** Takes back the last turn. Returns whether there was one. */
  undo(): boolean {
    const turn = this.#history.undo();
    if (turn) this.#state = turn.before;
    return turn !== undefined;
  }

  /** Makes again the turn last taken back. Returns whether there was one. */
  redo(): boolean {
    const turn = this.#history.redo();
    if (turn) this.#state = turn.after;
    return turn !== undefined;
  }

  /** Goes back to the start, and keeps the changes to the maze. The steps can be redone until a new move is made. */
  restart(): void {
    while (this.moveCount > 0) this.undo();
  }

  /** The game as plain data. */
  toJSON(): SavedGame<SavedMove> {
    const { moves, cursor } = this.#history;
    const puzzle = format(this.puzzle, { to: this.puzzle.finishes.length > 1 ? "plus" : "native" });
    return { puzzle, moves: moves.map(({ move }) => move), cursor };
  }

  #walk(walk: readonly Direction[]): MoveResult {
    if (this.isWon) return { status: "illegal", reason: "The maze is solved already." };
    let { maze, trail, moveCount } = this.#state;
    if (walk.length === 0 || !canWalk(maze, trail.square, walk)) {
      return { status: "illegal", reason: "A wall is in the way." };
    }
    let letters = "";
    for (const direction of walk) {
      const square = neighbour(trail.square, direction);
      trail = trail.previous && isSame(trail.previous.square, square) ? trail.previous : { square, previous: trail };
      letters += direction[0].toUpperCase();
      if (isFinish(maze, square)) break;
    }
    return this.#record(letters, { maze, trail, moveCount: moveCount + letters.length });
  }

  /** The walls go into the move, since a saved block without them opens every side. */
  #withWalls(change: Edit): Edit {
    const { board } = this;
    if (change.kind !== "block" || change.walls || board.squares[indexOf(board, change.square)] !== SOLID)
      return change;
    const { moves, cursor } = this.#history;
    const past = moves.slice(0, cursor).map(({ before }) => before.maze);
    const walls = formerWalls(past, change.square);
    return walls.length > 0 ? { ...change, walls } : change;
  }

  #edit(change: Edit): MoveResult {
    try {
      return this.#record(change, startOf(edit(this.board, change)));
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      return { status: "illegal", reason: error.message[0].toUpperCase() + error.message.slice(1) };
    }
  }

  #record(move: SavedMove, after: State): MoveResult {
    this.#history.record({ move, before: this.#state, after });
    this.#state = after;
    return { status: "moved" };
  }
}
