import { type MoveResult, Timeline } from "@puzzlestack/stack/puzzle";
import { Draft } from "./draft.js";
import { type Edit, formerWalls, type Patch, patchFor } from "./edit.js";
import { MazeError } from "./error.js";
import type { Grid } from "./grids/grid.js";
import { gridKindOf, gridOf } from "./grids/index.js";
import {
  type Cells,
  contains,
  DIRECTIONS,
  type Direction,
  type Ends,
  indexOf,
  isFinish,
  isFloor,
  isSame,
  type Maze,
  type Square,
  squareAt,
} from "./maze.js";
import { lettersOf, type SavedMove, sidesIn } from "./saved-move.js";
import { type Footstep, runCorridor, walkSides, walkTo } from "./walk.js";
import { along, type OpenWay, waysFrom, waysOfKey } from "./ways.js";

/**
 * An arrow key's step, or its run to the next choice; the same along a heading (in radians, 0 being right and π/2 down);
 * a walk to a square; or a change to the maze.
 */
export type Move =
  Direction | { readonly run: Direction } | { readonly heading: number; readonly run?: boolean } | Square | Edit;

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

const differ = (a?: Cells | Float64Array, b?: Cells | Float64Array): boolean =>
  a !== b && (!a || !b || a.some((value, index) => value !== b[index]));

/** The rules of a walk through a maze, and of changes to it. */
export class GameRules extends Timeline<Turn> {
  /** The maze as it was at first. */
  readonly puzzle: Maze;
  readonly #grid: Grid;
  readonly #draft: Draft;
  /** How often each key that two ways share was pressed, by cell and key. It is no part of the game's state. */
  readonly #presses = new Map<string, number>();
  #state: State;

  constructor(puzzle: Maze) {
    super();
    this.puzzle = puzzle;
    this.#grid = gridOf(puzzle);
    this.#draft = new Draft(puzzle);
    this.#state = startOf(puzzle.start);
  }

  /** The open ways out of the walker's cell. A move to a way's `square` takes just that way. */
  get ways(): OpenWay[] {
    return waysFrom(this.#draft.peek(), this.position);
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
    const endsOf = ({ start, finishes }: Ends): string => [start, ...finishes].map((end) => indexOf(board, end)).join();
    if (endsOf(board) !== endsOf(puzzle)) return true;
    return differ(board.cells, puzzle.cells) || differ(board.costs, puzzle.costs);
  }

  /** Goes back to the start, and keeps the changes to the maze. The steps can be redone until a new move is made, unless costs were set on the way. */
  override restart(): void {
    const { moves, cursor } = this.history;
    const made = moves.slice(0, cursor);
    while (this.moveCount > 0) this.undo();
    for (const { move } of made.slice(this.history.cursor)) if (typeof move !== "string") this.#edit(move);
  }

  protected applyTurn({ after, patch }: Turn): void {
    if (patch) this.#draft.apply(patch);
    this.#state = after;
  }

  protected revertTurn({ before, patch }: Turn): void {
    if (patch) this.#draft.revert(patch);
    this.#state = before;
  }

  /**
   * Makes one turn. A walk ends early at a finish, and a square that is unblocked gets its walls back. A heading takes
   * the nearest open way within 70°. The four directions reach every cell: where two ways share one, it takes each in turn.
   */
  move(move: Move): MoveResult {
    if (typeof move === "string") return this.#leave(this.#sideOfKey(move), false);
    if ("kind" in move) return this.#edit(this.#withWalls(move));
    if ("heading" in move) return this.#leave(along(this.ways, move.heading).at(0)?.side, move.run ?? false);
    if ("run" in move) return this.#leave(this.#sideOfKey(move.run), true);
    return this.#walk(walkTo, move);
  }

  /** Makes a turn as it was saved. */
  protected playSaved(move: SavedMove): MoveResult {
    return typeof move === "string" ? this.#walk(walkSides, sidesIn(this.puzzle, move)) : this.#edit(move);
  }

  protected savedTurns(): { moves: SavedMove[]; cursor: number } {
    const { moves, cursor } = this.history;
    return { moves: moves.map(({ move }) => move), cursor };
  }

  /** The open side that a key takes. */
  #sideOfKey(key: Direction): number | undefined {
    const cell = indexOf(this.puzzle, this.position);
    if (gridKindOf(this.puzzle).isSquare) {
      const side = DIRECTIONS.indexOf(key);
      return this.#draft.peek().cells[cell] & (1 << side) ? side : undefined;
    }
    const ways = waysOfKey(this.ways, key);
    if (ways.length < 2) return ways.at(0)?.side;
    const presses = this.#presses.get(`${cell} ${key}`) ?? 0;
    this.#presses.set(`${cell} ${key}`, presses + 1);
    return ways[presses % ways.length].side;
  }

  #leave(side: number | undefined, runs: boolean): MoveResult {
    if (side !== undefined && runs) return this.#walk(runCorridor, side);
    return this.#walk(walkSides, side === undefined ? [] : [side]);
  }

  /** Takes a walk as one turn, which ends early at a finish. */
  #walk<Aim>(stepsOf: (maze: Maze, grid: Grid, origin: number, aim: Aim) => Footstep[], aim: Aim): MoveResult {
    if (this.isWon) return { status: "illegal", reason: "The maze is solved already." };
    const board = this.#draft.peek();
    let { trail } = this.#state;
    let letters = "";
    for (const { side, cell } of stepsOf(board, this.#grid, indexOf(board, this.position), aim)) {
      const square = squareAt(board, cell);
      trail = trail.previous && isSame(trail.previous.square, square) ? trail.previous : { square, previous: trail };
      letters += lettersOf(board)[side];
      if (isFinish(board, square)) break;
    }
    if (!letters) return { status: "illegal", reason: "A wall is in the way." };
    const after = { trail, moveCount: this.moveCount + letters.length };
    return this.takeTurn({ move: letters, before: this.#state, after });
  }

  #edit(change: Edit): MoveResult {
    try {
      const patch = patchFor(this.#draft.peek(), change);
      // A cost moves no wall, so the trail still holds.
      const after = change.kind === "cost" ? this.#state : startOf(patch.after.start);
      return this.takeTurn({ move: change, before: this.#state, after, patch });
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      return { status: "illegal", reason: error.message[0].toUpperCase() + error.message.slice(1) };
    }
  }

  /** The walls go into the move, since a saved block without them opens every side. */
  #withWalls(change: Edit): Edit {
    if (change.kind !== "block" || change.walls) return change;
    const [board, { square }] = [this.#draft.peek(), change];
    if (!contains(board, square) || isFloor(board, square)) return change;
    const { moves, cursor } = this.history;
    const past = moves.slice(0, cursor).flatMap(({ patch }) => patch ?? []);
    const walls = formerWalls(board, past, square);
    return walls.length > 0 ? { ...change, walls } : change;
  }
}
