/*
 * A short solution for a board of any size. A beam search herds all tiles towards their homes, and on a small board
 * gets them there. Where it stalls, the farthest row or column is put in order a tile at a time and cut off.
 */

import { type Board, type Move, REVERSE, slide } from "../../model/board.js";
import { manhattan } from "../frame.js";
import { TINY_SQUARES } from "../method.js";
import { searchOptimally } from "../optimal/search.js";
import { ownTables } from "../tables/tables.js";
import { Beam } from "./beam.js";

const ERRAND_WIDTH = 32;
/** What is left after a cut is herded again if it is this small. A larger board gains little for the time. */
const HERDED_SQUARES = 100;
const PATIENCE = 60;

/** Puts the last row, or the last column if that is shorter, in order. Returns the moves and the board that is left. */
function peel(start: Board, beam: Beam): [string, Board] {
  const { rows, columns } = start;
  const isRow = rows >= columns;
  const line = [...start.tiles.keys()]
    .filter((square) => (isRow ? square >= (rows - 1) * columns : square % columns === columns - 1))
    .reverse();
  const locked = new Uint8Array(rows * columns);
  let [board, moves] = [start, ""];
  for (const [place, tile] of line.entries()) {
    // The last tile cannot get in without moving the one before it.
    const partner = place === line.length - 1 ? line[place - 1] : 0;
    for (
      let width = ERRAND_WIDTH;
      board.tiles[tile] !== tile || (partner && board.tiles[partner] !== partner);
      width *= 4
    ) {
      const found = beam.search(board, width, Number.POSITIVE_INFINITY, { tile, partner, locked });
      if (!found.isDone) continue;
      board = slide(board, found.moves);
      moves += found.moves;
    }
    if (place < line.length - 2) locked[tile] = 1;
  }
  const rest = board.tiles.filter((_, square) => !line.includes(square));
  if (isRow) return [moves, { rows: rows - 1, columns, tiles: rest }];
  return [moves, { rows, columns: columns - 1, tiles: rest.map((tile) => tile - Math.floor(tile / columns)) }];
}

function withoutReversals(moves: string): string {
  const kept: string[] = [];
  for (const move of moves) {
    if (kept.at(-1) === REVERSE[move as Move]) kept.pop();
    else kept.push(move);
  }
  return kept.join("");
}

/** `effort` is roughly the number of tiles that the first beam may copy. */
export function solveShort(start: Board, effort: number): { solution: string; nodes: number } {
  const beam = new Beam(effort > 1e8 ? 22 : 19);
  let [board, moves] = [start, ""];
  for (let round = 0; board.tiles.length > TINY_SQUARES; round++) {
    if (round === 0 || board.tiles.length <= HERDED_SQUARES) {
      const share = round === 0 ? effort : effort / 3;
      const width = Math.ceil(share / ((manhattan(board) + 40) * (board.tiles.length + 300)));
      const found = beam.search(board, width, PATIENCE);
      if (found.isDone) return { solution: withoutReversals(moves + found.moves), nodes: beam.nodes };
      board = slide(board, found.moves);
      moves += found.moves;
    }
    const [peeled, rest] = peel(board, beam);
    [board, moves] = [rest, moves + peeled];
  }
  const { found, nodes } = searchOptimally([board], ownTables(board, "starter"), {});
  return { solution: withoutReversals(moves + found?.solution), nodes: beam.nodes + nodes };
}
