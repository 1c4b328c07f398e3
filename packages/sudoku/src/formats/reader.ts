import { isBinaryText } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import { SudokuError } from "../model/error.js";
import { isCleanLine, withDots } from "./clean-line.js";
import { boardOfLine, checkText, type Entry, invalid } from "./entry.js";
import { Collector } from "./lenient/collector.js";
import { type Doubt, doubtIn, doubtOfMap, noSudoku, refusalOf } from "./lenient/doubt.js";
import type { Found, Line, Reading } from "./lenient/format.js";
import { readAnyFormat, readPart } from "./lenient/list.js";
import { MapFinder } from "./lenient/maps.js";
import { JsonJoiner } from "./lenient/programs/json-joiner.js";
import { respell } from "./lenient/respell.js";
import { Sheets } from "./lenient/sheets.js";
import { isLineLength } from "./line.js";
import { justBuilt } from "./native.js";

/** The longest line, in characters. Nothing else limits the size of a text. */
export const LIMITS = { line: 10_000_000 } as const;

const MOST_DOUBTS = 100;
/** How much of a text's start is searched for signs that it is none. */
const HEAD = 8000;
const NOT_TEXT =
  "this is a binary file, such as a picture or a workbook, and a sudoku is read from plain text or CSV in UTF-8.";

/** What needs no format: a clean line, alone or before its solution, a rating or a harmless remark. */
function cleanPuzzleIn(line: string): string | undefined {
  if (line.length <= 81) return isCleanLine(line) ? line : undefined;
  const [first, rest] = [line.slice(0, 81), line.slice(82)];
  if (!/[\s,;:]/.test(line[81]) || !isCleanLine(first)) return undefined;
  if (/^\s*(ED=)?(\d{1,9}([./]\d{1,9}){0,5})?\s*$/.test(rest)) return first;
  if (rest.length > 80 && /[.0-9]{81}/.test(rest)) return /[.0]/.test(first) && isCleanLine(rest) ? first : undefined;
  if (rest.length > 200 || /^"|[,;\t]"/.test(rest) || (rest.includes(":") && line.includes(";"))) return undefined;
  return doubtIn(`#${rest}`, rest, 1, true) ? undefined : first;
}

/** A grid on one line, unless it is the value of a field such as `regions:`. */
const GRID = /(?<![\w.]|[a-z]:\s?)[\d.A-G]{16,256}(?![\w.])/g;

/** Of two grids on a line, the one that is further filled in. */
function answerIn(line: string): string | undefined {
  const grids = line.match(GRID);
  if (grids?.length !== 2 || grids[0].length !== grids[1].length || !isLineLength(grids[0].length)) return undefined;
  const [first, second] = grids.map((grid) => grid.replace(/[^.0]/g, "").length);
  return first > second ? grids[1] : second > 0 && first === 0 ? grids[0] : undefined;
}

function solutionAfter(line: string): string | undefined {
  const rest = line.slice(82);
  return /^[1-9]+$/.test(rest) ? rest : answerIn(line);
}

/** Choices for a {@link Reader}. */
export interface ReaderOptions {
  /**
   * Called for a grid that is passed over as the answer to a puzzle: one on the puzzle's line, or a full one below it
   * that keeps its givens. `line` is that of the puzzle's entry.
   */
  readonly onAnswer?: (answer: string, line: number) => void;
}

/** Reads puzzles from text that arrives in pieces, so that a file of any size needs little memory. */
export class Reader {
  readonly #onAnswer: ReaderOptions["onAnswer"];
  readonly #sheets: Sheets;
  readonly #json = new JsonJoiner((text, line) => this.#takeAnyFormat(text, line));
  readonly #maps = new MapFinder();
  /** What the lines of the open format have raised. */
  #doubts: Doubt[] = [];
  #head = "";
  #isBinary = false;
  #rest = "";
  #endsInReturn = false;
  #line = 0;
  #foundAny = false;
  /** The reading of the line above, if its format may go on. */
  #open: Reading | undefined;

  constructor({ onAnswer }: ReaderOptions = {}) {
    this.#onAnswer = onAnswer;
    this.#sheets = new Sheets(new Collector(onAnswer));
  }

