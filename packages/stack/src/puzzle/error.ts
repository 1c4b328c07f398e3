/** A place in a text, counted from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** What every puzzle's own error extends. A fault in a text has a `line` and a `column`. */
export class PuzzleError<Code extends string = string> extends Error {
  override readonly name: string = "PuzzleError";
  /** What kind of input was refused. Programs branch on this; the message is for people. */
  declare readonly code: Code;
  declare readonly line: number | undefined;
  declare readonly column: number | undefined;

  constructor(code: Code, message: string, place?: Place) {
    super(message);
    this.code = code;
    this.line = place?.line;
    this.column = place?.column;
  }
}

/** A package's own error, which shared code throws on its behalf. */
export type ErrorClass = new (code: "bad-option" | "bad-save" | "stopped", message: string) => PuzzleError;
