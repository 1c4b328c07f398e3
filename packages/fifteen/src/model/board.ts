import { nameValue } from "@puzzlestack/stack/puzzle";
import { FifteenError } from "./error.js";

/** A square, counted from 0 at the top left. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

/** A board's measures. */
export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** A board is plain data, so it can be sent to a worker. Nothing in this package changes one. */
export interface Board extends Size {
  /** The tiles row by row, with 0 for the blank. */
  readonly tiles: readonly number[];
}

/** A board, its text, or an array of its rows with 0 or `null` for the blank. */
export type BoardInput = Board | string | readonly ArrayLike<number | null>[];

/** The way that a tile slides into the blank: up, down, left or right. */
export type Move = "U" | "D" | "L" | "R";

/** The longest side of a board (the shortest is 2), the most squares for the fewest moves, and the longest line of text. */
export const LIMITS = { side: 50, optimalSquares: 16, line: 100_000 } as const;

export const MOVES: readonly Move[] = ["U", "D", "L", "R"];
export const WAY_NAMES: Readonly<Record<Move, string>> = { U: "up", D: "down", L: "left", R: "right" };
export const REVERSE: Readonly<Record<Move, Move>> = { U: "D", D: "U", L: "R", R: "L" };

export function checkSize({ rows, columns }: Size): void {
  if ([rows, columns].every((side) => Number.isInteger(side) && side >= 2 && side <= LIMITS.side)) return;
  const code = [rows, columns].some((side) => typeof side === "number" && side > LIMITS.side)
    ? "too-large"
    : "bad-option";
  throw new FifteenError(
    code,
    `a board has from 2 to ${LIMITS.side} rows and columns, not ${nameValue(rows)}x${nameValue(columns)}.`,
  );
}

export function checkBoard(board: Board): Board {
  checkSize(board);
  const count = board.rows * board.columns;
  const inRange = board.tiles.filter((tile) => Number.isInteger(tile) && tile >= 0 && tile < count);
  if (board.tiles.length !== count || new Set(inRange).size !== count) {
    throw new FifteenError("bad-tiles", `a ${board.rows}x${board.columns} board holds each of 0 to ${count - 1} once.`);
  }
  return board;
}

export const squareAt = ({ columns }: Size, index: number): Square => ({
  row: Math.floor(index / columns),
  column: index % columns,
});

/** The square of each tile, by its number. The blank's comes first. */
export function tileSquares(board: Board): Square[] {
  const squares = new Array<Square>(board.tiles.length);
  for (const [index, tile] of board.tiles.entries()) squares[tile] = squareAt(board, index);
  return squares;
}

/** The index of the tile that `move` slides into the blank, or -1 when the edge is there. */
export function movingTile({ rows, columns }: Size, blank: number, move: Move): number {
  if (move === "U") return blank + columns < rows * columns ? blank + columns : -1;
  if (move === "D") return blank >= columns ? blank - columns : -1;
  if (move === "L") return blank % columns < columns - 1 ? blank + 1 : -1;
  return blank % columns > 0 ? blank - 1 : -1;
}

export function slide(board: Board, moves: Iterable<string>): Board {
  const tiles = [...board.tiles];
  let blank = tiles.indexOf(0);
  let made = 0;
  for (const move of moves) {
    const from = MOVES.includes(move as Move) ? movingTile(board, blank, move as Move) : -1;
    if (from < 0) throw new FifteenError("bad-option", `move ${made + 1}, ${nameValue(move)}, cannot be made.`);
    tiles[blank] = tiles[from];
    tiles[from] = 0;
    blank = from;
    made++;
  }
  return { rows: board.rows, columns: board.columns, tiles };
}

/** The moves that undo these. */
export const backwards = (moves: string): string =>
  Array.from(moves, (move) => REVERSE[move as Move])
    .reverse()
    .join("");
