import { type MoveResult, Timeline } from "@puzzlestack/stack/puzzle";
import { Draft } from "./draft.js";
import type { Patch } from "./edit.js";
import { MazeError } from "./error.js";
import type { AnyMaze } from "./grid-maze.js";
import { type Ends, indexOf, isFinish, isSame, type Square, waysIn } from "./maze.js";

/** One step of a walk: how it is saved, and where it ends. */
export interface Footstep {
  readonly letter: string;
  readonly square: Square;
}

/** The way back to the start. States share their links, so a step costs the same however long the walk is. */
interface Trail {
  readonly square: Square;
  readonly previous?: Trail;
}

interface State {
  readonly trail: Trail;
  readonly moveCount: number;
}

interface Turn<Change> {
  readonly move: string | Change;
  readonly before: State;
  readonly after: State;
  readonly patch?: Patch;
}

const startOf = (square: Square): State => ({ trail: { square }, moveCount: 0 });

/** What a game keeps on any grid: the board under edit, and the trail. */
export abstract class Walker<Board extends AnyMaze, Change> extends Timeline<Turn<Change>> {
  /** The maze as it was at first. */
  readonly puzzle: Board;
  readonly #draft: Draft<Board>;
  #state: State;

  constructor(puzzle: Board) {
    super();
    this.puzzle = puzzle;
    this.#draft = new Draft(puzzle);
    this.#state = startOf(puzzle.start);
  }

  /** The maze with the changes that stand. */
  get board(): Board {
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
    const [now, atFirst] = [waysIn(board), waysIn(puzzle)];
    return now !== atFirst && now.some((ways, index) => ways !== atFirst[index]);
  }

  /** Goes back to the start, and keeps the changes to the maze. The steps can be redone until a new move is made. */
  override restart(): void {
    while (this.moveCount > 0) this.undo();
  }

  protected applyTurn({ after, patch }: Turn<Change>): void {
    if (patch) this.#draft.apply(patch);
    this.#state = after;
  }

  protected revertTurn({ before, patch }: Turn<Change>): void {
    if (patch) this.#draft.revert(patch);
    this.#state = before;
  }

  /** The board, for a look that ends before the next turn. */
  protected peek(): Board {
    return this.#draft.peek();
  }

  protected savedTurns(): { moves: (string | Change)[]; cursor: number } {
    const { moves, cursor } = this.history;
    return { moves: moves.map(({ move }) => move), cursor };
  }

  /** The edits that stand, from old to new. */
  protected patches(): Patch[] {
    const { moves, cursor } = this.history;
    return moves.slice(0, cursor).flatMap(({ patch }) => patch ?? []);
  }

  /** Takes steps that are known to be open, as one turn that ends early at a finish. None means that a wall is in the way. */
  protected takeSteps(steps: readonly Footstep[]): MoveResult {
    if (this.isWon) return { status: "illegal", reason: "The maze is solved already." };
    if (steps.length === 0) return { status: "illegal", reason: "A wall is in the way." };
    let { trail } = this.#state;
    let letters = "";
    for (const { letter, square } of steps) {
      trail = trail.previous && isSame(trail.previous.square, square) ? trail.previous : { square, previous: trail };
      letters += letter;
      if (isFinish(this.peek(), square)) break;
    }
    return this.#record(letters, { trail, moveCount: this.moveCount + letters.length });
  }

  /** Changes the board as one turn, unless `patchFor` refuses. */
  protected takeEdit(change: Change, patchFor: (board: Board, change: Change) => Patch): MoveResult {
    try {
      const patch = patchFor(this.#draft.peek(), change);
      return this.#record(change, startOf(patch.after.start), patch);
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      return { status: "illegal", reason: error.message[0].toUpperCase() + error.message.slice(1) };
    }
  }

  #record(move: string | Change, after: State, patch?: Patch): MoveResult {
    return this.takeTurn({ move, before: this.#state, after, patch });
  }
}
