/*
 * A short solution for a board of any size. A beam search herds all tiles towards their homes, and on a small board
 * gets them there. Where it stalls, the farthest row or column is put in order a tile at a time and cut off.
 * If it is stopped, the rest is done by hand, so that an answer is never more than a moment away.
 */

import { type Board, type Move, REVERSE, slide } from "../../model/board.js";
import { manhattan } from "../frame.js";
import { TINY_SQUARES } from "../method.js";
import { searchOptimally } from "../optimal/search.js";
import { ownTables } from "../tables/tables.js";
import { Beam } from "./beam.js";
import { peelByHand } from "./by-hand.js";
import { viaCorner } from "./corner.js";
import { lastLine, withoutLastLine } from "./line.js";

/** Roughly the number of tiles that the first beam may copy. */
export const EFFORT = { quick: 2.5e7, full: 4e8 };
/** A quick beam takes only a moment on a board this small. */
const MOMENT_SQUARES = 36;
const ERRAND_WIDTH = 32;
/** What is left after a cut is herded again if it is this small. A larger board gains little for the time. */
const HERDED_SQUARES = 100;
const PATIENCE = 60;

interface Short {
  readonly solution: string;
  readonly nodes: number;
}

/** Puts the last line in order. Returns the moves and the board that is left, which keeps the line if the beam is stopped. */
function peel(start: Board, beam: Beam): [string, Board] {
  const line = lastLine(start).squares;
  const locked = new Uint8Array(start.tiles.length);
  let [board, moves] = [start, ""];
  for (const [place, tile] of line.entries()) {
    // The last tile cannot get in without moving the one before it.
    const partner = place === line.length - 1 ? line[place - 1] : 0;
    for (
      let width = ERRAND_WIDTH;
      board.tiles[tile] !== tile || (partner && board.tiles[partner] !== partner);
      width *= 4
    ) {
      if (beam.isStopped()) return [moves, board];
      const found = beam.search(board, width, Number.POSITIVE_INFINITY, { tile, partner, locked });
      if (!found.isDone) continue;
      board = slide(board, found.moves);
      moves += found.moves;
    }
    if (place < line.length - 2) locked[tile] = 1;
  }
  return [moves, withoutLastLine(board)];
}

function withoutReversals(moves: string): string {
  const kept: string[] = [];
  for (const move of moves) {
    if (kept.at(-1) === REVERSE[move as Move]) kept.pop();
    else kept.push(move);
  }
  return kept.join("");
}

/** The solution that takes least time, for a board that the moves `made` have led to. */
function finishAtOnce(start: Board, made: string): Short {
  let [board, moves] = [start, made];
  while (board.tiles.length > MOMENT_SQUARES) {
    const [peeled, rest] = peelByHand(board);
    [board, moves] = [rest, moves + peeled];
  }
  const { solution, nodes } = solveToCorner(board, EFFORT.quick);
  return { solution: withoutReversals(moves + solution), nodes };
}

function solveToCorner(start: Board, effort: number, shouldStop?: () => boolean): Short {
  let isStopped = false;
  const beam = new Beam(effort > 1e8 ? 22 : 19, () => {
    isStopped ||= !!shouldStop?.();
    return isStopped;
  });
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
    if (isStopped) {
      // A beam that was cut short may have done more harm than good.
      const ends = [finishAtOnce(board, moves), ...(moves ? [finishAtOnce(start, "")] : [])];
      const [{ solution }] = ends.toSorted((a, b) => a.solution.length - b.solution.length);
      return { solution, nodes: ends.reduce((sum, { nodes }) => sum + nodes, beam.nodes) };
    }
  }
  const { found, nodes } = searchOptimally([board], ownTables(board, "starter"), {});
  return { solution: withoutReversals(moves + found?.solution), nodes: beam.nodes + nodes };
}

export function solveShort(start: Board, effort: number, shouldStop?: () => boolean, blankHome = 0): Short {
  const [board, onward] = viaCorner(start, blankHome);
  const { solution, nodes } = solveToCorner(board, effort, shouldStop);
  return { solution: withoutReversals(solution + onward), nodes };
}
