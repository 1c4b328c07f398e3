// Tells rows from other text by its beginning, and reads them.
import { CsvReader, findHeader, HEADER_LINES } from "./csv.js";
import { isJson, JsonReader } from "./json.js";
import { cellOf, faultAt, fieldOf, isNamed, type Remarks, type Row, refusalOf } from "./row.js";

export interface Layout {
  /** That of CSV. */
  readonly delimiter?: string;
  createReader(): { readonly remarks: Remarks; read(piece: string): Row[]; end(): Row[] };
}

/** Throws a `PuzzleError` for a text that is no puzzle. */
export type Parse = (text: string) => unknown;

function firstRows(layout: Layout, head: string, isWhole: boolean): Row[] {
  const reader = layout.createReader();
  return reader.read(head).concat(isWhole ? reader.end() : []);
}

/**
 * How the rows of a text that begins with `head` are laid out. Of what begins as rows do, it may also tell that it has
 * "none", or that the first row is "unfinished".
 */
export function layoutOf(head: string, isWhole: boolean, parse: Parse): Layout | "none" | "unfinished" | undefined {
  if (isJson(head)) {
    const layout = { createReader: () => new JsonReader(head) };
    const rows = firstRows(layout, head, isWhole);
    if (rows.some((row) => fieldOf(row, "puzzle") !== undefined)) return layout;
    return isWhole || rows.some(({ fault }) => !fault) || rows.length >= HEADER_LINES ? "none" : "unfinished";
  }
  const header = findHeader(head);
  if (!header) return undefined;
  if (header.end === head.length && !isWhole) return "unfinished";
  const layout = { delimiter: header.delimiter, createReader: () => new CsvReader(header) };
  const rows = firstRows(layout, head, isWhole).slice(0, HEADER_LINES);
  if (rows.length === 0 && !isWhole) return "unfinished";
  const holdsPuzzles = (isWanted: (name: string) => boolean): boolean =>
    rows.some(({ fields }) =>
      [...fields].some(([name, json]) => isWanted(name) && !refusalOf(() => parse(cellOf(json)))),
    );
  const answers = header.cells.filter((cell) => isNamed(cell, "answer")).length;
  // "Puzzle" is also a title above a grid, and the heading of a column of numbers beside the puzzles.
  const below = head.slice(header.end);
  const isTable = header.cells.length > 1 ? below.includes(header.delimiter) : below.startsWith('"');
  const hasRows = holdsPuzzles((name) => isNamed(name, "puzzle"))
    ? isTable || answers > 0
    : answers > 0 && !holdsPuzzles((name) => !/answer|solution/i.test(name));
  if (hasRows && answers > 1) throw faultAt(header.line, "two columns are named answer. Rename one of them.");
  return hasRows ? layout : "none";
}
