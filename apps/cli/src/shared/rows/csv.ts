// Rows as CSV, the way that spreadsheets save and open it.
import Papa from "papaparse";
import { faultAt, freeName, isNamed, LONGEST_ROW, overlong, Remarks, type Row } from "./row.js";

/** A spreadsheet computes a cell that begins so, unless an apostrophe stands first. One that has its own gets another. */
const FORMULA = /^'*(\s*[=+\-@＝＋－＠]|[\t\r])/;
const NUMBER = /^-\d+(\.\d+)?$/;
const needsApostrophe = (cell: string): boolean => FORMULA.test(cell) && !NUMBER.test(cell);
const withoutApostrophe = (cell: string): string =>
  cell[0] === "'" && needsApostrophe(cell.slice(1)) ? cell.slice(1) : cell;

export function toCsvLine(cells: readonly string[], delimiter: string): string {
  const inert = cells.map((cell) => (needsApostrophe(cell) ? `'${cell}` : cell));
  // A spreadsheet may part the cells at any of these, whichever the file uses.
  return `${Papa.unparse([inert], { delimiter, quotes: inert.map((cell) => /[,;\t]/.test(cell)) })}\r\n`;
}

export interface Header {
  readonly cells: readonly string[];
  readonly delimiter: string;
  readonly newline: "\n" | "\r";
  readonly line: number;
  /** All that stands above it. */
  readonly title: string;
  /** The offset of the first row. */
  readonly end: number;
}

/** How many lines are searched for the header, below a title. */
export const HEADER_LINES = 20;
const LONGEST_HEADER = 100_000;

/** The first line that has a cell named `puzzle`. */
export function findHeader(head: string): Header | undefined {
  const lines = head.slice(0, LONGEST_HEADER).split(/(?<=\n|\r(?!\n))/, HEADER_LINES);
  let end = 0;
  for (const [at, line] of lines.entries()) {
    end += line.length;
    if (!/puzzle/i.test(line)) continue;
    const newline = line.endsWith("\r") ? "\r" : "\n";
    const readings = [",", ";", "\t"].map((delimiter) => {
      // A heading may itself run over lines.
      const { data, meta } = Papa.parse<string[]>(head.slice(end - line.length, end + LONGEST_HEADER), {
        delimiter,
        newline,
        preview: 1,
        fastMode: false,
      });
      const cells = (data[0] ?? []).map((cell) => cell.replace(/\r$/, ""));
      const title = head.slice(0, end - line.length);
      return { cells, delimiter, newline, line: at + 1, title, end: title.length + meta.cursor } as const;
    });
    const headers = readings.filter(({ cells }) => cells.some((cell) => isNamed(cell, "puzzle")));
    if (headers.length > 0) return headers[0];
  }
  return undefined;
}

/** Cuts text that arrives in pieces into rows. */
export class CsvReader {
  readonly #header: Header;
  /** Each column's name. One with an empty heading has none until it holds something. */
  readonly #names: (string | undefined)[];
  readonly #taken = new Set<string>();
  /** Whether a cell too many may be the rest of an answer, which would be marked without it. */
  readonly #hasAnswers: boolean;
  readonly remarks: Remarks;
  #toSkip: number;
  #pending = "";
  #line = 1;
  /** A cell that is still open is tried again at this length, so that a long one is not read over and over. */
  #retryAt = 0;

