import { withDots } from "./clean-line.js";
import { checkText, type Entry, invalid } from "./entry.js";
import type { Found, Line, Reading } from "./lenient/format.js";
import { readAnyFormat, readPart } from "./lenient/list.js";
import { holdsMap, JIGSAW_MAP, MapWatch, refusalOf, ruleNamedIn } from "./lenient/other-rules.js";
import { JsonJoiner } from "./lenient/programs/json-joiner.js";
import { respell } from "./lenient/respell.js";
import { Sheets } from "./lenient/sheets.js";
import { cleanPuzzleIn } from "./lenient/short-cut.js";

/** The longest line, in characters. Nothing else limits the size of a text. */
export const LIMITS = { line: 10_000_000 } as const;

/** Reads puzzles from text that arrives in pieces, so that a file of any size needs little memory. */
export class Reader {
  readonly #sheets = new Sheets();
  readonly #json = new JsonJoiner((text, line) => this.#takeAnyFormat(text, line));
  readonly #maps = new MapWatch();
  /** The refusal of a rule that was named in the lines of the open format. */
  #refusal: Entry | undefined;
  #refusedWords = "";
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
    this.#takeLines(lines);
    return this.#drain();
  }

  /** Ends the text, and returns the last entries. A text with no puzzle in it gives one invalid entry. */
  end(): Entry[] {
    this.#takeLines([this.#rest.replace(/\r$/, "")]);
    this.#rest = "";
    this.#json.release();
    this.#closeFormat();
    this.#sheets.end();
    const entries = this.#drain();
    if (this.#foundAny) return entries;
    this.#foundAny = true;
    const cure = "Write nine rows of nine squares, or all 81 on a line, with a dot for a blank.";
    return [invalid({ line: 1, column: 1 }, `found no sudoku. ${cure}`)];
  }

  #drain(): Entry[] {
    const entries = this.#sheets.drain(this.#rest !== "");
    this.#foundAny ||= entries.length > 0;
    return entries;
  }

  /** Big files are runs of clean lines, which are passed on together. */
  #takeLines(lines: readonly string[]): void {
    let run: Entry[] = [];
    for (const written of lines) {
      const clean = this.#open || this.#json.isOpen ? undefined : cleanPuzzleIn(written);
      if (clean) run.push({ status: "read", line: ++this.#line, text: withDots(clean) });
      else {
        this.#sheets.takeRun(run);
        run = [];
        this.#takeLine(written);
      }
    }
    this.#sheets.takeRun(run);
  }

  #takeLine(written: string): void {
    const line = ++this.#line;
    if (written.length > LIMITS.line) {
      const message = `this line is over the limit of ${LIMITS.line.toLocaleString("en")} characters.`;
      this.#json.release();
      this.#closeFormat();
      this.#sheets.takePuzzle(invalid({ line, column: 1 }, message, "too-large"));
    } else this.#json.take(written, line);
  }

  #takeAnyFormat(written: string, number: number): void {
    const text = respell(written);
    const line: Line = { text, placeAt: (offset) => ({ line: number, column: offset + 1 }) };
    const continued = this.#open?.next?.(line, readPart);
    if (!continued) this.#closeFormat();
    if (!continued && this.#sheets.takeFields(line)) return;
    const reading = continued ?? readAnyFormat(line);
    this.#open = reading.next ? reading : undefined;
    if (reading.statesRules) {
      this.#passOn(reading.found);
      return;
    }
    const mapLine = this.#maps.take(text, number);
    const sign = ruleNamedIn(written) ?? (mapLine || holdsMap(text) ? JIGSAW_MAP : undefined);
    if (sign && !this.#refusal) {
      this.#refusal = invalid({ line: mapLine ?? number, column: 1 }, refusalOf(sign));
      this.#refusedWords = sign === JIGSAW_MAP ? "jigsaw" : written;
    }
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
    if (refusal && !isBesidePuzzle) this.#sheets.takeRule(refusal, mapLine, this.#refusedWords);
    for (const each of found) {
      if (!refusal || each.kind === "row") this.#sheets.take(each);
      else if (each.kind === "puzzle" && isBesidePuzzle) {
        const { entry } = each;
        const hasRule =
          entry.status === "read" && entry.text.includes(";") && !ruleNamedIn(this.#refusedWords, entry.text);
        this.#sheets.takePuzzle(hasRule ? entry : { ...refusal, line: entry.line });
      }
    }
  }
}
