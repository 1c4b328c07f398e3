import type { Board } from "../model/board.js";
import { digitsOf, symbolOf } from "../model/digits.js";
import { SudokuError } from "../model/error.js";
import { hasSettersWord } from "../model/setter.js";
import { hasRules, keepsBoxes } from "../model/variant.js";
import { writeFields } from "./fields.js";
import { lineOf } from "./native.js";

/** The text formats that can be written. */
export const FORMATS = ["line", "grid", "sdk", "csv", "pencil-marks"] as const;

/** Choices for writing a puzzle. */
export interface FormatOptions {
  /** "line" unless given. Only "line" and "pencil-marks" keep a board's marks. Of a game in progress, "line" keeps all, and "sdk" and "csv" the givens. "f-puzzles" and "sudokupad" give a link to the givens, with the solution if there is just one. */
  readonly to?: (typeof FORMATS)[number] | "f-puzzles" | "sudokupad";
}

function chunks<T>(items: readonly T[], length: number): T[][] {
  return Array.from({ length: items.length / length }, (_, index) => items.slice(index * length, (index + 1) * length));
}

function ruledGrid({ size, region, variant }: Board, cells: readonly string[]): string {
  const widths = Array.from({ length: size }, (_, column) =>
    Math.max(...chunks(cells, size).map((row) => row[column].length)),
  );
  const padded = chunks(cells, size).map((row) => row.map((cell, column) => cell.padEnd(widths[column])));
  // A jigsaw has no boxes to rule. With spaces, an A before nine squares would be read as the row's label.
  if (!keepsBoxes(variant)) return padded.map((row) => row.join(row.length === 10 ? "," : " ")).join("\n");
  const rows = padded.map(
    (row) =>
      `| ${chunks(row, region.columns)
        .map((group) => group.join(" "))
        .join(" | ")} |`,
  );
  const rule = rows[0].replace(/[^|]/g, "-").replaceAll("|", "+");
  return [rule, ...chunks(rows, region.rows).flatMap((band) => [...band, rule])].join("\n");
}

export function textOf(board: Board, to: (typeof FORMATS)[number]): string {
  if (to === "line") return lineOf(board);
  const fields = board.variant ? writeFields(board.variant) : [];
  const holdsFields = to !== "sdk" && to !== "csv";
  if (!board.variant?.fog && !hasRules(board.variant) && !(holdsFields && hasSettersWord(board.variant)))
    return squaresOf(board, to);
  if (!holdsFields)
    throw new SudokuError(
      "bad-option",
      `${to} cannot hold this puzzle's rules. Write it as line, grid, f-puzzles or sudokupad.`,
    );
  const heading = fields.splice(0, fields.filter((field) => /^(title|author):/.test(field)).length);
  const map = new RegExp(`[A-P]{${board.size}}`, "g");
  const below = fields.map((field) =>
    field.startsWith("regions") ? ["regions:", ...(field.match(map) ?? [])].join("\n") : field,
  );
  return [...heading, squaresOf(board, to), ...below].join("\n");
}

function squaresOf(board: Board, to: Exclude<(typeof FORMATS)[number], "line">): string {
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
  }
}
