// Orders a line as a person would: each tile is walked straight home. It wastes moves, and takes almost no time.
import { type Board, MOVES, type Move, movingTile } from "../../model/board.js";
import { stepsApart } from "../frame.js";
import { lastLine, withoutLastLine } from "./line.js";

class Hand {
  readonly tiles: number[];
  readonly moves: Move[] = [];
  /** Squares that the blank keeps out of. */
  readonly locked: Uint8Array;
  readonly #size: Board;
  #blank: number;
  // For the blank's breadth-first walks: the last walk to reach each square, and the move that did.
  readonly #reachedIn: Int32Array;
  readonly #reachedBy: Uint8Array;
  #walks = 0;

  constructor(board: Board) {
    this.#size = board;
    this.tiles = [...board.tiles];
    this.#blank = this.tiles.indexOf(0);
    this.locked = new Uint8Array(this.tiles.length);
    this.#reachedIn = new Int32Array(this.tiles.length);
    this.#reachedBy = new Uint8Array(this.tiles.length);
  }

  /** Takes a tile towards its home until it is on one of `squares`. */
  carry(tile: number, squares: readonly number[]): void {
    const { columns } = this.#size;
    for (let at = this.tiles.indexOf(tile); !squares.includes(at); ) {
      const [from, left] = [at, stepsApart(at, tile, columns)];
      this.#walk(from, (square) => stepsApart(square, from, columns) === 1 && stepsApart(square, tile, columns) < left);
      at = this.#blank;
      this.#slideFrom(from);
    }
  }

  /** Brings two tiles home that are both in `room`, six squares, by trying every way for the blank within it. */
  settle(tile: number, partner: number, room: readonly number[]): void {
    this.#walk(this.tiles.indexOf(tile), (square) => room.includes(square));
    const queue = [{ places: [this.#blank, this.tiles.indexOf(tile), partner], path: [] as number[] }];
    const seen = new Set<string>();
    for (const { places, path } of queue) {
      if (places[1] === tile && places[2] === partner) {
        for (const square of path) this.#slideFrom(square);
        return;
      }
      for (const to of room.filter((square) => stepsApart(square, places[0], this.#size.columns) === 1)) {
        const next = [to, ...places.slice(1).map((place) => (place === to ? places[0] : place))];
        if (seen.size < seen.add(next.join()).size) queue.push({ places: next, path: [...path, to] });
      }
    }
  }

  /** Walks the blank round `avoided` to the nearest square that will do. */
  #walk(avoided: number, willDo: (square: number) => boolean): void {
    const walk = ++this.#walks;
    const queue = [this.#blank];
    this.#reachedIn[avoided] = this.#reachedIn[this.#blank] = walk;
    let head = 0;
    for (; !willDo(queue[head]); head++) {
      for (let move = 0; move < 4; move++) {
        const next = movingTile(this.#size, queue[head], MOVES[move]);
        if (next < 0 || this.locked[next] || this.#reachedIn[next] === walk) continue;
        this.#reachedIn[next] = walk;
        this.#reachedBy[next] = move;
        queue.push(next);
      }
    }
    const path: number[] = [];
    // Opposite moves are neighbours in MOVES.
    for (let at = queue[head]; at !== this.#blank; at = movingTile(this.#size, at, MOVES[this.#reachedBy[at] ^ 1]))
      path.push(at);
    for (const square of path.reverse()) this.#slideFrom(square);
  }

  #slideFrom(square: number): void {
    const step = square - this.#blank;
    this.moves.push(step === 1 ? "L" : step === -1 ? "R" : step > 0 ? "U" : "D");
    this.tiles[this.#blank] = this.tiles[square];
    this.tiles[square] = 0;
    this.#blank = square;
  }
}

/** Returns the moves and the board that is left. The board must have more than 9 squares. */
export function peelByHand(board: Board): [string, Board] {
  const { squares, inward } = lastLine(board);
  const hand = new Hand(board);
  for (const tile of squares.slice(0, -1)) {
    hand.carry(tile, [tile]);
    hand.locked[tile] = 1;
  }
  // The last tile cannot get in without moving the one before it.
  const [partner, last] = squares.slice(-2);
  const room = [0, 1, 2].flatMap((depth) => [partner + depth * inward, last + depth * inward]);
  hand.carry(last, room);
  if (hand.tiles[last] !== last) hand.settle(last, partner, room);
  return [hand.moves.join(""), withoutLastLine({ ...board, tiles: hand.tiles })];
}
