// A row of a data set or a class list, and how a verb's fields join it.
import { PuzzleError } from "@puzzlestack/stack/puzzle";

/** Names, each with its value as JSON text, so that a number keeps every digit that it was written with. */
export type Fields = ReadonlyMap<string, string>;

export interface Row {
  /** Where it begins in its input, from 1. */
  readonly line: number;
  readonly fields: Fields;
  /** The title and the remarks above it, which may say what its puzzle's rules are. */
  readonly remarks?: string;
  /** Why it cannot be answered, though `fields` holds what could be read. */
  readonly fault?: PuzzleError;
}

const LONGEST_REMARKS = 10_000;

/** A title is about every row, and remarks are about the rows below them, up to the next remark. */
export class Remarks {
  #remarks = "";
  #isTaken = false;

  constructor(readonly title = "") {}

  add(remark: string): void {
    this.#remarks = `${this.#isTaken ? "" : this.#remarks}\n${remark}`.slice(-LONGEST_REMARKS);
    this.#isTaken = false;
  }

  /** Those below the last row. */
  get pending(): string {
    return this.#isTaken ? "" : this.#remarks;
  }

  /** Those of the next row. */
  take(): string | undefined {
    this.#isTaken = true;
    return (this.title + this.#remarks).trim() || undefined;
  }
}

/** The most characters in a row. */
export const LONGEST_ROW = 50_000_000;

export const faultAt = (line: number, message: string): PuzzleError =>
  new PuzzleError("bad-text", message, { line, column: 1 });

export const overlong = (line: number): PuzzleError =>
  new PuzzleError("too-large", `this row is over the limit of ${LONGEST_ROW / 1e6} million characters.`, {
    line,
    column: 1,
  });

/** Why a puzzle cannot be read, if it cannot. */
export function refusalOf(read: () => unknown): PuzzleError | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}

export const isNamed = (written: string, name: string): boolean => written.trim().toLowerCase() === name;

/** The value of the field with this name, in any letter case. A number comes as its digits, which may be a whole sudoku. */
export function fieldOf({ fields }: Row, name: string): unknown {
  const json = fields.get(name) ?? [...fields].find(([written]) => isNamed(written, name))?.[1];
  return json === undefined || /^[-\d]/.test(json) ? json : (JSON.parse(json) ?? undefined);
}

/** A value as a cell holds it: text as itself, and anything else as JSON. */
export const cellOf = (json: string): string => (json[0] === '"' ? JSON.parse(json) : json === "null" ? "" : json);

/** The row's puzzle as text, where nested arrays are their JSON. Throws if it has none. */
export function puzzleIn(row: Row): string {
  const puzzle = fieldOf(row, "puzzle") ?? "";
  const text = typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle);
  if (text.trim() === "") throw new PuzzleError("bad-text", "this row has no puzzle.");
  return text;
}

export function fieldsOf(values: object): Map<string, string> {
  const fields = new Map<string, string>();
  for (const [name, value] of Object.entries(values)) if (value !== undefined) fields.set(name, JSON.stringify(value));
  return fields;
}

/** `name`, or else the first of `name_2`, `name_3` and so on that is free. */
export function freeName(name: string, taken: { has(name: string): boolean }): string {
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${name}_${number}`;
  return free;
}

/**
 * A verb's field always has its documented name. A different value that the row held under that name moves to `old_NAME`,
 * and so does one under a name in `claimed`, which would otherwise pass for the verb's.
 */
export function join(own: Fields, added: Fields, claimed: readonly string[], onMove: (from: string) => void): Fields {
  const joined = new Map<string, string>();
  const isTaken = { has: (name: string): boolean => own.has(name) || joined.has(name) };
  for (const [name, json] of own) {
    const newer = added.get(name);
    const isContested = newer !== undefined || claimed.includes(name);
    if (isContested && cellOf(json) !== "" && (newer === undefined || cellOf(json) !== cellOf(newer))) {
      joined.set(freeName(`old_${name}`, isTaken), json);
      onMove(name);
    } else joined.set(name, json);
  }
  for (const [name, json] of added) joined.set(name, json);
  return joined;
}
