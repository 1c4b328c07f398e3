// The lines around a board's regions and cages, whatever their shape.
import type { Board, Square } from "@puzzlestack/sudoku";
import { colours } from "../shared/colour.js";
import type { Room } from "../shared/screen.js";
import { cagesOf } from "./cages.js";

type Side = "top" | "left";

/** By the arms that meet: 1 up, 2 down, 4 left, 8 right. */
const JOINTS = { light: " ╵╷│╴┘┐┤╶└┌├─┴┬┼", heavy: " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋" };
/** Among cages a region's border is heavy, and broken where a cage passes through it. */
const STROKES = {
  none: { top: " ", left: " " },
  light: { top: "─", left: "│" },
  heavy: { top: "━", left: "┃" },
  broken: { top: "╍", left: "╏" },
};
type Stroke = keyof typeof STROKES;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** A board's borders. The row and column one past the last stand for the bottom and right of the frame. */
function bordersOf(board: Board): {
  strokeAt(side: Side, line: number, along: number): Stroke;
  linesOf(side: Side): number[];
} {
  const { size } = board;
  const cages = cagesOf(board);
  const isCaged = cages.drawn.length > 0;
  const strokeAt = (side: Side, line: number, along: number): Stroke => {
    if (along < 0 || along >= size) return "none";
    if (line === 0 || line === size) return isCaged ? "heavy" : "light";
    const [before, after] = [line - 1, line].map((at) =>
      side === "top" ? { row: at, column: along } : { row: along, column: at },
    );
    const isSameCage = cages.at(before) === cages.at(after);
    if (!board.bordersOf(after)[side]) return isSameCage ? "none" : "light";
    if (!isCaged) return "light";
    return isSameCage && cages.at(after) ? "broken" : "heavy";
  };
  const linesOf = (side: Side): number[] =>
    upTo(size + 1).filter((line) => upTo(size).some((along) => strokeAt(side, line, along) !== "none"));
  return { strokeAt, linesOf };
}

/** Boxes can be told without the lines across, but cages and a jigsaw's regions cannot. */
const needsRules = (board: Board): boolean => board.variant?.regions !== undefined || cagesOf(board).drawn.length > 0;

/** The least room for a frame. */
export function roomFor(board: Board): Room {
  const { linesOf } = bordersOf(board);
  const rows = board.size + (needsRules(board) ? linesOf("top").length - 1 : 1);
  return { columns: 3 * board.size + linesOf("left").length + 3, rows };
}

/** Numbers and frames cells of three characters. What matters least is left out unless it fits in `height`. */
export function frame(board: Board, cell: (square: Square) => string, height = Number.POSITIVE_INFINITY): string[] {
  const { size } = board;
  const [{ strokeAt, linesOf }, { labelAt }] = [bordersOf(board), cagesOf(board)];
  const [rules, bars] = [linesOf("top"), linesOf("left")];
  const across = (bar: (column: number) => string, write: (column: number) => string): string =>
    upTo(size + 1)
      .map((column) => (bars.includes(column) ? bar(column) : "") + (column < size ? write(column) : ""))
      .join("");
  const joint = (row: number, column: number): string => {
    const strokes = [
      ...[row - 1, row].map((along) => strokeAt("left", column, along)),
      ...[column - 1, column].map((along) => strokeAt("top", row, along)),
    ];
    const arms = (...kinds: Stroke[]): number =>
      strokes.reduce((all, stroke, arm) => all | (Number(kinds.includes(stroke)) << arm), 0);
    return arms("heavy", "broken") ? JOINTS.heavy[arms("heavy", "broken")] : JOINTS.light[arms("light")];
  };
  const rule = (row: number): string =>
    across(
      (column) => joint(row, column),
      (column) => {
        const sum = labelAt({ row, column });
        return (sum && colours.yellow(sum)) + STROKES[strokeAt("top", row, column)].top.repeat(3 - sum.length);
      },
    );
  const cells = (row: number): string =>
    across(
      (column) => STROKES[strokeAt("left", column, row)].left,
      (column) => cell({ row, column }),
    );
  const label = (line: number): string => String(line + 1).padStart(2);
  const numbers = across(
    () => " ",
    (column) => `${label(column)} `,
  );
  const isRuled = height > size + rules.length || needsRules(board);
  const lines = upTo(size + 1).flatMap((row) => [
    ...(isRuled && rules.includes(row) ? [`   ${rule(row)}`] : []),
    ...(row < size ? [`${colours.dim(label(row))} ${cells(row)}`] : []),
  ]);
  return lines.length < height ? [colours.dim(`   ${numbers}`), ...lines] : lines.slice(0, height);
}
