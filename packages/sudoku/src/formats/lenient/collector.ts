import { type Entry, invalid } from "../entry.js";
import { type Doubt, doubtOfRows } from "./doubt.js";
import type { Found, Row } from "./format.js";
import { brokenGrid, isDamagedPuzzle, wholeGrids } from "./rows.js";
import { RuleScope } from "./rule-scope.js";

/** A whole number of grids of any size. A long run of rows is read in such pieces. */
const ROWS_HELD = 144 * 8;

const FEWEST_GIVENS = 17;
const DOT = 46;

/** qqwing and many books print the solution under each puzzle. A grid that is nearly empty fits others by chance. */
const isSolutionOf = (puzzle: string, below: string): boolean =>
  // Most puzzles begin with a blank, which is found without a call.
  below.charCodeAt(0) !== DOT &&
  !below.includes(".") &&
  below.length === 81 &&
  puzzle.length === 81 &&
  puzzle.includes(".") &&
  [...puzzle].every((symbol, square) => symbol === "." || symbol === below[square]) &&
  puzzle.replaceAll(".", "").length >= FEWEST_GIVENS;

/** Makes entries of what the formats find: it joins rows into grids, and tells titles from damaged lines. */
export class Collector {
  readonly #entries = new RuleScope();
  /** The puzzle above, whose solution may follow it. */
  #above = "";
  #lineAbove = 0;
  readonly #onAnswer: ((answer: string, line: number) => void) | undefined;
  /** The rows since the last gap, and those before it that make no grid yet. */
  #paragraph: Row[] = [];
  #waiting: Row[] = [];
  #isSavedGame = false;
  #isInList = false;
  #hasTitles = false;

  constructor(onAnswer?: (answer: string, line: number) => void) {
    this.#onAnswer = onAnswer;
  }

  take(found: Found): void {
    if (found.kind === "puzzle") this.takePuzzle(found.entry);
    else if (found.kind === "row") this.#takeRow(found.row);
    else if (found.kind === "frame") this.#isSavedGame = true;
    else if (found.kind === "section") {
      this.#endGrids();
      this.#isSavedGame = found.isProgress;
    } else {
      this.#endParagraph();
      if (found.kind === "words") this.#takeWords(found);
      else this.#entries.gap();
    }
  }

  takePuzzle(entry: Entry): void {
    if (this.#paragraph.length + this.#waiting.length > 0) this.#endGrids(!this.#isInList);
    this.#isInList = true;
    this.#add(entry);
  }

  /** Takes a puzzle that has fields on lines of their own, and so is in no bare list. */
  takeSheet(entry: Entry): void {
    this.takePuzzle(entry);
    this.#isInList = false;
  }

  /** Takes puzzles that stand straight below another, a line each. */
  takeRun(run: readonly Entry[]): void {
    this.#entries.puzzles(run.filter((entry) => !this.#solvesAbove(entry)));
  }

  /** Takes a doubt that stands on no puzzle's line. A map's rows, from `firstLine` on, are no grid. */
  takeDoubt(doubt: Doubt, firstLine = Number.POSITIVE_INFINITY): void {
    this.#paragraph = this.#paragraph.filter(({ line }) => line < firstLine);
    this.#waiting = this.#waiting.filter(({ line }) => line < firstLine);
    this.#endParagraph();
    this.#entries.doubt(doubt);
  }

  takeTitle(): void {
    this.#hasTitles = true;
    this.#entries.title();
  }

  end(): void {
    this.#endGrids();
    this.#entries.end();
  }

  drain(isAll: boolean): Entry[] {
    return this.#entries.drain(isAll);
  }

  #add(entry: Entry): void {
    if (!this.#solvesAbove(entry)) this.#entries.puzzle(entry);
  }

  #solvesAbove(entry: Entry): boolean {
    const above = this.#above;
    const line = this.#lineAbove;
    this.#lineAbove = entry.line;
    this.#above = entry.status === "read" ? entry.text : "";
    if (!isSolutionOf(above, this.#above)) return false;
    this.#onAnswer?.(this.#above, line);
    return true;
  }

  /** Words amid a bare list of puzzles are a damaged line; where puzzles have titles, they are one more. */
  #takeWords({ text, place }: Extract<Found, { kind: "words" }>): void {
    // No title stands between the rows of a grid.
    this.#giveUpWaiting(true);
    if (this.#isInList && !this.#hasTitles && !text.includes(":")) {
      this.#entries.fault(invalid(place, "this line is not a sudoku. Begin a comment with #."));
    } else this.#hasTitles ||= !/[,;\t]/.test(text);
    this.#entries.title();
  }

  #takeRow(row: Row): void {
    if (this.#paragraph.push(row) === ROWS_HELD) this.#endParagraph();
  }

  /** An empty line may part two grids or two bands of one, so rows that make no grid yet wait for more. */
  #endParagraph(): void {
    const rows = this.#paragraph;
    if (rows.length === 0) return;
    this.#paragraph = [];
    const alone = wholeGrids(rows);
    if (alone) this.#giveUpWaiting(this.#waiting[0]?.cells.length !== rows.at(-1)?.cells.length);
    const grids = alone ?? wholeGrids([...this.#waiting, ...rows]);
    if (grids) {
      this.#waiting = [];
      for (const grid of grids) this.#takeGrid(grid);
      return;
    }
    if (this.#waiting.length + rows.length > 24) this.#giveUpWaiting(false);
    this.#waiting.push(...rows);
  }

  #endGrids(mayBeTitle = false): void {
    this.#endParagraph();
    this.#giveUpWaiting(mayBeTitle);
  }

  #giveUpWaiting(mayBeTitle: boolean): void {
    const rows = this.#waiting;
    this.#waiting = [];
    // A number or a date alone on a line, above a puzzle, is its title.
    if (rows.length === 0 || (mayBeTitle && rows.length === 1 && rows[0].mayBeTitle)) return;
    const refusal = brokenGrid(rows);
    if (!refusal) return;
    if (isDamagedPuzzle(rows, this.#isInList)) this.#add(refusal);
    else this.#entries.doubt(doubtOfRows(rows, refusal));
  }

  #takeGrid(entry: Entry): void {
    this.#isInList = false;
    if (!this.#solvesAbove(entry) || this.#isSavedGame) this.#entries.grid(entry, this.#isSavedGame);
  }
}
