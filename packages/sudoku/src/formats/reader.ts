import { isCleanLine, withDots } from "./clean-line.js";
import { boardOfLine, checkText, type Entry, invalid } from "./entry.js";
import { type Classified, classify, type Row } from "./lenient/classify.js";
import { respell } from "./lenient/respell.js";
import { brokenGrid, wholeGrids } from "./lenient/rows.js";

/** The longest line, in characters. Nothing else limits the size of a text. */
export const LIMITS = { line: 10_000_000 } as const;

/** A whole number of grids of any size. A long run of rows is read in such pieces. */
const ROWS_HELD = 144 * 8;
const LONGEST_ROW = 5000;
const XML_GAME = /<game\b[^<>]*?\bdata\s*=\s*["']([^"']*)/gi;
const ARRAY_START = /^([\w\s"']*[=:]\s*([\w.]+\()?)?[[{]\s*([\][{"'\d]|null|$)/;
const SECTION = /^\s*\[([a-z]+)\]\s*$/i;

/** Reads puzzles from text that arrives in pieces, so that a file of any size needs little memory. */
export class Reader {
  #entries: Entry[] = [];
  #rest = "";
  #endsInReturn = false;
  #line = 0;
  #foundAny = false;
  /** The rows since the last gap, and those before it that make no grid yet. */
  #paragraph: Row[] = [];
  #waiting: Row[] = [];
  /** The text of the innermost array that is still open. */
  #array: string | undefined;
  /** The last grid, while what follows may only be that game's progress. */
  #lastGrid: string | undefined;
  #isSavedGame = false;
  #isInList = false;
  #hasTitles = false;

  /** Takes the next piece of text, and returns the entries that it completes. */
  read(piece: string): Entry[] {
    checkText(piece);
    if (!this.#endsInReturn && !/[\r\n]/.test(piece)) {
      // A long line is only collected, and of one over the limit, just enough to refuse it.
      if (this.#rest.length <= LIMITS.line) this.#rest += piece;
      return [];
    }
    this.#endsInReturn = piece.endsWith("\r") || (piece === "" && this.#endsInReturn);
    const text = this.#rest + piece;
    // A carriage return at the very end may be half of a line end.
    const lines = text.includes("\r") ? text.split(/\r\n|\n|\r(?!$)/) : text.split("\n");
    this.#rest = lines.pop() ?? "";
    for (const line of lines) this.#takeLine(line);
    return this.#drain();
  }

  /** Ends the text, and returns the last entries. A text with no puzzle in it gives one invalid entry. */
  end(): Entry[] {
    this.#takeLine(this.#rest.replace(/\r$/, ""));
    this.#endGrids();
    if (!this.#foundAny && this.#entries.length === 0) {
      this.#entries.push(
        invalid(
          { line: 1, column: 1 },
          "found no sudoku. Write nine rows of nine squares, or all 81 on a line, with a dot for a blank.",
        ),
      );
    }
    return this.#drain();
  }

  #drain(): Entry[] {
    const entries = this.#entries;
    this.#entries = [];
    this.#foundAny ||= entries.length > 0;
    return entries;
  }

  #takeLine(written: string): void {
    const line = ++this.#line;
    const first =
      written.length > 81 && /[\s,;:]/.test(written[81]) && !/[.0-9]{81}/.test(written.slice(81))
        ? written.slice(0, 81)
        : written;
    if (this.#array === undefined && isCleanLine(first)) {
      this.#takePuzzle({ status: "read", line, text: withDots(first) });
      return;
    }
    if (written.length > LIMITS.line) {
      this.#takePuzzle(
        invalid(
          { line, column: 1 },
          `this line is over the limit of ${LIMITS.line.toLocaleString("en")} characters.`,
          "too-large",
        ),
      );
      return;
    }
    const text = respell(written);
    const section = SECTION.exec(text);
    if (section) {
      this.#endGrids();
      this.#isSavedGame = section[1].toLowerCase() !== "puzzle";
    } else if (/^\s*</.test(text)) {
      for (const game of text.matchAll(XML_GAME))
        this.#take(this.#classify(game[1], game.index + game[0].length - game[1].length));
    } else if (this.#array !== undefined || ARRAY_START.test(text.trimStart().slice(0, 200))) this.#takeArrays(text);
    else {
      if (/^\s*\*-+\*\s*$/.test(text)) this.#isSavedGame = true;
      this.#take(this.#classify(text), text);
    }
  }

  #classify(text: string, indent = 0): Classified {
    if (text.length <= LONGEST_ROW || /^\s*(#|\/\/)/.test(text)) return classify(text, this.#line, indent);
    return {
      kind: "puzzle",
      entry: invalid(
        { line: this.#line, column: indent + 1 },
        `this line has ${text.length} characters, too many for one sudoku. Put each puzzle on its own line.`,
      ),
    };
  }

  /** Each innermost array is a row, a puzzle, or a list of either as strings. */
  #takeArrays(text: string): void {
    for (const { 0: part, index } of text.matchAll(/[[\]{}]|[^[\]{}]+/g)) {
      if (part === "[" || part === "{") this.#array = "";
      else if (this.#array === undefined) continue;
      else if (part !== "]" && part !== "}") this.#array += part;
      else {
        const items = this.#array.replace(/\s/g, " ").replace(/, *$/, "");
        const strings = items.match(/["'][^"', ]{4,}(?=["'])/g)?.map((quoted) => quoted.slice(1));
        for (const item of strings ?? [items])
          this.#take(this.#classify(item, Math.max(0, index - this.#array.length)));
        this.#array = undefined;
      }
    }
  }

  #take(found: Classified, text = ""): void {
    if (found.kind === "puzzle") this.#takePuzzle(found.entry);
    else if (found.kind === "row") this.#takeRow(found.row);
    else if (found.kind !== "decoration") this.#endParagraph();
    if (found.kind !== "words") return;
    // Words amid a bare list of puzzles are a damaged line; where puzzles have titles, they are one more.
    const isHeading = /:\s*$/.test(text);
    if (this.#isInList && !this.#hasTitles && !isHeading) {
      this.#entries.push(
        invalid({ line: this.#line, column: 1 }, "this line is not a sudoku. Begin a comment with #."),
      );
    } else this.#hasTitles ||= !/[,;\t]/.test(text);
  }

  #takePuzzle(entry: Entry): void {
    if (this.#paragraph.length + this.#waiting.length > 0) this.#endGrids(!this.#isInList);
    this.#isInList = true;
    this.#entries.push(entry);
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
    if (alone) this.#giveUpWaiting(true);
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
    if (rows.length === 0 || (mayBeTitle && rows.length === 1 && rows[0].cells.length <= 10)) return;
    const entry = brokenGrid(rows);
    if (entry) this.#entries.push(entry);
  }

  #takeGrid(entry: Entry): void {
    this.#isInList = false;
    if (entry.status === "read" && this.#continuesLastGrid(entry.text)) return;
    this.#lastGrid = entry.status === "read" && entry.text.length === 81 ? entry.text : undefined;
    this.#entries.push(entry);
  }

  /** Programs save the pencil marks, or the game so far, after the puzzle itself. */
  #continuesLastGrid(text: string): boolean {
    const last = this.#lastGrid;
    if (!last || !(text.length === 729 || (text.length === 81 && this.#isSavedGame && text !== last))) return false;
    const later = boardOfLine(text).toString();
    return [...last].every((symbol, square) => symbol === "." || symbol === later[square]);
  }
}
