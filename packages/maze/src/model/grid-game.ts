import type { MoveResult } from "@puzzlestack/stack/puzzle";
import { formerNeighbours, type GridEdit, gridPatchFor } from "./grid-edit.js";
import type { GridMaze } from "./grid-maze.js";
import { runCorridor, walkSides, walkToCell } from "./grid-walk.js";
import { contains, type Direction, indexOf, isFloor, type Square } from "./maze.js";
import { Walker } from "./walker.js";
import { along, type OpenWay, waysFrom, waysOfKey } from "./ways.js";

/**
 * An arrow key's step or run, the same along a heading (in radians, 0 being right and π/2 down), a walk to a cell, or a
 * change to the maze.
 */
export type GridMove =
  Direction | { readonly run: Direction } | { readonly heading: number; readonly run?: boolean } | Square | GridEdit;

/** A turn as it is saved: the sides that it went through, a digit each, or a change to the maze. */
export type SavedGridMove = string | GridEdit;

/** The rules of a walk through a maze on any grid. */
export class GridGameRules extends Walker<GridMaze, GridEdit> {
  /** How often each key that two ways share was pressed, by cell and key. It is no part of the game's state. */
  readonly #presses = new Map<string, number>();

  /** The open ways out of the walker's cell. A move to a way's `square` takes just that way. */
  get ways(): OpenWay[] {
    return waysFrom(this.peek(), this.position);
  }

  /**
   * Makes one turn. A heading takes the nearest open way within 70°. The four directions reach every cell: where two
   * ways must share one, it takes each in turn.
   */
  move(move: GridMove): MoveResult {
    if (typeof move === "string") return this.#take(this.#wayOfKey(move), false);
    if ("kind" in move) return this.takeEdit(this.#withWalls(move), gridPatchFor);
    if ("heading" in move) return this.#take(along(this.ways, move.heading).at(0), move.run ?? false);
    if ("run" in move) return this.#take(this.#wayOfKey(move.run), true);
    return this.takeSteps(walkToCell(this.peek(), this.position, move));
  }

  /** Makes a turn as it was saved. */
  protected playSaved(move: SavedGridMove): MoveResult {
    if (typeof move !== "string") return this.takeEdit(move, gridPatchFor);
    return this.takeSteps(walkSides(this.peek(), this.position, move));
  }

  #wayOfKey(key: Direction): OpenWay | undefined {
    const ways = waysOfKey(this.ways, key);
    if (ways.length < 2) return ways.at(0);
    const place = `${indexOf(this.peek(), this.position)} ${key}`;
    const presses = this.#presses.get(place) ?? 0;
    this.#presses.set(place, presses + 1);
    return ways[presses % ways.length];
  }

  #take(way: OpenWay | undefined, runs: boolean): MoveResult {
    if (way && runs) return this.takeSteps(runCorridor(this.peek(), this.position, way.side));
    return this.playSaved(way ? String(way.side) : "");
  }

  /** A cell that is put back gets its walls back, and they go into the move so that it is saved with them. */
  #withWalls(change: GridEdit): GridEdit {
    const [board, { square }] = [this.peek(), change];
    if (change.kind !== "block" || change.walls || !contains(board, square) || isFloor(board, square)) return change;
    const walls = formerNeighbours(board, this.patches(), square);
    return walls.length > 0 ? { ...change, walls } : change;
  }
}
