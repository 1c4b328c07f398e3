/** What kind of input was refused. Programs branch on this; the message is for people. */
export type ErrorCode = "bad-text" | "bad-tiles" | "bad-option" | "bad-save" | "too-large" | "stopped";

/** A place in a text, counted from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** The one error that this package throws for bad input. A fault in a text has a `line` and a `column`. */
export class FifteenError extends Error {
  override readonly name = "FifteenError";
  readonly code: ErrorCode;
  readonly line: number | undefined;
  readonly column: number | undefined;

  constructor(code: ErrorCode, message: string, place?: Place) {
    super(message);
    this.code = code;
    this.line = place?.line;
    this.column = place?.column;
  }
}
