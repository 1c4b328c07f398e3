import type { Board } from "../../model/board.js";
import { homeOf } from "../frame.js";
import { distanceOf, placementAt } from "../tables/distances.js";
import type { Tables } from "../tables/tables.js";

/** The board as it is, or mirrored about the diagonal. Both are as far from the goal, so the larger estimate counts. */
export interface View {
  /** Where the view sees each square. */
  readonly squares: readonly number[];
  /** For each square, the pattern that its tile is in. */
  readonly owners: readonly number[];
  /** For each pattern, where its tiles are, and the moves that they need. */
  readonly placements: readonly number[];
  readonly distances: readonly number[];
  readonly estimate: number;
}

/** A board made ready for searching. */
export interface Root {
  readonly tables: Tables;
  readonly blank: number;
  readonly views: readonly View[];
  /** No solution is shorter. */
  readonly estimate: number;
}

/** The positions of one round of IDA*, by their index on the stack. The root is at 0. */
export interface Positions {
  /** Replaces the positions from `first` to before `top` with their children within the bound, the first move's on top. */
  expand(first: number, top: number): { readonly generated: number; readonly top: number };
  depthOf(index: number): number;
  /** The moves that lead to a position. */
  spell(index: number): string;
  /** Ends the round. */
  release(): void;
}

export function prepare({ rows, columns, tiles }: Board, tables: Tables): Root {
  const { partition, words } = tables;
  const homes = tiles.map((tile) => (tile === 0 ? partition.blankHome : homeOf(tile, partition.blankHome)));
  const blank = tiles.indexOf(0);
  const flip = (square: number): number => (square % columns) * columns + Math.floor(square / columns);
  const viewBy = (squares: number[]): View => {
    const seen = squares.map((square) => squares[homes[square]]);
    const owners = homes.map((home) =>
      Math.max(
        0,
        partition.patterns.findIndex((pattern) => pattern.tiles.includes(squares[home])),
      ),
    );
    const placements = partition.patterns.map((pattern) =>
      placementAt(pattern.tiles.map((tile) => seen.indexOf(tile))),
    );
    const distances = partition.patterns.map((pattern, at) =>
      distanceOf(partition, pattern, words, placements[at], squares[blank]),
    );
    return { squares, owners, placements, distances, estimate: distances.reduce((sum, distance) => sum + distance) };
  };
  const views = [viewBy(tiles.map((_, square) => square))];
  // The mirror image has the same goal only where the diagonal keeps the blank's home.
  if (rows === columns && flip(partition.blankHome) === partition.blankHome)
    views.push(viewBy(views[0].squares.map(flip)));
  return { tables, blank, views, estimate: Math.max(...views.map(({ estimate }) => estimate)) };
}
