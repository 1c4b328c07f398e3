// Rows as JSON: an object on each line, or objects laid out freely, as in one array.
import { type Fields, faultAt, freeName, LONGEST_ROW, overlong, Remarks, type Row } from "./row.js";

/** The index of the quote that ends the string at `open`, or -1. */
function endOfString(text: string, open: number): number {
  for (let at = text.indexOf('"', open + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let before = at - 1;
    while (text[before] === "\\") before--;
    if ((at - before) % 2 === 1) return at;
  }
  return -1;
}

/** The index of the comma or bracket that follows the value at `start`, or -1 if the text ends first. */
function endOfValue(text: string, start: number): number {
  for (let at = start, depth = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') at = endOfString(text, at);
    else if (mark === "{" || mark === "[") depth++;
    else if (mark === "}" || mark === "]" ? depth-- === 0 : mark === "," && depth === 0) return at;
    if (at < 0) break;
  }
  return -1;
}

/** The fields of a well-formed object. `JSON.parse` would round long numbers, reorder names and drop a repeated one. */
export function splitObject(object: string): Fields {
  const fields = new Map<string, string>();
  for (let open = object.indexOf('"'); open >= 0; ) {
    const close = endOfString(object, open);
    const start = object.indexOf(":", close) + 1;
    const end = endOfValue(object, start);
    fields.set(freeName(JSON.parse(object.slice(open, close + 1)), fields), object.slice(start, end).trim());
    open = object.indexOf('"', end);
  }
  return fields;
}

export function toJsonLine(fields: Fields): string {
  let members = "";
  for (const [name, json] of fields) members += `${members && ","}${JSON.stringify(name)}:${json}`;
  return `{${members}}\n`;
}

function isObject(text: string): boolean {
  try {
    JSON.parse(text);
    return text[0] === "{";
  } catch {
    return false;
  }
}

function rowOf(text: string, line: number): Row {
  if (isObject(text)) return { line, fields: splitObject(text.replace(/[\r\n]\s*/g, "")) };
  const fault = faultAt(line, "this row is not a JSON object. Check its quotes, commas and braces.");
  return { line, fields: new Map([["unread", JSON.stringify(text)]]), fault };
}

/** A comment, or the fence of a block of Markdown. */
const REMARKS = /(?<=^|\n)(#|\/\/|```)[^\r\n]*/g;

export const isJson = (head: string): boolean => /^\s*(\[\s*)?\{/.test(head.replace(REMARKS, ""));

/** Cuts text that arrives in pieces into rows. */
export class JsonReader {
  /** Whether each line is a row, so that a quote or brace left open costs no other. */
  readonly #isByLine: boolean;
  readonly #endsLinesInReturn: boolean;
  readonly remarks = new Remarks();
  #pending = "";
  #line = 1;
  #depth = 0;
  #isInString = false;
  #isEscaped = false;

  constructor(head: string) {
    this.#isByLine = !/^\s*(\[|\{[ \t]*[\r\n]|\{.*,[ \t]*[\r\n]\s*")/.test(head.replace(REMARKS, ""));
    this.#endsLinesInReturn = /\r./.test(head) && !head.includes("\n");
  }

  read(text: string): Row[] {
    const piece = this.#endsLinesInReturn ? text.replaceAll("\r", "\n") : text;
    const rows: Row[] = [];
    let start = 0;
    for (let end = this.#endOfRow(piece, 0); end >= 0; end = this.#endOfRow(piece, start)) {
      this.#pending += piece.slice(start, end);
      rows.push(...this.end());
      start = end;
    }
    this.#pending += piece.slice(start);
    if (this.#pending.length > LONGEST_ROW) throw overlong(this.#line);
    return rows;
  }

  /** The row of what is pending, without the commas and brackets that stand between rows. */
  end(): Row[] {
    const [text, line] = [this.#pending.replace(REMARKS, ""), this.#line];
    const start = text.search(this.#isByLine ? /[^\s]/ : /[^\s,[\]]/);
    let above = 0;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
      this.#line++;
      if (at < start) above++;
    }
    if (text !== this.#pending) for (const [remark] of this.#pending.matchAll(REMARKS)) this.remarks.add(remark);
    this.#pending = "";
    if (start < 0) return [];
    const written = text.slice(start).trimEnd();
    const row = rowOf(written.endsWith(",") ? written.slice(0, -1) : written, line + above);
    const remarks = this.remarks.take();
    return [remarks ? { ...row, remarks } : row];
  }

  /** The index after the next row's end, or -1. */
  #endOfRow(piece: string, from: number): number {
    if (this.#isByLine) return piece.indexOf("\n", from) + 1 || -1;
    for (let at = from; at < piece.length; at++) {
      const mark = piece[at];
      // No string holds a line end, so one that is left open ends there.
      if (mark === "\n") this.#isInString = this.#isEscaped = false;
      else if (this.#isEscaped) this.#isEscaped = false;
      else if (mark === '"') this.#isInString = !this.#isInString;
      else if (this.#isInString) this.#isEscaped = mark === "\\";
      else if (mark === "{") this.#depth++;
      else if (mark === "}" && this.#depth > 0 && --this.#depth === 0) return at + 1;
      else if (mark === "," && this.#depth === 0) return at + 1;
    }
    return -1;
  }
}
