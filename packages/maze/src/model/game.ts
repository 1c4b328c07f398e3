import { type MoveResult, Timeline } from "@puzzlestack/stack/puzzle";
import { Draft } from "./draft.js";
import { type Edit, formerWalls, type Patch, patchFor } from "./edit.js";
import { MazeError } from "./error.js";
import { contains, type Direction, indexOf, isSame, type Maze, neighbour, SOLID, type Square } from "./maze.js";
import { type SavedMove, stepsOf } from "./saved-move.js";
import { canWalk, walkCorridor, walkTo } from "./walk.js";

/** One step, a run along a corridor to the next choice, a walk to a square, or a change to the maze. */
export type Move = Direction | { readonly run: Direction } | Square | Edit;

/** The way back to the start. States share their links, so a step costs the same however long the walk is. */
interface Trail {
  readonly square: Square;
  readonly previous?: Trail;
}

interface State {
  readonly trail: Trail;
  readonly moveCount: number;
}

interface Turn {
  readonly move: SavedMove;
  readonly before: State;
  readonly after: State;
  readonly patch?: Patch;
}

const startOf = (square: Square): State => ({ trail: { square }, moveCount: 0 });
const isFinish = (maze: Maze, square: Square): boolean => maze.finishes.some((finish) => isSame(finish, square));

/** The rules of a walk through a maze. */
export class GameRules extends Timeline<Turn> {
  /** The maze as it was at first. */
  readonly puzzle: Maze;
  readonly #draft: Draft;
  #state: State;

  constructor(puzzle: Maze) {
    super();
    this.puzzle = puzzle;
    this.#draft = new Draft(puzzle);
    this.#state = startOf(puzzle.start);
  }

  /** The maze with the changes that stand. */
  get board(): Maze {
    return this.#draft.share();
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
    const [board, position] = [this.#draft.peek(), this.position];
    return isFinish(board, position) && (board === this.puzzle || !isSame(position, board.start));
  }

  /** Whether any turn changes the maze, even one that is taken back. */
  get hasEdits(): boolean {
    return this.history.moves.some(({ move }) => typeof move !== "string");
  }

  /** Whether the board differs from the puzzle. An edit that is undone, or reversed by another, leaves it as it was. */
  get isChanged(): boolean {
    const [board, puzzle] = [this.#draft.peek(), this.puzzle];
    const endsOf = ({ start, finishes }: Maze): string => [start, ...finishes].map((end) => indexOf(board, end)).join();
    if (endsOf(board) !== endsOf(puzzle)) return true;
    return board.squares !== puzzle.squares && board.squares.some((ways, index) => ways !== puzzle.squares[index]);
  }

  /** Makes one turn. A walk ends early at a finish, and a square that is unblocked gets its walls back. */
  move(move: Move): MoveResult {
    const [board, position] = [this.#draft.peek(), this.position];
    if (typeof move === "string") return this.#walk([move]);
    if ("kind" in move) return this.#edit(this.#withWalls(move));
    if ("run" in move) return this.#walk(walkCorridor(board, position, move.run));
    return this.#walk(contains(board, move) ? walkTo(board, position, move) : []);
  }

  /** Goes back to the start, and keeps the changes to the maze. The steps can be redone until a new move is made. */
  override restart(): void {
    while (this.moveCount > 0) this.undo();
  }

  /** Makes a turn as it was saved. */
  protected playSaved(move: SavedMove): MoveResult {
    return typeof move === "string" ? this.#walk(stepsOf(move)) : this.#edit(move);
  }

  protected applyTurn({ after, patch }: Turn): void {
    if (patch) this.#draft.apply(patch);
    this.#state = after;
  }

  protected revertTurn({ before, patch }: Turn): void {
    if (patch) this.#draft.revert(patch);
    this.#state = before;
  }

  #walk(walk: readonly Direction[]): MoveResult {
    if (this.isWon) return { status: "illegal", reason: "The maze is solved already." };
    const maze = this.#draft.peek();
    let { trail, moveCount } = this.#state;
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
    return this.#record(letters, { trail, moveCount: moveCount + letters.length });
  }

  /** The walls go into the move, since a saved block without them opens every side. */
  #withWalls(change: Edit): Edit {
    const board = this.#draft.peek();
    if (change.kind !== "block" || change.walls || board.squares[indexOf(board, change.square)] !== SOLID)
      return change;
    const { moves, cursor } = this.history;
    const past = moves.slice(0, cursor).flatMap(({ patch }) => patch ?? []);
    const walls = formerWalls(board, past, change.square);
    return walls.length > 0 ? { ...change, walls } : change;
  }

  #edit(change: Edit): MoveResult {
    try {
      const patch = patchFor(this.#draft.peek(), change);
      return this.#record(change, startOf(patch.after.start), patch);
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      return { status: "illegal", reason: error.message[0].toUpperCase() + error.message.slice(1) };
    }
  }

  #record(move: SavedMove, after: State, patch?: Patch): MoveResult {
    return this.takeTurn({ move, before: this.#state, after, patch });
  }
}
