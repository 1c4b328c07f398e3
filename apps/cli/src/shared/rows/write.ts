// Sends rows to stdout or `--output`, as JSON lines or CSV.
import { randomUUID } from "node:crypto";
import { open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extensionOf } from "../destination.js";
import { deliverWritten, type Write } from "../save-file.js";
import { toCsvLine } from "./csv.js";
import { toJsonLine } from "./json.js";
import { cellOf, type Fields } from "./row.js";

export type WriteRows = (rows: readonly Fields[]) => Promise<unknown>;

interface Table {
  readonly delimiter?: string;
  /** The columns that come last, in this order, whether or not a row has them. */
  readonly last?: readonly string[];
  /** Whether it begins with the mark by which Excel knows UTF-8. */
  readonly hasBom?: boolean;
}

const PIECE_LENGTH = 1 << 16;

/** Any row may bring a new column, so the rows wait in a temporary file until the header is known. */
async function writeCsv(write: Write, table: Table, work: (write: WriteRows) => Promise<void>): Promise<void> {
  const { delimiter = ",", last = [], hasBom } = table;
  const path = join(tmpdir(), `puzzlestack-${randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  try {
    // It lasts while it is open, so nothing is left however the run ends.
    await rm(path);
    const places = new Map<string, number>(last.map((name, at) => [name, at]));
    const lineOf = (fields: Fields): string => {
      const cells: string[] = [];
      for (const [name, json] of fields) {
        const place = places.get(name) ?? places.size;
        places.set(name, place);
        cells[place] = cellOf(json);
      }
      return `${JSON.stringify(cells)}\n`;
    };
    await work((rows) => file.appendFile(rows.map(lineOf).join("")));
    const columns = [...places].slice(last.length).concat([...places].slice(0, last.length));
    const names = columns.map(([name]) => name);
    let piece = `${hasBom ? "\uFEFF" : ""}${toCsvLine(names, delimiter)}`;
    for await (const line of file.readLines({ start: 0, autoClose: false })) {
      const cells: (string | null)[] = JSON.parse(line);
      const ordered = columns.map(([, place]) => cells[place] ?? "");
      piece += toCsvLine(ordered, delimiter);
      if (piece.length < PIECE_LENGTH) continue;
      await write(piece);
      piece = "";
    }
    await write(piece);
  } finally {
    await file.close();
  }
}

/** As `deliverWritten`, for work that gives rows. */
export function deliverRows(
  output: string | undefined,
  table: Table,
  work: (write: WriteRows) => Promise<void>,
): Promise<void> {
  const isCsv = extensionOf(output, [".jsonl", ".csv"]) === ".csv";
  return deliverWritten(output, (write) =>
    isCsv ? writeCsv(write, table, work) : work((rows) => write(rows.map(toJsonLine).join(""))),
  );
}
