import { type MoveResult, Timeline } from "@puzzlestack/stack/puzzle";
import { Board } from "./board.js";
import { bitOf, digitsOf, symbolOf } from "./digits.js";
import { Fog } from "./fog.js";
import { indexOf, type Square, squareAt, squareName } from "./grid.js";
import { type Act, actOn, COLOUR_COUNT, checkMove, type GroupMove, isGroupMove, type Move } from "./move.js";
import { Notes } from "./notes.js";
import { agreesWithSetter } from "./setter.js";
import { differ, type State, stateAfter } from "./state.js";

interface Turn {
  readonly move: Move;
  readonly before: State;
  readonly after: State;
}

/** The rules of play. The public `Game` adds what needs text or a solver. */
export abstract class GameRules extends Timeline<Turn> {
  /** The givens. */
  readonly puzzle: Board;
  /** Accept only legal moves, and let no entered digit be changed. Undo still works. */
  strict = false;
  /** Judge legal moves by smart reasoning, as `survey` can. */
  smart = false;
  readonly #opening: Board;
  readonly #fog: Fog | undefined;
  #state: State;

  constructor(puzzle: Board) {
    super();
    const { values, givens } = puzzle;
    this.puzzle = givens ?? puzzle;
    this.#opening = puzzle;
    this.#fog = Fog.of(this.puzzle);
    const entries = this.#fog?.entriesIn(puzzle);
    this.#state = {
      board: entries ?? (givens ? new Board(values, givens.marks, undefined, puzzle.variant) : puzzle),
      notes: Notes.of(entries ?? puzzle),
      markings: { corner: values.map(() => 0), colour: values.map(() => 0) },
      moveCount: 0,
    };
  }

  /** The board before the first move: the givens, or a game in progress as it was opened. */
  protected get opening(): Board {
    return this.#opening;
  }

  /** The board as it stands. In fog it has only the givens and clues of `seen`. */
  get board(): Board {
    return this.#fog?.see(this.#state.board).board ?? this.#state.board;
  }

  /** The puzzle as far as it can be seen: in fog, the givens that are clear and the clues that are known whole. */
  get seen(): Board {
    return this.#fog?.see(this.#state.board).puzzle ?? this.puzzle;
  }

  /** The squares that are still under fog. */
  get fogged(): readonly Square[] {
    return this.#fog?.see(this.#state.board).fogged ?? [];
  }

  /**
   * The board with pencil marks that lack what has been ruled out, by a step or by crossing it out of full notes. Its
   * legal moves are the candidates. A digit that is merely not noted is still one.
   */
  get position(): Board {
    const [{ board }, { notes }] = [this, this.#state];
    return new Board(
      board.values,
      this.seen.masks().map((mask, index) => mask & ~notes.struck[index]),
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
    return this.board.isSolved && agreesWithSetter(String(this.board), this.puzzle.variant);
  }

  /** The notes of an empty square. */
  notes(square: Square): number[] {
    return this.board.at(square) === 0 ? digitsOf(this.#state.notes.shownIn(square)) : [];
  }

  /** The corner marks of an empty square. A tidy digit hides them as it does notes. */
  cornerMarks(square: Square): number[] {
    const [{ board }, { notes, markings }] = [this, this.#state];
    if (board.at(square) !== 0) return [];
    return digitsOf(markings.corner[indexOf(board.grid, square)] & ~notes.hiddenIn(square));
  }

  /** The numbers of a square's colours. */
  colours(square: Square): number[] {
    return digitsOf(this.#state.markings.colour[indexOf(this.puzzle.grid, square)]);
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
    if (isGroupMove(move)) return this.#moveGroup(move);
    const reason = this.#objection(move);
    if (reason) return { status: "illegal", reason };
    const before = this.#state;
    const after = this.#stateAfter(move);
    return differ(before, after) ? this.takeTurn({ move, before, after }) : { status: "moved" };
  }

  protected applyTurn({ after }: Turn): void {
    this.#state = after;
  }

  protected revertTurn({ before }: Turn): void {
    this.#state = before;
  }

  /** The legal moves of a square by smart reasoning. */
  protected abstract smartMoves(square: Square): readonly number[];

  #stateAfter(move: Act): State {
    let state = stateAfter(this.#state, this.seen, move);
    // A given that comes out of the fog erases a wrong digit that was written over it.
    for (const [at, given] of this.#fog?.see(state.board).puzzle.values.entries() ?? []) {
      if (given && ![0, given].includes(state.board.values[at]))
        state = stateAfter(state, this.seen, { kind: "enter", ...squareAt(this.puzzle.grid, at), digit: 0 });
    }
    return state;
  }

  /** Only the squares that change are saved, so that the move plays the same again without `strict`. */
  #moveGroup(move: GroupMove): MoveResult {
    const { grid } = this.puzzle;
    const chosen = new Map(Array.from(move.squares, (square) => [indexOf(grid, square), square]));
    const all = [...chosen.values()].map(({ row, column }) => ({ row, column }));
    const objectionAt = (square: Square): string | undefined => this.#objection(actOn(square, move));
    const open = all.filter((square) => !objectionAt(square));
    if (open.length === 0)
      return { status: "illegal", reason: (all[0] && objectionAt(all[0])) ?? "No square is chosen." };
    const lacking = open.filter((square) => !this.#holds(square, move));
    const before = this.#state;
    const squares: Square[] = [];
    for (const square of lacking.length > 0 ? lacking : open) {
      // Under `strict`, one square's digit can rule out the next one's.
      if (objectionAt(square)) continue;
      const next = this.#stateAfter(actOn(square, move));
      if (differ(this.#state, next)) squares.push(square);
      this.#state = next;
    }
    if (squares.length === 0) return { status: "moved" };
    return this.takeTurn({ move: { ...move, squares }, before, after: this.#state });
  }

  #holds(square: Square, { kind, digit }: GroupMove): boolean {
    if (kind === "enter-many") return false;
    if (kind === "colour") return this.colours(square).includes(digit);
    return (kind === "corner" ? this.cornerMarks(square) : this.notes(square)).includes(digit);
  }

  #objection(move: Act): string | undefined {
    if (this.isWon) return "The puzzle is solved already.";
    if (move.kind === "fill-notes") return undefined;
    if (move.kind === "step")
      return move.placements.map((placed) => this.#objection({ ...placed, kind: "enter" })).find(Boolean);
    const { digit } = move;
    const isUpTo = (most: number): boolean =>
      Number.isInteger(digit) && digit >= (move.kind === "note" ? 1 : 0) && digit <= most;
    if (move.kind === "colour") return isUpTo(COLOUR_COUNT) ? undefined : `The colours are 1 to ${COLOUR_COUNT}.`;
    if (!isUpTo(this.puzzle.size)) return `This puzzle has the digits 1 to ${symbolOf(this.puzzle.size)}.`;
    const [given, name] = [this.seen.at(move), squareName(move)];
    if (given !== 0) return `${name} is a given and cannot change.`;
    const isFilled = this.board.at(move) !== 0;
    if (move.kind !== "enter") {
      if (isFilled) return `${name} holds a digit. Erase it to write notes.`;
      return digit && this.#state.notes.hiddenIn(move) & bitOf(digit)
        ? `${name} already sees your ${symbolOf(digit)}.`
        : undefined;
    }
    if (!this.strict) return undefined;
    if (isFilled) return `Strict is on, so the digit in ${name} cannot change.`;
    const legal = this.smart ? this.smartMoves(move) : this.board.legalMoves(move);
    return digit === 0 || legal.includes(digit) ? undefined : `${symbolOf(digit)} is not a legal move in ${name}.`;
  }
}
