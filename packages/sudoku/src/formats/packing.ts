// The data in the links of f-puzzles and SudokuPad: JSON, packed by lz-string.
import lz from "lz-string";
import { fail } from "../model/error.js";

/** The packing can square a text's length, so the packed text is limited as well as the JSON. */
export const LONGEST = { packed: 20_000, json: 1_000_000 };

/** FNV-1a. */
export function checksumOf(...parts: readonly unknown[]): number {
  let sum = 0x811c9dc5;
  for (const symbol of JSON.stringify(parts)) sum = Math.imul(sum ^ symbol.charCodeAt(0), 0x01000193);
  return sum >>> 0;
}

/** Packs a program's data with a note for our own reader, in a field that the program ignores. */
export function pack(program: string, data: object, note?: string): string {
  const json = JSON.stringify({ ...data, puzzlestack: note ? [note, checksumOf(data, note)] : undefined });
  const packed = lz.compressToBase64(json);
  if (packed.length > LONGEST.packed || json.length > LONGEST.json)
    fail(`${program} cannot hold so many clues in a link. Write the puzzle as line or grid.`, "bad-option");
  return packed;
}

/** Parts the data from our note. The note is void once anything has been changed, as it may tell of another puzzle. */
export function withoutNote({ puzzlestack, ...data }: Readonly<Record<string, unknown>>): {
  data: Readonly<Record<string, unknown>>;
  note?: string;
} {
  const [note, checksum]: unknown[] = Array.isArray(puzzlestack) ? puzzlestack : [];
  try {
    return typeof note === "string" && checksum === checksumOf(data, note) ? { data, note } : { data };
  } catch {
    // Data that is nested too deeply to be written out is none of ours.
    return { data };
  }
}
