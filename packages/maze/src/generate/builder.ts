import type { ProgressOptions, Random } from "@puzzlestack/stack/puzzle";
import { firstSide, type Grid, type GridKind } from "../model/grids/grid.js";
import { gridKindOf, gridOf } from "../model/grids/index.js";
import { TUNNEL } from "../model/grids/weave.js";
import { type Cells, DOWN, type Layout, LEFT, noFloorIn, RIGHT, UP, WAYS } from "../model/maze.js";
import { createReport, REPORT_MASK, type Report } from "../model/progress.js";

/*
 * A cell's state is a byte, which is 0 for a place with no floor. A cell that is neither fresh nor joined is pending.
 *
 *   bit     7       6     5 4 3 2 1 0
 *        JOINED   FRESH   the sides, but for tunnels, that have a floor beyond them
 */
export const FLOOR_SIDES = 63;
export const FRESH = 64;
export const JOINED = 128;
export const ANY = 255;

/** What a step of a generator does. More may come. */
export type CarvingAction = "start" | "carve" | "back" | "walk" | "erase" | "hunt" | "braid";

/** Joins a builder's cells without a loop. Pieces that it leaves apart are joined afterwards. */
export type Carver = (builder: MazeBuilder) => void;

/** A generator that needs a whole rectangle of one grid, and writes its cells directly. */
export type RectangleCarver = (layout: Layout, random: Random, report: Report) => void;

/** The corridor under which a tunnel can go, for each of its four ways. */
const CORRIDORS = [RIGHT | LEFT, RIGHT | LEFT, UP | DOWN, UP | DOWN];

/** A layout that is being carved. Every change goes through a method, so that a subclass can record it. */
export class MazeBuilder {
  readonly kind: GridKind;
  readonly grid: Grid;
  readonly cells: Cells;
  readonly states: Uint8Array;
  /** The generator's stack, frontier or walk. */
  readonly held: number[] = [];
  /** How many cells have a floor. */
  readonly size: number;
  /** Whether every step is kept, so that a generator must also take those that only show its work. */
  readonly isWatched: boolean = false;
  readonly report: Report;
  passages = 0;
  #steps = 0;
  /** The sides of a square with a floor all round it, or on another grid what no cell has. */
  readonly #innerSquare: number;

  constructor(
    layout: Layout,
    readonly random: Random,
    options: ProgressOptions,
  ) {
    const [{ cells }, noFloor] = [layout, noFloorIn(layout)];
    this.kind = gridKindOf(layout);
    this.grid = gridOf(layout);
    this.cells = cells;
    this.#innerSquare = this.kind.isSquare ? WAYS : -1;
    const states = this.grid.innerSides();
    const plainSides = this.kind.isWoven ? (1 << TUNNEL) - 1 : FLOOR_SIDES;
    for (let cell = 0; cell < states.length; cell++) states[cell] = (states[cell] & plainSides) | FRESH;
    this.states = states;
    this.size = cells.length;
    for (let cell = cells.indexOf(noFloor); cell >= 0; cell = cells.indexOf(noFloor, cell + 1)) {
      for (let sides = states[cell] & FLOOR_SIDES; sides !== 0; sides &= sides - 1)
        states[this.grid.through(cell, firstSide(sides))] &= ~(1 << this.grid.sideBack(cell, firstSide(sides)));
      states[cell] = 0;
      this.size--;
    }
    const report = createReport(options, this.size);
    this.report = (done) => report(Math.min(done, this.size));
  }

  get isSpanned(): boolean {
    return this.passages >= this.size - 1;
  }

  randomCell(): number {
    for (;;) {
      const cell = this.random(this.cells.length);
      if (this.states[cell]) return cell;
    }
  }

  /** The sides, as bits, that lead to a cell in one of some states. A tunnel counts once its corridor is there. */
  sidesTo(cell: number, wanted: number): number {
    const { grid, states } = this;
    if ((states[cell] & FLOOR_SIDES) !== this.#innerSquare) return this.#findSidesTo(cell, wanted);
    // The sign of a negation spares the processor a branch that it cannot predict.
    return (
      (-(states[cell - grid.columns] & wanted) >>> 31) |
      ((-(states[cell + grid.columns] & wanted) >>> 31) << 1) |
      ((-(states[cell + 1] & wanted) >>> 31) << 2) |
      ((-(states[cell - 1] & wanted) >>> 31) << 3)
    );
  }

  #findSidesTo(cell: number, wanted: number): number {
    const { grid, states } = this;
    let sides = 0;
    for (let rest = states[cell] & FLOOR_SIDES; rest !== 0; rest &= rest - 1)
      sides |= (-(states[grid.through(cell, firstSide(rest))] & wanted) >> 31) & rest & -rest;
    return this.kind.isWoven ? sides | this.#tunnelsTo(cell, wanted) : sides;
  }

  #tunnelsTo(cell: number, wanted: number): number {
    const { cells, grid, states } = this;
    let tunnels = 0;
    for (let rest = states[cell] & FLOOR_SIDES; rest !== 0; rest &= rest - 1) {
      const side = firstSide(rest);
      const over = grid.through(cell, side);
      if (cells[over] === CORRIDORS[side] && (states[over] >> side) & 1 && states[grid.through(over, side)] & wanted)
        tunnels |= 1 << (side + TUNNEL);
    }
    return tunnels;
  }

  /** Whether a tunnel goes under a cell, which must then stay as it is. */
  isBridge(cell: number): boolean {
    if (!this.kind.isWoven) return false;
    const { cells, grid } = this;
    return ((cells[cell - 1] & (RIGHT << TUNNEL)) | (cells[cell - grid.columns] & (DOWN << TUNNEL))) !== 0;
  }

  /** Makes a cell the first of the maze. */
  root(cell: number): void {
    this.states[cell] = (this.states[cell] & FLOOR_SIDES) | JOINED;
  }

  /** Opens a side, and returns the cell beyond it. */
  open(cell: number, side: number): number {
    const { cells, grid, states } = this;
    const other = grid.through(cell, side);
    cells[cell] |= 1 << side;
    cells[other] |= 1 << grid.sideBack(cell, side);
    states[cell] = (states[cell] & FLOOR_SIDES) | JOINED;
    states[other] = (states[other] & FLOOR_SIDES) | JOINED;
    this.passages++;
    return other;
  }

  hold(cell: number): void {
    this.held.push(cell);
  }

  /** Takes a cell from among the held ones, the newest unless told, and moves the newest into its place. */
  release(place: number = this.held.length - 1): number {
    const cell = this.held[place];
    this.held[place] = this.held[this.held.length - 1];
    this.held.pop();
    return cell;
  }

  /** Tells that the generator has left pieces, which the next steps join. */
  beginJoining(): void {}

  /** Ends a step, which has brought the generator to a cell. */
  step(_action: CarvingAction, _cell: number): void {
    if ((++this.#steps & REPORT_MASK) === 0) this.report(this.passages);
  }
}
