import { isCleanLine, withDots } from "./clean-line.js";
import { checkText, type Entry, invalid } from "./entry.js";
import { Collector } from "./lenient/collector.js";
import type { Line, Reading } from "./lenient/format.js";
import { readAnyFormat, readPart } from "./lenient/list.js";
import { respell } from "./lenient/respell.js";

/** The longest line, in characters. Nothing else limits the size of a text. */
export const LIMITS = { line: 10_000_000 } as const;

/** Reads puzzles from text that arrives in pieces, so that a file of any size needs little memory. */
export class Reader {
  readonly #collector = new Collector();
  #rest = "";
  #endsInReturn = false;
  #line = 0;
  #foundAny = false;
  /** The reading of the line above, if its format may go on. */
  #open: Reading | undefined;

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
    this.#closeFormat();
    this.#collector.end();
    const entries = this.#drain();
    if (this.#foundAny) return entries;
    this.#foundAny = true;
    const cure = "Write nine rows of nine squares, or all 81 on a line, with a dot for a blank.";
    return [invalid({ line: 1, column: 1 }, `found no sudoku. ${cure}`)];
  }

  #drain(): Entry[] {
    const entries = this.#collector.drain();
    this.#foundAny ||= entries.length > 0;
    return entries;
  }

  #takeLine(written: string): void {
    const line = ++this.#line;
    const first =
      written.length > 81 && /[\s,;:]/.test(written[81]) && !/[.0-9]{81}/.test(written.slice(81))
        ? written.slice(0, 81)
        : written;
    if (!this.#open && isCleanLine(first)) {
      this.#collector.takePuzzle({ status: "read", line, text: withDots(first) });
    } else if (written.length > LIMITS.line) {
      const message = `this line is over the limit of ${LIMITS.line.toLocaleString("en")} characters.`;
      this.#closeFormat();
      this.#collector.takePuzzle(invalid({ line, column: 1 }, message, "too-large"));
    } else this.#takeAnyFormat(respell(written), line);
  }

  #takeAnyFormat(text: string, number: number): void {
    const line: Line = { text, placeAt: (offset) => ({ line: number, column: offset + 1 }) };
    const continued = this.#open?.next?.(line, readPart);
    if (!continued) this.#closeFormat();
    const reading = continued ?? readAnyFormat(line);
    for (const found of reading.found) this.#collector.take(found);
    this.#open = reading.next ? reading : undefined;
  }

  #closeFormat(): void {
    for (const found of this.#open?.unfinished?.() ?? []) this.#collector.take(found);
    this.#open = undefined;
  }
}
