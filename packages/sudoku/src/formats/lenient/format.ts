// What a format is. `list.ts` has them in order.
import type { Place } from "@puzzlestack/stack/puzzle";
import type { Entry } from "../entry.js";

/** A line of the text, or a part of one, such as a CSV cell. */
export interface Line {
  readonly text: string;
  readonly placeAt: (offset: number) => Place;
}

/** One square as written: a symbol, a number, pencil marks, or nothing for an empty cell. */
export interface Cell {
  readonly text: string;
  readonly place: Place;
}

export interface Row {
  readonly line: number;
  readonly cells: readonly Cell[];
  /** Whether it may as well be a title, such as a number or a date. */
  readonly mayBeTitle?: boolean;
}

export type Found =
  | { readonly kind: "puzzle"; readonly entry: Entry }
  | { readonly kind: "row"; readonly row: Row }
  | { readonly kind: "words"; readonly text: string; readonly place: Place }
  /** A saved game's part. The grids of a progress part go on from the puzzle above. */
  | { readonly kind: "section"; readonly isProgress: boolean }
  | { readonly kind: "frame" | "empty" };

export interface Reading {
  readonly found: readonly Found[];
  /** Whether the format has judged the rules itself, so that no word or map on its line is a sign of others. */
  readonly statesRules?: boolean;
  /**
   * What the format has left unread of the line, which must be inert. Unless it is given, that is nothing of a row or
   * of a line with nothing found, and all but the long words of any other.
   */
  readonly rest?: string;
  /** For a format whose own program would add its rules to a grid above it: the refusal, if there is such a grid. */
  readonly belowGrid?: Entry;
  /** For a format of several lines: it is offered the next line before the list is. */
  readonly next?: Format;
  /** What is found after all, if `next` declines or the text ends. */
  readonly unfinished?: () => readonly Found[];
}

/** Reads a part of a line in whichever format it has. */
export type ReadPart = (part: Line) => readonly Found[];

/** Reads a line, or declines it with `undefined`. */
export type Format = (line: Line, readPart: ReadPart) => Reading | undefined;

export const SKIPPED: Reading = { found: [] };

export const puzzle = (entry: Entry): Found => ({ kind: "puzzle", entry });

export const partOf = (line: Line, text: string, start: number): Line => ({
  text,
  placeAt: (offset) => line.placeAt(start + offset),
});

/** The format of whole puzzles that fill one line. A CSV cell can hold it too. */
export function oneLine(decode: (text: string, placeAt: Line["placeAt"]) => Entry | Entry[] | undefined): Format {
  return ({ text, placeAt }) => {
    const entries = decode(text, placeAt);
    return entries && { found: [entries].flat().map(puzzle), rest: "" };
  };
}