  constructor(header: Header) {
    [this.#header, this.#toSkip] = [header, header.end];
    this.remarks = new Remarks(header.title);
    this.#names = header.cells.map((cell) => (cell.trim() === "" ? undefined : this.#claim(withoutApostrophe(cell))));
    this.#hasAnswers = header.cells.some((cell) => isNamed(cell, "answer"));
  }

  read(piece: string): Row[] {
    const skipped = piece.slice(0, this.#toSkip);
    this.#line += this.#linesIn(skipped);
    this.#toSkip -= skipped.length;
    this.#pending += piece.slice(skipped.length);
    if (this.#pending.length < this.#retryAt) return [];
    const rows = this.#take(this.#pending.lastIndexOf(this.#header.newline) + 1, false);
    if (this.#pending.length > LONGEST_ROW) throw overlong(this.#line);
    this.#retryAt = this.#pending.length > 1 << 16 ? Math.min(2 * this.#pending.length, LONGEST_ROW) : 0;
    return rows;
  }

  end(): Row[] {
    this.#pending += this.#header.newline;
    return this.#take(this.#pending.length, true);
  }

  #claim(name: string): string {
    const free = freeName(name, this.#taken);
    this.#taken.add(free);
    return free;
  }

  #linesIn(text: string): number {
    return text.split(this.#header.newline).length - 1;
  }

  /** The rows that are whole within the first `length` characters. */
  #take(length: number, isLast: boolean): Row[] {
    const { delimiter, newline } = this.#header;
    const rows: Row[] = [];
    let start = 0;
    for (let isOpen = false; start < length && !isOpen; ) {
      // The library would leave this mark out of its count.
      while (this.#pending[start] === "\uFEFF") start++;
      const from = start;
      Papa.parse<string[]>(this.#pending.slice(from, length), {
        delimiter,
        newline,
        fastMode: false,
        step: ({ data, errors, meta }, parser) => {
          const isSound = errors.length === 0;
          isOpen = !isLast && errors[0]?.code === "MissingQuotes";
          if (!isSound) parser.abort();
          if (isOpen) return;
          // A stray quote takes in the lines below it, so it is given its own line alone.
          const end = isSound ? from + meta.cursor : this.#pending.indexOf(newline, start) + 1;
          const text = this.#pending.slice(start, end);
          const cells = isSound ? data : text.slice(0, -1).split(delimiter);
          if (text.endsWith("\r\n") && !(isSound && text.endsWith('\r"\r\n')))
            cells.push(cells.splice(-1)[0].replace(/\r$/, ""));
          if (this.#isRemark(cells)) this.remarks.add(cells[0]);
          else if (!this.#isInert(cells)) rows.push(this.#rowOf(cells, isSound));
          this.#line += this.#linesIn(text);
          start = end;
        },
      });
    }
    this.#pending = this.#pending.slice(start);
    return rows;
  }

  /** A comment, a fence or a ruled line. */
  #isRemark(cells: readonly string[]): boolean {
    return cells.length === 1 && this.#header.cells.length > 1 && /^\s*(#|\/\/|```|[-=]{3,}$)/.test(cells[0]);
  }

  /** An empty row, or the header once more, where files were joined. */
  #isInert(cells: readonly string[]): boolean {
    return cells.every((cell) => cell.trim() === "") || this.#header.cells.every((name, at) => name === cells[at]);
  }

  #rowOf(cells: readonly string[], isSound: boolean): Row {
    const [line, fields, width] = [this.#line, new Map<string, string>(), this.#header.cells.length];
    for (let at = 0; at < Math.max(width, cells.length); at++) {
      const cell = cells[at] ?? "";
      if (cell !== "") this.#names[at] ??= this.#claim(`column_${at + 1}`);
      const name = this.#names[at];
      if (name !== undefined && (at < width || cell !== "")) fields.set(name, JSON.stringify(withoutApostrophe(cell)));
    }
    if (!isSound)
      return {
        line,
        fields,
        fault: faultAt(line, 'a quote in this row is not closed. Within quotes, write one as "".'),
      };
    if (!this.#hasAnswers || cells.slice(width).every((cell) => cell.trim() === ""))
      return { line, fields, remarks: this.remarks.take() };
    const advice = `Put quotes around a cell that holds ${JSON.stringify(this.#header.delimiter)}.`;
    return { line, fields, fault: faultAt(line, `this row has ${cells.length} cells, not ${width}. ${advice}`) };
  }
}
