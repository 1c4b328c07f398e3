/*
 * Many sequences of moves lead to the same position. Taylor and Korf's automaton lets only the first of them through:
 * the shortest, and among those the first in the order of MOVES. Some shortest solution is always made of such alone.
 *
 * An entry is a state times 16, plus a bit for each move allowed from it. The first 16 entries are the states at the
 * start, by the blank's square; the entry after a move is at `16 + state * 4 + move`.
 */
import { MOVES, movingTile, type Size } from "../../model/board.js";
import { indexOfOrder } from "./ranks.js";

export const FIRST_TRANSITION = 16;

/** A sequence that is let through, from one starting square. */
interface Sequence {
  readonly start: number;
  readonly blank: number;
  readonly parent?: Sequence;
  /** The same without its first move. */
  readonly tail?: Sequence;
  readonly children: (Sequence | undefined)[];
  tiles: readonly number[];
  /** Only sequences that begin one that is forbidden need to be remembered. */
  state?: number;
}

/** Builds the automaton that knows all duplicates up to `depth` moves long. */
export function buildAutomaton(size: Size, depth: number): Int32Array {
  const squares = Array.from({ length: size.rows * size.columns }, (_, square) => square);
  const roots: Sequence[] = squares.map((start) => ({
    start,
    blank: start,
    children: [],
    tiles: squares,
    state: start,
  }));
  const states = [...roots];
  const seen = squares.map(() => new Set([0]));
  let layer = roots;
  for (let length = 0; length < depth; length++) {
    const longer: Sequence[] = [];
    for (const parent of layer) {
      for (let move = 0; move < MOVES.length; move++) {
        const blank = movingTile(size, parent.blank, MOVES[move]);
        const tail = parent.tail ? parent.tail.children[move] : roots[blank];
        if (!tail) continue;
        const tiles = parent.tiles.slice();
        tiles[parent.blank] = tiles[blank];
        tiles[blank] = parent.start;
        const known = seen[parent.start];
        if (known.size < known.add(indexOfOrder(tiles)).size) {
          parent.children[move] = { start: parent.start, blank, parent, tail, children: [], tiles, state: undefined };
          longer.push(parent.children[move] as Sequence);
        } else {
          for (let at: Sequence | undefined = parent; at && at.state === undefined; at = at.parent)
            at.state = states.push(at) - 1;
        }
      }
      parent.tiles = squares;
    }
    layer = longer;
  }

  const entryOf = (sequence: Sequence): number => {
    let known = sequence;
    while (known.state === undefined) known = known.tail as Sequence;
    return known.children.reduce((entry, child, move) => (child ? entry | (1 << move) : entry), known.state * 16);
  };
  const entries = new Int32Array(FIRST_TRANSITION + states.length * 4);
  entries.set(roots.map(entryOf));
  for (const [state, { children }] of states.entries()) {
    for (const [move, child] of children.entries())
      if (child) entries[FIRST_TRANSITION + state * 4 + move] = entryOf(child);
  }
  return entries;
}
