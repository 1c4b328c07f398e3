import { PuzzleError } from "@puzzlestack/stack/puzzle";

export type ErrorCode = "bad-plan" | "bad-option" | "bad-save" | "not-found" | "stopped";

/** One mistake. */
export interface Fault {
  /** Such as `sections[2].level`. It is empty for the plan as a whole. */
  readonly field: string;
  readonly message: string;
}

/** More than this would push the first ones off the screen. */
const MOST_TOLD = 20;

function tell(faults: readonly Fault[]): string {
  const lines = faults.slice(0, MOST_TOLD).map(({ field, message }) => (field ? `${field}: ${message}` : message));
  return [...lines, ...(faults.length > MOST_TOLD ? [`and ${faults.length - MOST_TOLD} more.`] : [])].join("\n");
}

/** Why a book cannot be made. Its message has a line for each mistake, and `field` is that of the first. */
export class BookError extends PuzzleError<ErrorCode> {
  override readonly name: string = "BookError";
  readonly faults: readonly Fault[];
  readonly field: string;

  constructor(code: ErrorCode, said: string | readonly Fault[], field = "") {
    const faults = typeof said === "string" ? [{ field, message: said }] : said;
    super(code, tell(faults));
    this.faults = faults;
    this.field = faults[0].field;
  }
}

export function refuse(message: string): never {
  throw new BookError("bad-plan", message);
}

export function refuseAny(faults: readonly Fault[]): void {
  if (faults.length > 0) throw new BookError("bad-plan", faults);
}

/** A package's refusal as its words, after any place in its text. Any other error is thrown on, as is a stop. */
export function wordsOf(error: unknown): string {
  if (!(error instanceof PuzzleError) || error.code === "stopped") throw error;
  return error.line === undefined ? error.message : `line ${error.line}: ${error.message}`;
}
