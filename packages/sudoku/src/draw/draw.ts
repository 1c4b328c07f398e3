import { type Drawing, type Role, type Shape, STYLES } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import { symbolOf } from "../model/digits.js";
import { type Square, squareAt } from "../model/grid.js";
import type { Wording } from "../model/rules/rule.js";
import { captioned } from "./caption.js";
import { drawMarks } from "./marks.js";

// Lengths are in squares.
const DIGIT_SIZE = 7 / 12;
const NOTE_INSET = 1 / 16;
/** Among cages, notes keep within the outline and below the sum. */
const CAGED_NOTE_INSET = { side: 0.14, top: 0.3 };
const NOTE_GAP = 1 / 24;

/** The frame, and the inner edges that `isDrawn` picks, with those that meet end to end as one stroke. */
function edges(size: number, isDrawn: (square: Square, side: "top" | "left") => boolean): string {
  let path = `M0 0h${size}v${size}H0z`;
  for (const side of ["top", "left"] as const) {
    for (let line = 1; line < size; line++) {
      for (let start = 0, at = 0; at <= size; at++) {
        const square = side === "top" ? { row: line, column: at } : { row: at, column: line };
        if (at < size && isDrawn(square, side)) continue;
        if (at > start) path += side === "top" ? `M${start} ${line}H${at}` : `M${line} ${start}V${at}`;
        start = at + 1;
      }
    }
  }
  return path;
}

function digitShape(role: Role, { row, column }: Square, digit: number): Shape {
  return { kind: "text", role, x: column + 0.5, y: row + 0.5, size: DIGIT_SIZE, text: symbolOf(digit) };
}

function noteShapes(board: Board, square: Square): Shape[] {
  const { rows, columns } = board.region;
  const isCaged = board.variant?.clues.some(({ kind }) => kind === "cage");
  const { side, top } = isCaged ? CAGED_NOTE_INSET : { side: NOTE_INSET, top: NOTE_INSET };
  const [across, down] = [(1 - 2 * side) / columns, (1 - (side + top)) / rows];
  return board.legalMoves(square).map((digit) => ({
    kind: "text",
    role: "note",
    x: square.column + side + (((digit - 1) % columns) + 0.5) * across,
    y: square.row + top + (Math.floor((digit - 1) / columns) + 0.5) * down,
    size: Math.min(across - NOTE_GAP, down),
    text: symbolOf(digit),
  }));
}

/** Empty squares show the digits of `answers`, or else any pencil marks. */
export function drawBoard(board: Board, answers?: Board, wording?: Wording): Drawing {
  const { size, values, marks, givens = board } = board;
  const digits = values.flatMap((digit, index) => {
    const square = squareAt(board.grid, index);
    if (digit) return digitShape(givens.values[index] ? "given" : "answer", square, digit);
    if (answers) return answers.values[index] ? digitShape("answer", square, answers.values[index]) : [];
    return marks ? noteShapes(board, square) : [];
  });
  const rules = drawMarks(board);
  const isUnder = ({ role }: Shape): boolean => STYLES[role].isUnderGrid === true;
  const shapes: Shape[] = [
    { kind: "path", role: "paper", d: edges(size, () => false) },
    ...rules.shapes.filter(isUnder),
    { kind: "path", role: "square-edge", d: edges(size, () => true) },
    { kind: "path", role: "region-edge", d: edges(size, (square, side) => board.bordersOf(square)[side]) },
    ...rules.shapes.filter((shape) => !isUnder(shape)),
    ...digits,
  ];
  return captioned({ ...rules, title: "Sudoku", shapes }, board.variant, wording);
}
