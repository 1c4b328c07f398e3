// Shortens a solution by solving stretches of it again, each as a puzzle of its own.
import { type Board, backwards, type Move, movingTile, slide, squareAt } from "../../model/board.js";
import { countMoves } from "../../model/metric.js";
import { toFrame } from "../frame.js";
import { widthFor, withoutReversals } from "./attempt.js";
import type { Beam } from "./beam.js";

/** The part of a board that some moves stir, with a square to spare all round, and its tiles numbered anew. */
function cropTo(board: Board, moves: string): Board {
  const path = [board.tiles.indexOf(0)];
  for (const move of moves) path.push(movingTile(board, path[path.length - 1], move as Move));
  const squares = path.map((index) => squareAt(board, index));
  const span = (places: number[], side: number): number[] => [
    Math.max(Math.min(...places) - 1, 0),
    Math.min(Math.max(...places) + 2, side),
  ];
  const [top, bottom] = span(
    squares.map(({ row }) => row),
    board.rows,
  );
  const [left, right] = span(
    squares.map(({ column }) => column),
    board.columns,
  );
  const [rows, columns] = [bottom - top, right - left];
  const blank = (squares[0].row - top) * columns + squares[0].column - left;
  return { rows, columns, tiles: [...Array(rows * columns).keys()].with(0, blank).with(blank, 0) };
}

/** Moves that do the same as `moves`, and are no more. */
function redo(beam: Beam, board: Board, moves: string, effort: number, isBackwards: boolean): string {
  const start = cropTo(board, moves);
  const end = slide(start, moves);
  const frame = isBackwards ? toFrame(end, start) : toFrame(start, end);
  const maxMoves = countMoves(moves, beam.metric) - 1;
  const found = beam.search(frame.board, { width: widthFor(beam, start, effort, maxMoves + 1), maxMoves });
  if (!found.isDone) return moves;
  return isBackwards ? backwards(frame.restore(found.moves)) : frame.restore(found.moves);
}

/** Goes once along a solution, in stretches of `length` letters that overlap by half, and shares the effort among them. */
export function polish(
  beam: Beam,
  start: Board,
  solution: string,
  length: number,
  effort: number,
  isBackwards: boolean,
): string {
  const share = effort / Math.max(1, (2 * solution.length) / length - 1);
  let [board, done, stretch, read] = [start, "", "", 0];
  while (read < solution.length && !beam.isStopped()) {
    const more = length - stretch.length;
    stretch = redo(beam, board, stretch + solution.slice(read, read + more), share, isBackwards);
    read += more;
    const half = stretch.slice(0, length / 2);
    [board, done, stretch] = [slide(board, half), done + half, stretch.slice(half.length)];
  }
  return withoutReversals(done + stretch + solution.slice(read));
}