  /** Takes the next piece of text, and returns the entries that it completes. The last puzzle waits, since a rule may follow it. */
  read(piece: string): Entry[] {
    checkText(piece);
    if (this.#isBinary) return [];
    if (this.#head.length < HEAD) {
      this.#head += piece.slice(0, HEAD - this.#head.length);
      this.#isBinary = isBinaryText(this.#head) || this.#head.startsWith("%PDF-");
      if (this.#isBinary) return [invalid({ line: 1, column: 1 }, NOT_TEXT)];
    }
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
    return this.#noted(this.#sheets.drain());
  }

  /** Returns a puzzle on one line that waits only in case a rule follows. Call it when the sender waits for an answer. */
  flush(): Entry[] {
    return this.#rest === "" && !this.#isBinary ? this.#noted(this.#sheets.flush()) : [];
  }

  /** Ends the text, and returns the last entries. A text with no puzzle in it gives one invalid entry. */
  end(): Entry[] {
    if (this.#isBinary) return [];
    this.#takeLines([this.#rest.replace(/\r$/, "")]);
    this.#rest = "";
    this.#json.release();
    this.#closeFormat();
    const entries = this.#noted(this.#sheets.end());
    if (this.#foundAny) return entries;
    this.#foundAny = true;
    return [noSudoku()];
  }

  #noted(entries: Entry[]): Entry[] {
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
      if (!this.#onAnswer || (clean && written.length < 163)) continue;
      // Big files of puzzles and solutions need no search.
      const answer = clean && written.length === 163 ? solutionAfter(written) : answerIn(written);
      if (answer) this.#onAnswer(answer, this.#line);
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
    if (!continued && reading.belowGrid && this.#sheets.endsInGrid) {
      this.#sheets.takeDoubt({ refusal: reading.belowGrid, isGeneral: false });
      return;
    }
    this.#open = reading.next ? reading : undefined;
    const { found, statesRules } = reading;
    const isRead = found.every(({ kind }) => kind === "row") || (statesRules && /^\s*[[{]/.test(text));
    const rest = reading.rest ?? (isRead ? "" : text);
    const map = statesRules || found.length === 0 ? undefined : this.#maps.take(text, number);
    const isBeside = this.#open !== undefined || found.some(({ kind }) => kind !== "words");
    const doubt = map ? doubtOfMap(map.name, map.line) : doubtIn(statesRules ? "" : written, rest, number, isBeside);
    if (doubt && this.#doubts.length < MOST_DOUBTS) this.#doubts.push(doubt);
    if (map) this.#passOn([], map.line);
    else if (found.length > 0 || !this.#open) this.#passOn(found);
  }

  #closeFormat(): void {
    this.#passOn(this.#open?.unfinished?.() ?? []);
    this.#open = undefined;
  }

  /** A doubt that stands beside a puzzle is that puzzle's alone. */
  #passOn(found: readonly Found[], mapLine?: number): void {
    const doubts = this.#doubts.splice(0);
    if (!found.some(({ kind }) => kind === "puzzle"))
      for (const doubt of doubts) this.#sheets.takeDoubt(doubt, mapLine);
    for (const each of found) {
      if (doubts.length === 0 || each.kind === "row") this.#sheets.take(each);
      else if (each.kind === "puzzle") {
        const { entry } = each;
        const map = doubts.find(({ isMap }) => isMap);
        // A line that is only a map is no puzzle of its own.
        if (map && entry.status === "invalid") this.#sheets.takeDoubt(map);
        else this.#sheets.takePuzzle(refusalOf(entry, doubts) ?? entry);
      }
    }
  }
}

export function* entriesOf(text: string): Generator<Entry> {
  const reader = new Reader();
  yield* reader.read(text);
  yield* reader.end();
}

/** The one puzzle of a text. */
export function boardOfText(text: string): Board {
  const entries = [...entriesOf(text)];
  const texts = entries.map((entry) => {
    if (entry.status === "invalid") throw entry.error;
    return entry.text;
  });
  if (texts.length > 1) {
    throw new SudokuError("bad-text", `found ${texts.length} puzzles, not one. Read them with parseAll.`, {
      line: entries[1].line,
      column: 1,
    });
  }
  // A line with fields that is in our own form already has just been built, and its rules are slow to build again.
  return (texts[0] === text && text.includes(";") && justBuilt(text)) || boardOfLine(texts[0]);
}
