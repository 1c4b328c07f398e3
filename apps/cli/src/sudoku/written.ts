// The formats that puzzles are written in, and the extensions that ask for them.
import { type Board, FORMATS, format, toSvg } from "@puzzlestack/sudoku";
import { extensionOf } from "../shared/destination.js";
import { UsageError } from "../shared/report.js";

export const WRITTEN = [...FORMATS, "f-puzzles", "sudokupad", "svg"] as const;
export type Written = (typeof WRITTEN)[number];

/** What a file of each extension may hold, the usual format first. */
const BY_EXTENSION: Readonly<Record<string, readonly Written[]>> = {
  ".svg": ["svg"],
  ".csv": ["csv", "line"],
  ".sdk": ["sdk"],
  ".sdm": ["line"],
  ".ss": ["grid", "sdk"],
};

/** The format that suits both the output's name and `--to`. */
export function formatFor(output: string | undefined, to?: Written): Written {
  const extension = extensionOf(output, Object.keys(BY_EXTENSION));
  if (!extension) return to ?? "line";
  const suitable = BY_EXTENSION[extension];
  if (!to || suitable.includes(to)) return to ?? suitable[0];
  throw new UsageError(`--to ${to} makes no ${extension} file. Use --to ${suitable[0]}, or another --output.`);
}

export const textIn = (to: Written, puzzle: Board | string): string =>
  to === "svg" ? toSvg(puzzle) : to === "line" && typeof puzzle === "string" ? puzzle : format(puzzle, { to });
