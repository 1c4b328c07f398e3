/*
 * Solvers know no goals. They see a board in a frame, where each tile's number is the index of its home and 0 is the
 * blank, whose home is `blankHome`. When that is not 0, the tile whose home is square 0 is numbered `blankHome`.
 *
 * The board is flipped until `blankHome` is in the top left quarter and, on a square, not below the diagonal. So a
 * corner is always 0, and a 4x4 has only 0, 1 and 5.
 */
import { type Board, type Move, REVERSE, type Size, squareAt } from "../model/board.js";
import { type Goal, type GoalChoice, goalBoard, homesOf } from "../model/goals.js";

export interface Framed extends Board {
  /** 0 unless given. */
  readonly blankHome?: number;
}

export interface Frame {
  readonly board: Framed;
  /** Turns moves in the frame into those of the real board. */
  restore(solution: string): string;
}

const TRANSPOSED: Readonly<Record<Move, Move>> = { U: "L", L: "U", D: "R", R: "D" };

export function toFrame(board: Board, goal: Goal): Frame {
  const { rows, columns } = board;
  const homes = homesOf(goalBoard(board, goal));
  const { row, column } = squareAt(board, homes[0]);
  const [fromBottom, fromRight] = [rows - 1 - row, columns - 1 - column];
  const [flipsRows, flipsColumns] = [fromBottom < row, fromRight < column];
  const transposes = rows === columns && Math.min(row, fromBottom) > Math.min(column, fromRight);
  const place = (index: number): number => {
    const at = squareAt(board, index);
    const down = flipsRows ? rows - 1 - at.row : at.row;
    const across = flipsColumns ? columns - 1 - at.column : at.column;
    return transposes ? across * columns + down : down * columns + across;
  };
  const blankHome = place(homes[0]);
  const tiles = [...board.tiles];
  board.tiles.forEach((tile, index) => {
    tiles[place(index)] = tile && (place(homes[tile]) || blankHome);
  });
  const restoreMove = (framed: string): Move => {
    const move = transposes ? TRANSPOSED[framed as Move] : (framed as Move);
    return (move === "U" || move === "D" ? flipsRows : flipsColumns) ? REVERSE[move] : move;
  };
  return { board: { rows, columns, tiles, blankHome }, restore: (moves) => Array.from(moves, restoreMove).join("") };
}

/** A size as the solvers see it for a goal, which is all that tables depend on. */
export const frameSize = (size: Size, choice: GoalChoice = "either"): Omit<Framed, "tiles"> => ({
  rows: size.rows,
  columns: size.columns,
  blankHome: typeof choice === "string" ? 0 : toFrame(choice, choice).board.blankHome,
});

/** The index at which a tile belongs, in a frame. Not for the blank. */
export const homeOf = (tile: number, blankHome = 0): number => (tile === blankHome ? 0 : tile);

export const stepsApart = (a: number, b: number, columns: number): number =>
  Math.abs(((a / columns) | 0) - ((b / columns) | 0)) + Math.abs((a % columns) - (b % columns));

/** The Manhattan distance: the moves needed if tiles could pass through each other. */
export const manhattan = ({ tiles, columns, blankHome }: Framed): number =>
  tiles.reduce((sum, tile, at) => (tile === 0 ? sum : sum + stepsApart(homeOf(tile, blankHome), at, columns)), 0);
