import { withDots } from "./clean-line.js";
import { checkText, type Entry, invalid } from "./entry.js";
import { Collector } from "./lenient/collector.js";
import type { Found, Line, Reading } from "./lenient/format.js";
import { readAnyFormat, readPart } from "./lenient/list.js";
import { holdsMap, JIGSAW_MAP, MapWatch, refusalOf, ruleNamedIn } from "./lenient/other-rules.js";
import { respell } from "./lenient/respell.js";
import { cleanPuzzleIn } from "./lenient/short-cut.js";

/** The longest line, in characters. Nothing else limits the size of a text. */
export const LIMITS = { line: 10_000_000 } as const;

/** Reads puzzles from text that arrives in pieces, so that a file of any size needs little memory. */
export class Reader {
  readonly #collector = new Collector();
  readonly #maps = new MapWatch();
  /** The refusal of a rule that was named in the lines of the open format. */
  #refusal: Entry | undefined;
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
    this.#rest = "";
    this.#closeFormat();
    this.#collector.end();
    const entries = this.#drain();
    if (this.#foundAny) return entries;
    this.#foundAny = true;
    const cure = "Write nine rows of nine squares, or all 81 on a line, with a dot for a blank.";
    return [invalid({ line: 1, column: 1 }, `found no sudoku. ${cure}`)];
  }

  #drain(): Entry[] {
    const entries = this.#collector.drain(this.#rest !== "");
    this.#foundAny ||= entries.length > 0;
    return entries;
  }

  #takeLine(written: string): void {
    const line = ++this.#line;
    const clean = this.#open ? undefined : cleanPuzzleIn(written);
    if (clean) {
      this.#collector.takePuzzle({ status: "read", line, text: withDots(clean) });
    } else if (written.length > LIMITS.line) {
      const message = `this line is over the limit of ${LIMITS.line.toLocaleString("en")} characters.`;
      this.#closeFormat();
      this.#collector.takePuzzle(invalid({ line, column: 1 }, message, "too-large"));
    } else this.#takeAnyFormat(written, line);
  }

  #takeAnyFormat(written: string, number: number): void {
    const text = respell(written);
    const line: Line = { text, placeAt: (offset) => ({ line: number, column: offset + 1 }) };
    const continued = this.#open?.next?.(line, readPart);
    if (!continued) this.#closeFormat();
    const reading = continued ?? readAnyFormat(line);
    this.#open = reading.next ? reading : undefined;
    if (reading.statesRules) {
      this.#passOn(reading.found);
      return;
    }
    const mapLine = this.#maps.take(text, number);
    const sign = ruleNamedIn(written) ?? (mapLine || holdsMap(text) ? JIGSAW_MAP : undefined);
    if (sign) this.#refusal ??= invalid({ line: mapLine ?? number, column: 1 }, refusalOf(sign));
    if (mapLine) this.#passOn([], mapLine);
    else if (reading.found.length > 0 || !this.#open) this.#passOn(reading.found);
  }

  #closeFormat(): void {
    this.#passOn(this.#open?.unfinished?.() ?? []);
    this.#open = undefined;
  }

  /** A rule that is named beside a puzzle is that puzzle's alone. */
  #passOn(found: readonly Found[], mapLine = Number.POSITIVE_INFINITY): void {
    const refusal = this.#refusal;
    this.#refusal = undefined;
    const isBesidePuzzle = found.some((each) => each.kind === "puzzle" && each.entry.status === "read");
    if (refusal && !isBesidePuzzle) this.#collector.takeRule(refusal, mapLine);
    for (const each of found) {
      if (!refusal || each.kind === "row") this.#collector.take(each);
      else if (each.kind === "puzzle" && isBesidePuzzle)
        this.#collector.takePuzzle({ ...refusal, line: each.entry.line });
    }
  }
}
