import { type Board, MOVES, type Move, movingTile, REVERSE } from "../../model/board.js";

/** Guesses the moves that are left, from the tiles row by row. */
export type Estimate = (tiles: readonly number[]) => number;

/** A position, and the way by which a search came to it. */
export interface Node {
  /** The tiles, a character each, since a Set or a Map can tell equal strings but not equal arrays. */
  readonly key: string;
  readonly parent?: Node;
  readonly move?: Move;
  /** The moves made so far. */
  readonly g: number;
  /** The estimate of the moves left. */
  readonly h: number;
}

const keyOf = (tiles: readonly number[]): string => String.fromCharCode(...tiles);

export function tilesOf({ key }: Node): number[] {
  const tiles: number[] = [];
  for (let square = 0; square < key.length; square++) tiles.push(key.charCodeAt(square));
  return tiles;
}

/** The nodes from the start to this one. */
export function wayTo(last: Node): Node[] {
  const way: Node[] = [];
  for (let node: Node | undefined = last; node; node = node.parent) way.push(node);
  return way.reverse();
}

/** All that a search knows of the puzzle. It keeps the counts, so that every search is counted alike. */
export class Problem {
  readonly start: Node;
  generated = 0;
  expanded = 0;
  readonly #board: Board;
  readonly #goals: readonly string[];
  readonly #estimate: Estimate;

  /** The goals can all be reached, so no search runs out of positions. */
  constructor(board: Board, goals: readonly Board[], estimate: Estimate) {
    this.#board = board;
    this.#goals = goals.map(({ tiles }) => keyOf(tiles));
    this.#estimate = estimate;
    this.start = { key: keyOf(board.tiles), g: 0, h: estimate(board.tiles) };
  }

  isGoal({ key }: Node): boolean {
    return this.#goals.includes(key);
  }

  /** The positions one move on, but for the one that the node came from. */
  expand(parent: Node): Node[] {
    const tiles = tilesOf(parent);
    const blank = tiles.indexOf(0);
    const children: Node[] = [];
    for (const move of MOVES) {
      const from = movingTile(this.#board, blank, move);
      if (from < 0 || parent.move === REVERSE[move]) continue;
      const slid = tiles.slice();
      slid[blank] = tiles[from];
      slid[from] = 0;
      children.push({ key: keyOf(slid), parent, move, g: parent.g + 1, h: this.#estimate(slid) });
    }
    this.expanded++;
    this.generated += children.length;
    return children;
  }
}
