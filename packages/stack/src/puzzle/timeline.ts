import { History } from "../history.js";
import { restore, type SavedGame } from "../restore.js";
import type { ErrorClass } from "./error.js";
import { nameValue } from "./options.js";

/** What programs keep beside a game to describe it. No rule will ever go by these names. */
const LABELS =
  /^(id|name|title|label|author|comment|description|source|date|time(stamp)?|elapsed|(created|updated|saved)(_?at)?)$/i;

/** The first field that is neither known, nor a label, nor empty. To drop one unread could make it another game. */
function unknownField(saved: object | undefined, known: readonly string[]): string | undefined {
  return Object.entries(saved ?? {}).find(
    ([name, value]) => !known.includes(name) && value !== undefined && value !== null && !LABELS.test(name),
  )?.[0];
}

/** What became of a move. An illegal one changes nothing and is not counted. */
export type MoveResult = { readonly status: "moved" } | { readonly status: "illegal"; readonly reason: string };

/** What every game is built on: its turns, and an undo cursor among them. */
export abstract class Timeline<Turn> {
  protected readonly history = new History<Turn>();

  /** Whether there is a turn to take back. */
  get canUndo(): boolean {
    return this.history.canUndo;
  }

  /** Whether there is a turn to make again. */
  get canRedo(): boolean {
    return this.history.canRedo;
  }

  /** Takes back the last turn. Returns whether there was one. */
  undo(): boolean {
    const turn = this.history.undo();
    if (turn !== undefined) this.revertTurn(turn);
    return turn !== undefined;
  }

  /** Makes again the turn last taken back. Returns whether there was one. */
  redo(): boolean {
    const turn = this.history.redo();
    if (turn !== undefined) this.applyTurn(turn);
    return turn !== undefined;
  }

  /** Goes back to the start. The turns can be redone until a new one is made. */
  restart(): void {
    while (this.undo());
  }

  /** Makes a turn that is known to be legal. */
  protected takeTurn(turn: Turn): MoveResult {
    this.applyTurn(turn);
    this.history.record(turn);
    return { status: "moved" };
  }

  protected abstract applyTurn(turn: Turn): void;
  protected abstract revertTurn(turn: Turn): void;
}

/** How a package brings its game back from a save. */
export interface Revival<Game, Move> {
  /**
   * What a save may have besides its puzzle, moves and cursor. Moves are saved as callers pass them, with any fields of
   * their own, so a move with a new meaning needs a new kind.
   */
  readonly fields?: readonly string[];
  /** The game before its first move. */
  readonly begin: () => Game;
  /** Returns whether the move could be made. */
  readonly play: (game: Game, move: Move) => boolean;
}

/** Plays a save's moves again, and goes back to its cursor. Whatever goes wrong is thrown as "bad-save". */
export function revive<Game extends { undo(): boolean }, Move>(
  saved: SavedGame<Move>,
  { fields = [], begin, play }: Revival<Game, Move>,
  OwnError: ErrorClass,
): Game {
  const name = typeof saved === "object" && unknownField(saved, ["puzzle", "moves", "cursor", ...fields]);
  if (name) {
    const reason = "which this version does not know and which could change the game";
    throw new OwnError("bad-save", `the saved game has the field ${nameValue(name)}, ${reason}.`);
  }
  try {
    if (typeof saved?.puzzle !== "string") throw new RangeError("it has no puzzle.");
    const game = begin();
    restore(
      saved,
      (move) => play(game, move),
      () => game.undo(),
    );
    return game;
  } catch (error) {
    throw new OwnError("bad-save", `the saved game is damaged: ${(error as Error).message}`);
  }
}
