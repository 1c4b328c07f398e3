// A game at one moment, and what a legal move makes of it.
import type { Board } from "./board.js";
import { bitOf } from "./digits.js";
import { type Candidate, indexOf } from "./grid.js";
import type { Act } from "./move.js";
import type { Notes } from "./notes.js";

/** A player's corner marks and colours, each a mask for every square. They mean what the player likes, so no hint reads them. */
interface Markings {
  readonly corner: readonly number[];
  readonly colour: readonly number[];
}

/** Adds a digit or colour to a square or takes it away. 0 clears the square. */
function toggleMarking(markings: Markings, layer: keyof Markings, index: number, digit: number): Markings {
  const mask = digit && markings[layer][index] ^ bitOf(digit);
  return mask === markings[layer][index] ? markings : { ...markings, [layer]: markings[layer].with(index, mask) };
}

export interface State {
  readonly board: Board;
  readonly notes: Notes;
  readonly markings: Markings;
  readonly moveCount: number;
}

const entered = ({ board, notes, markings, moveCount }: State, placed: Candidate, isTidy: boolean): State => ({
  markings,
  board: board.with(placed, placed.digit),
  notes: notes.hiding(placed, isTidy ? placed.digit : 0),
  moveCount: moveCount + (placed.digit ? 1 : 0),
});

export const differ = (one: State, other: State): boolean =>
  one.board !== other.board || one.markings !== other.markings || !one.notes.equals(other.notes);

export function stateAfter(state: State, puzzle: Board, move: Act): State {
  const { board, notes, markings } = state;
  switch (move.kind) {
    case "enter":
      if (board.at(move) !== move.digit) return entered(state, move, move.tidy === true);
      return move.digit ? state : { ...state, notes: notes.cleared(move) };
    case "note":
      return { ...state, notes: notes.toggled(move, board) };
    case "corner":
    case "colour":
      return { ...state, markings: toggleMarking(markings, move.kind, indexOf(board.grid, move), move.digit) };
    case "fill-notes":
      return { ...state, notes: notes.filled(puzzle, board) };
    case "step": {
      const { placements, eliminations } = move;
      // A step that places a digit has spent its eliminations, and need not start notes for them.
      let left = placements.length > 0 ? notes : notes.filled(puzzle, board, eliminations);
      for (const gone of eliminations) left = left.without(gone);
      return placements.reduce((state, placed) => entered(state, placed, true), { ...state, notes: left });
    }
  }
}
