import { type Place, PuzzleError } from "@puzzlestack/stack/puzzle";

/** What kind of input was refused. Programs branch on this; the message is for people. */
export type ErrorCode =
  | "bad-text"
  | "clash"
  | "bad-square"
  | "bad-option"
  | "bad-save"
  | "too-large"
  | "not-found"
  | "stopped"
  | "unread-rule"
  | "no-grid"
  | "not-classic";

/** The one error that this package throws for bad input. A fault in a text has a `line` and a `column`. */
export class SudokuError extends PuzzleError<ErrorCode> {
  override readonly name = "SudokuError";
}

export function fail(fault: string, code: ErrorCode = "bad-text", place?: Place): never {
  throw new SudokuError(code, fault, place);
}
