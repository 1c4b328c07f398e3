/*
 * One solution for a board of any size. A beam search herds all tiles towards their homes, and on a small board gets
 * them there. Where it stalls, the farthest row or column is put in order a tile at a time and cut off.
 */
import { type Board, type Move, REVERSE, slide, squareAt } from "../../model/board.js";
import { goalBoard } from "../../model/goals.js";
import { type Framed, manhattan } from "../frame.js";
import { TINY_SQUARES } from "../method.js";
import { searchMulti } from "../multi/meet.js";
import { searchOptimally } from "../optimal/search.js";
import { ownTables } from "../tables/tables.js";
import { Beam, type Found } from "./beam.js";
import { peelByHand } from "./by-hand.js";
import { lastLine, withoutLastLine } from "./line.js";

/** Roughly the number of tiles that the first beam may copy. */
export const EFFORT = { least: 1.5625e6, quick: 2.5e7, full: 4e8, most: 2.56e10 };
/** A quick beam takes only a moment on a board this small. */
const MOMENT_SQUARES = 36;
/** What is left after a cut is herded again if it is this small. A larger board gains little for the time. */
const HERDED_SQUARES = 100;
const PATIENCE = 60;
// An errand's beam at the least effort. Each doubles when it fails.
const ERRAND_WIDTH = { single: 4, multi: 8 };
const ERRAND_WEIGHT = 3;
const ERRAND_PATIENCE = 20;
/** A larger board than this spreads the same effort over its many errands. */
const ERRAND_SQUARES = 400;
/** Keeps a search within about 500 MB. */
const MOST_WIDTH = 300_000;

/** The width that spends an effort on a search of about `depth` moves. */
export function widthFor(beam: Beam, board: Board, effort: number, depth: number): number {
  const width = Math.min(effort / (depth * (board.tiles.length + 300)), MOST_WIDTH);
  return Math.ceil(width * Math.min(1, 4 / beam.branching(board)));
}

function herd(beam: Beam, board: Framed, effort: number): Found {
  const depth = (manhattan(board) + 40) / (beam.metric === "multi" ? 2 : 1);
  return beam.search(board, { width: widthFor(beam, board, effort, depth), patience: PATIENCE });
}

/** Puts the last line in order. Returns the moves and the board that is left, which keeps the line if the beam is stopped. */
function peel(beam: Beam, start: Board, effort: number): [string, Board] {
  const line = lastLine(start).squares;
  const locked = new Uint8Array(start.tiles.length);
  // With more effort an errand can afford detours that tidy other tiles. Their pull grows with the board.
  const times = Math.max(effort / EFFORT.least, 1);
  const width = Math.ceil(ERRAND_WIDTH[beam.metric] * Math.sqrt(times));
  const weight = Math.ceil(ERRAND_WEIGHT * (start.rows + start.columns) * times ** -0.25);
  let [board, moves] = [start, ""];
  for (const [place, tile] of line.entries()) {
    // The last tile cannot get in without moving the one before it.
    const partner = place === line.length - 1 ? line[place - 1] : 0;
    for (let boost = 1; board.tiles[tile] !== tile || (partner && board.tiles[partner] !== partner); boost *= 2) {
      if (beam.isStopped()) return [moves, board];
      // A narrow beam that has lost its way would wander over the whole board.
      const errand = { tile, partner, locked, weight: weight * Math.min(boost, 16) };
      const found = beam.search(board, { width: width * boost, patience: ERRAND_PATIENCE * boost, errand });
      if (!found.isDone) continue;
      board = slide(board, found.moves);
      moves += found.moves;
    }
    if (place < line.length - 2) locked[tile] = 1;
  }
  return [moves, withoutLastLine(board)];
}

export function withoutReversals(moves: string): string {
  const kept: string[] = [];
  for (const move of moves) {
    if (kept.at(-1) === REVERSE[move as Move]) kept.pop();
    else kept.push(move);
  }
  return kept.join("");
}

function finishTiny(beam: Beam, board: Board): string {
  const { found, nodes } =
    beam.metric === "multi"
      ? searchMulti(board, [goalBoard(board, "blank-first")], {})
      : searchOptimally([board], ownTables(board, "starter"), {});
  beam.nodes += nodes;
  return found?.solution ?? "";
}

/** The solution that takes least time: a large board is ordered by hand, and the beam's stop is not heeded. */
export function finishAtOnce(beam: Beam, start: Framed): string {
  let [board, moves, onward] = [start, "", ""];
  if (board.tiles.length > MOMENT_SQUARES) [board, onward] = viaCorner(start);
  while (board.tiles.length > MOMENT_SQUARES) {
    const [peeled, rest] = peelByHand(board);
    [board, moves] = [rest, moves + peeled];
  }
  const unstopped = new Beam(beam.metric, () => false);
  moves += attempt(unstopped, board, EFFORT.quick);
  beam.nodes += unstopped.nodes;
  return withoutReversals(moves + onward);
}

/** If the beam is stopped, the rest is finished at once, so that an answer is never more than a moment away. */
export function attempt(beam: Beam, start: Framed, effort: number): string {
  const herded = herd(beam, start, effort);
  if (herded.isDone) return herded.moves;
  const [cornered, onward] = viaCorner({ ...start, ...slide(start, herded.moves) });
  let [board, moves] = [cornered, herded.moves];
  const end = (rest: string): string => withoutReversals(moves + rest + onward);
  while (board.tiles.length > TINY_SQUARES) {
    const [peeled, rest] = peel(beam, board, effort * Math.min(1, ERRAND_SQUARES / start.tiles.length));
    [board, moves] = [rest, moves + peeled];
    if (beam.isStopped()) return end(finishAtOnce(beam, board));
    if (board.tiles.length > HERDED_SQUARES || board.tiles.length <= TINY_SQUARES) continue;
    const found = herd(beam, board, effort / 3);
    if (found.isDone) return end(found.moves);
    [board, moves] = [slide(board, found.moves), moves + found.moves];
  }
  return end(finishTiny(beam, board));
}

/**
 * Lines are cut off towards the top left corner, so the blank must end there. Gives the board as seen by the goal whose
 * blank has been walked to that corner, and the moves that lead on from that goal.
 */
function viaCorner({ blankHome = 0, ...board }: Framed): [Board, string] {
  const { row, column } = squareAt(board, blankHome);
  const goal = { ...board, tiles: [...board.tiles.keys()].with(0, blankHome).with(blankHome, 0) };
  const homes: number[] = [];
  for (const [square, tile] of slide(goal, "D".repeat(row) + "R".repeat(column)).tiles.entries()) homes[tile] = square;
  return [{ ...board, tiles: board.tiles.map((tile) => homes[tile]) }, "L".repeat(column) + "U".repeat(row)];
}
