import { Board } from "../model/board.js";
import { SudokuError } from "../model/error.js";
import { boardOfLine, type Entry } from "./entry.js";
import { Reader } from "./reader.js";

/** A board, or text that holds one. */
export type Puzzle = Board | string;

/** Reads every puzzle of a text, in order. One that cannot be read gives an invalid entry, and the rest go on. */
export function* parseAll(text: string): Generator<Entry> {
  const reader = new Reader();
  yield* reader.read(text);
  yield* reader.end();
}

/** Reads the one puzzle of a text, in any format. Throws {@link SudokuError} with the line and column of a fault. */
export function parse(text: string): Board {
  if (typeof text !== "string") throw new SudokuError("bad-text", "a puzzle is a string or a Board.");
  const entries = [...parseAll(text)];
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
  return boardOfLine(texts[0]);
}

export const toBoard = (puzzle: Puzzle): Board => (puzzle instanceof Board ? puzzle : parse(puzzle));
