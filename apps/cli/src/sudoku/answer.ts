// What a verb is given for one puzzle, and what it gives back.
import type { CountOptions } from "@puzzlestack/sudoku";
import type { BatchArguments } from "./options.js";

export interface Settings extends BatchArguments {
  /** Whether the input holds one puzzle, which gets a fuller answer than a line. */
  readonly isAlone: boolean;
  readonly onProgress?: CountOptions["onProgress"];
}

export interface Answer {
  readonly json: object;
  readonly text: () => string;
  readonly hasNoSolution?: boolean;
}
