// Boards as programs hold them: arrays, and objects that were cloned or went through JSON.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { type Board, checkBoard } from "../model/board.js";
import { FifteenError } from "../model/error.js";

const isList = (value: unknown): value is ArrayLike<number> => Array.isArray(value) || ArrayBuffer.isView(value);

function readRows(rows: readonly unknown[]): Board {
  if (rows.length === 0) throw new FifteenError("bad-tiles", "the array has no rows.");
  const tiles = rows.flatMap((row, index) => {
    if (!isList(row))
      throw new FifteenError("bad-tiles", `row ${index + 1} must be an array of tiles, not ${nameValue(row)}.`);
    const { length } = rows[0] as ArrayLike<number>;
    if (row.length !== length)
      throw new FifteenError("bad-tiles", `row ${index + 1} has ${row.length} squares, but the first has ${length}.`);
    return Array.from(row, (tile) => tile ?? 0);
  });
  return checkBoard({ rows: rows.length, columns: tiles.length / rows.length, tiles });
}

export function readData(data: unknown): Board {
  if (Array.isArray(data)) return readRows(data);
  const board = data as Board | undefined;
  if (!isList(board?.tiles)) {
    throw new FifteenError("bad-tiles", `expected a board, its text or an array of rows, not ${nameValue(data)}.`);
  }
  return checkBoard(Array.isArray(board.tiles) ? board : { ...board, tiles: Array.from(board.tiles) });
}
