import { type Puzzle, toBoard } from "../formats/parse.js";
import { digitsOf, symbolOf } from "../model/digits.js";

/** Choices for a picture. */
export interface SvgOptions {
  /** A filled board whose digits are written, in a lighter hand, into the empty squares. */
  readonly solution?: Puzzle;
}

const SQUARE = 48;
const MARGIN = 2;

const text = (x: number, y: number, digit: number): string =>
  `<text x="${x}" y="${y}" dy=".35em">${symbolOf(digit)}</text>`;

/** Draws a puzzle, with its pencil marks if it has any. */
export function toSvg(puzzle: Puzzle, { solution }: SvgOptions = {}): string {
  const board = toBoard(puzzle);
  const { size, region, values } = board;
  const answers = solution === undefined ? undefined : toBoard(solution).values;
  const side = size * SQUARE;
  const rules = (rows: number, columns: number): string => {
    let path = "";
    for (let row = 0; row <= size; row += rows) path += `M0 ${row * SQUARE}h${side}`;
    for (let column = 0; column <= size; column += columns) path += `M${column * SQUARE} 0v${side}`;
    return path;
  };
  const layer = (style: string, draw: (square: number, left: number, top: number) => string): string =>
    `<g ${style}>${values.map((_, square) => draw(square, (square % size) * SQUARE, Math.floor(square / size) * SQUARE)).join("")}</g>`;
  const digits =
    (digitIn: (square: number) => number | undefined) =>
    (square: number, left: number, top: number): string => {
      const digit = digitIn(square);
      return digit ? text(left + SQUARE / 2, top + SQUARE / 2, digit) : "";
    };
  const [across, down] = [(SQUARE - 6) / region.columns, (SQUARE - 6) / region.rows];
  const marks = (square: number, left: number, top: number): string =>
    digitsOf(board.marks && !answers ? board.legalMask(square) : 0)
      .map((digit) =>
        text(
          left + 3 + (((digit - 1) % region.columns) + 0.5) * across,
          top + 3 + (Math.floor((digit - 1) / region.columns) + 0.5) * down,
          digit,
        ),
      )
      .join("");
  const whole = side + 2 * MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-MARGIN} ${-MARGIN} ${whole} ${whole}" width="${whole}" height="${whole}" role="img" aria-label="Sudoku" font-family="sans-serif" text-anchor="middle">`,
    `<rect width="${side}" height="${side}" fill="#fff"/>`,
    `<path d="${rules(1, 1)}" stroke="#999"/>`,
    `<path d="${rules(region.rows, region.columns)}" stroke="#000" stroke-width="3" stroke-linecap="square"/>`,
    layer(
      'font-size="28" font-weight="bold"',
      digits((square) => values[square]),
    ),
    layer(
      'font-size="28" fill="#35609c"',
      digits((square) => (values[square] ? 0 : answers?.[square])),
    ),
    layer(`font-size="${across - 2}" fill="#555"`, marks),
    "</svg>",
  ].join("\n");
}
