import type { Drawing, Role, Shape } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import { symbolOf } from "../model/digits.js";
import { type Square, squareAt } from "../model/grid.js";

// Lengths are in squares.
const MARGIN = 1 / 24;
const DIGIT_SIZE = 7 / 12;
const NOTE_INSET = 1 / 16;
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
  const [across, down] = [columns, rows].map((count) => (1 - 2 * NOTE_INSET) / count);
  return board.legalMoves(square).map((digit) => ({
    kind: "text",
    role: "note",
    x: square.column + NOTE_INSET + (((digit - 1) % columns) + 0.5) * across,
    y: square.row + NOTE_INSET + (Math.floor((digit - 1) / columns) + 0.5) * down,
    size: across - NOTE_GAP,
    text: symbolOf(digit),
  }));
}

/** Empty squares show the digits of `answers`, or else any pencil marks. */
export function drawBoard(board: Board, answers?: Board): Drawing {
  const { size, values, marks, givens = board } = board;
  const digits = values.flatMap((digit, index) => {
    const square = squareAt(board.grid, index);
    if (digit) return digitShape(givens.values[index] ? "given" : "answer", square, digit);
    if (answers) return answers.values[index] ? digitShape("answer", square, answers.values[index]) : [];
    return marks ? noteShapes(board, square) : [];
  });
  const shapes: Shape[] = [
    { kind: "path", role: "paper", d: edges(size, () => false) },
    { kind: "path", role: "square-edge", d: edges(size, () => true) },
    { kind: "path", role: "region-edge", d: edges(size, (square, side) => board.bordersOf(square)[side]) },
    ...digits,
  ];
  const side = size + 2 * MARGIN;
  return { title: "Sudoku", left: -MARGIN, top: -MARGIN, width: side, height: side, shapes };
}
