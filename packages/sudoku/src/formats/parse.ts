import type { Board } from "../model/board.js";
import { SudokuError } from "../model/error.js";
import { boardOfLine, type Entry } from "./entry.js";
import { Reader } from "./reader.js";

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
  return boardOfLine(texts[0]);
}
