// HoDoKu, Simple Sudoku and SadMan save a game as grids in turn: the givens, the digits so far, the candidates.
import { boardOfLine, type Entry } from "../../entry.js";
import { entryOfGame } from "./played.js";

type Read = Extract<Entry, { status: "read" }>;

const MARKS_LENGTH = 729;

/** The game that a later grid takes on; nothing if that grid is another puzzle. */
function continued({ text, line }: Read, later: string): Entry | undefined {
  const [game, { values, marks }] = [boardOfLine(text), boardOfLine(later)];
  if (game.values.some((digit, square) => digit > 0 && digit !== values[square])) return undefined;
  const squares = (game.givens ?? game).values.map((given, square) => ({
    given,
    placed: marks ? game.values[square] : values[square],
    candidates: marks?.[square],
  }));
  return entryOfGame(squares, { line, column: 1 });
}

/** Entries in order, of which the last 9x9 grid is held back while what follows may be its progress. */
export class EntryQueue {
  readonly #ready: Entry[] = [];
  #game: Read | undefined;
  /** The same grid again is a second puzzle, unless candidates follow: then it was a game with no digit placed. */
  #repeat: Read | undefined;

  push(entry: Entry): void {
    this.release();
    this.#ready.push(entry);
  }

  pushGrid(entry: Entry, isSavedGame: boolean): void {
    if (entry.status === "read" && this.#takeProgress(entry, isSavedGame)) return;
    this.release();
    if (entry.status === "read" && entry.text.length === 81) this.#game = entry;
    else this.#ready.push(entry);
  }

  release(): void {
    if (this.#game) this.#ready.push(this.#game);
    if (this.#repeat) this.#ready.push(this.#repeat);
    this.#game = this.#repeat = undefined;
  }

  drain(): Entry[] {
    return this.#ready.splice(0);
  }

  #takeProgress(grid: Read, isSavedGame: boolean): boolean {
    const isMarks = grid.text.length === MARKS_LENGTH;
    if (!this.#game || !(isMarks || (isSavedGame && grid.text.length === 81 && !this.#repeat))) return false;
    if (grid.text === this.#game.text) {
      this.#repeat = grid;
      return true;
    }
    const game = continued(this.#game, grid.text);
    if (game?.status !== "read") return false;
    [this.#game, this.#repeat] = [game, undefined];
    return true;
  }
}
