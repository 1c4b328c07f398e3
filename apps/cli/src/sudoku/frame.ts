// The lines around a board's regions, whatever their shape.
import type { Board, Square } from "@puzzlestack/sudoku";
import { colours } from "../shared/colour.js";

type Side = "top" | "left";

/** By the arms that meet: 1 up, 2 down, 4 left, 8 right. */
const JOINTS = " ╵╷│╴┘┐┤╶└┌├─┴┬┼";

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** The row and column one past the last stand for the bottom and right of the frame. */
function hasBorder(board: Board, side: Side, line: number, along: number): boolean {
  if (along < 0 || along >= board.size) return false;
  if (line === board.size) return true;
  return board.bordersOf(side === "top" ? { row: line, column: along } : { row: along, column: line })[side];
}

/** The rows or columns that have a border somewhere before them, and so need room for one. */
export const borderLines = (board: Board, side: Side): number[] =>
  upTo(board.size + 1).filter((line) => upTo(board.size).some((along) => hasBorder(board, side, line, along)));

/** Numbers and frames cells of three characters. The lines across are left out unless they fit in `height`. */
export function frame(board: Board, cell: (square: Square) => string, height: number): string[] {
  const { size } = board;
  const [rules, bars] = [borderLines(board, "top"), borderLines(board, "left")];
  const across = (bar: (column: number) => string, write: (column: number) => string): string =>
    upTo(size + 1)
      .map((column) => (bars.includes(column) ? bar(column) : "") + (column < size ? write(column) : ""))
      .join("");
  const joint = (row: number, column: number): string => {
    const upright = [row - 1, row].map((along) => hasBorder(board, "left", column, along));
    const level = [column - 1, column].map((along) => hasBorder(board, "top", row, along));
    return JOINTS[[...upright, ...level].reduce((arms, has, arm) => arms | (Number(has) << arm), 0)];
  };
  const rule = (row: number): string =>
    across(
      (column) => joint(row, column),
      (column) => (hasBorder(board, "top", row, column) ? "───" : "   "),
    );
  const cells = (row: number): string =>
    across(
      (column) => (hasBorder(board, "left", column, row) ? "│" : " "),
      (column) => cell({ row, column }),
    );
  const label = (line: number): string => String(line + 1).padStart(2);
  const numbers = across(
    () => " ",
    (column) => `${label(column)} `,
  );
  const isRuled = height >= size + rules.length + 1;
  const lines = upTo(size + 1).flatMap((row) => [
    ...(isRuled && rules.includes(row) ? [`   ${rule(row)}`] : []),
    ...(row < size ? [`${colours.dim(label(row))} ${cells(row)}`] : []),
  ]);
  return [colours.dim(`   ${numbers}`), ...lines];
}
