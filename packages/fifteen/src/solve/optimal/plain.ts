// The kernel's plain twin, which generates the same positions. It serves where there is no WebAssembly.
import { MOVES, movingTile } from "../../model/board.js";
import { FIRST_TRANSITION } from "../tables/automaton.js";
import { bitAt, placementAfter } from "../tables/distances.js";
import type { Tables } from "../tables/tables.js";
import type { Positions, Root, View } from "./root.js";

interface Position {
  readonly moves: string;
  readonly blank: number;
  /** The automaton's. */
  readonly entry: number;
  readonly views: readonly View[];
}

/** The view after a tile slides, unless its estimate is then above `movesLeft`. */
function slide(
  { partition, words }: Tables,
  view: View,
  from: number,
  to: number,
  movesLeft: number,
): View | undefined {
  const { squares, owners, placements, distances } = view;
  const owner = owners[from];
  const pattern = partition.patterns[owner];
  const placement = placementAfter(partition, pattern, placements[owner], squares[from], squares[to]);
  const bit = bitAt(pattern, words, placement, squares[from]);
  const change = bit === (((distances[owner] - 1) >> 1) & 1) ? -1 : 1;
  if (view.estimate + change > movesLeft) return undefined;
  return {
    squares,
    owners: owners.with(to, owner),
    placements: placements.with(owner, placement),
    distances: distances.with(owner, distances[owner] + change),
    estimate: view.estimate + change,
  };
}

export function plainPositions({ tables, blank, views }: Root, bound: number): Positions {
  const stack: Position[] = [{ moves: "", blank, entry: tables.automaton[blank], views }];
  return {
    expand(first, top) {
      let generated = 0;
      stack.length = top;
      for (const parent of stack.splice(first)) {
        for (let move = MOVES.length - 1; move >= 0; move--) {
          if ((parent.entry & (1 << move)) === 0) continue;
          generated++;
          const from = movingTile(tables.partition.size, parent.blank, MOVES[move]);
          const moves = parent.moves + MOVES[move];
          const next = parent.views.map((view) => slide(tables, view, from, parent.blank, bound - moves.length));
          if (!next.every((view) => view !== undefined)) continue;
          const entry = tables.automaton[FIRST_TRANSITION + (parent.entry >> 4) * 4 + move];
          stack.push({ moves, blank: from, entry, views: next });
        }
      }
      return { generated, top: stack.length };
    },
    depthOf: (index) => stack[index].moves.length,
    spell: (index) => stack[index].moves,
    release() {},
  };
}
