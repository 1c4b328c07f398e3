import { nameValue } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import { bitOf, digitsOf, symbolOf } from "../model/digits.js";
import { SudokuError } from "../model/error.js";
import { marksToLine } from "./entry.js";
import { writeFields } from "./fields.js";
import { positionToLine } from "./position-line.js";

/** The text formats that can be written. */
export const FORMATS = ["line", "grid", "sdk", "csv", "pencil-marks"] as const;

/** Choices for writing a puzzle. */
export interface FormatOptions {
  /** "line" unless given. Only "line" and "pencil-marks" keep a board's marks. Of a game in progress, "line" keeps all, and "sdk" and "csv" the givens. */
  readonly to?: (typeof FORMATS)[number];
}

function chunks<T>(items: readonly T[], length: number): T[][] {
  return Array.from({ length: items.length / length }, (_, index) => items.slice(index * length, (index + 1) * length));
}

function ruledGrid({ size, region }: Board, cells: readonly string[]): string {
  const widths = Array.from({ length: size }, (_, column) =>
    Math.max(...chunks(cells, size).map((row) => row[column].length)),
  );
  const rows = chunks(cells, size).map((row) => {
    const padded = row.map((cell, column) => cell.padEnd(widths[column]));
    return `| ${chunks(padded, region.columns)
      .map((group) => group.join(" "))
      .join(" | ")} |`;
  });
  const rule = rows[0].replace(/[^|]/g, "-").replaceAll("|", "+");
  return [rule, ...chunks(rows, region.rows).flatMap((band) => [...band, rule])].join("\n");
}

function squaresToLine(board: Board): string {
  const { values, marks, givens } = board;
  if (givens) return positionToLine(board, givens);
  return marks ? marksToLine(values.map((digit, square) => (digit ? bitOf(digit) : marks[square]))) : String(board);
}

export function textOf(board: Board, { to = "line" }: FormatOptions = {}): string {
  const fields = board.variant ? writeFields(board.variant) : [];
  if (to === "line") return [squaresToLine(board), ...fields].join("; ");
  const { values, size } = to === "sdk" || to === "csv" ? (board.givens ?? board) : board;
  const symbols = values.map(symbolOf);
  switch (to) {
    case "grid":
      return ruledGrid(board, symbols);
    case "sdk":
      return chunks(symbols, size)
        .map((row) => row.join(""))
        .join("\n");
    case "csv":
      return chunks(values, size)
        .map((row) => row.join(","))
        .join("\n");
    case "pencil-marks":
      return ruledGrid(
        board,
        symbols.map((symbol, square) => digitsOf(board.legalMask(square)).map(symbolOf).join("") || symbol),
      );
    default:
      throw new SudokuError("bad-option", `the format is one of ${FORMATS.join(", ")}, not ${nameValue(to)}.`);
  }
}
