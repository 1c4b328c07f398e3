import type { ProgressOptions, Random } from "@puzzlestack/stack/puzzle";
import { firstSide, type Grid, type GridKind, NOWHERE } from "../model/grids/grid.js";
import { gridKindOf, gridOf } from "../model/grids/index.js";
import { TUNNEL } from "../model/grids/weave.js";
import { type Cells, DOWN, type Layout, LEFT, noFloorIn, RIGHT, UP } from "../model/maze.js";
import { link } from "../model/passages.js";
import { createReport, REPORT_MASK, type Report } from "../model/progress.js";

/** What a cell is to the maze so far. Each is a bit, so that several can be asked for at once. */
export const FRESH = 1;
export const PENDING = 2;
export const JOINED = 4;
export const ANY = 7;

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
  /** 0 for a place with no floor. */
  readonly states: Uint8Array;
  /** The generator's stack, frontier or walk. */
  readonly held: number[] = [];
  /** How many cells have a floor. */
  readonly size: number;
  /** The sides, as bits, that are not tunnels. */
  readonly plainSides: number;
  readonly report: Report;
  passages = 0;
  #steps = 0;

  constructor(
    layout: Layout,
    readonly random: Random,
    options: ProgressOptions,
  ) {
    const [{ cells }, noFloor] = [layout, noFloorIn(layout)];
    this.kind = gridKindOf(layout);
    this.grid = gridOf(layout);
    this.cells = cells;
    this.plainSides = (1 << (this.kind.isWoven ? TUNNEL : this.grid.sides)) - 1;
    this.states = new Uint8Array(cells.length).fill(FRESH);
    this.size = cells.length;
    for (let cell = cells.indexOf(noFloor); cell >= 0; cell = cells.indexOf(noFloor, cell + 1)) {
      this.states[cell] = 0;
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
    const { isWoven } = this.kind;
    let sides = 0;
    for (let rest = grid.innerSides(cell) & this.plainSides; rest !== 0; rest &= rest - 1) {
      const side = firstSide(rest);
      const other = grid.through(cell, side);
      // The sign of the negation spares the processor a branch that it cannot predict.
      sides |= (-(states[other] & wanted) >>> 31) << side;
      if (!isWoven || this.cells[other] !== CORRIDORS[side]) continue;
      const beyond = grid.neighbour(other, side);
      if (beyond !== NOWHERE && states[beyond] & wanted) sides |= 1 << (side + TUNNEL);
    }
    return sides;
  }

  /** Whether a tunnel goes under a cell, which must then stay as it is. */
  isBridge(cell: number): boolean {
    if (!this.kind.isWoven) return false;
    const { cells, grid } = this;
    return ((cells[cell - 1] & (RIGHT << TUNNEL)) | (cells[cell - grid.columns] & (DOWN << TUNNEL))) !== 0;
  }

  /** Makes a cell the first of the maze. */
  root(cell: number): void {
    this.states[cell] = JOINED;
  }

  /** Opens a side, and returns the cell beyond it. */
  open(cell: number, side: number): number {
    const other = this.grid.through(cell, side);
    link(this.grid, this.cells, cell, side);
    this.states[cell] = JOINED;
    this.states[other] = JOINED;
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

  /** Ends a step, which has brought the generator to a cell. */
  step(_action: CarvingAction, _cell: number): void {
    if ((++this.#steps & REPORT_MASK) === 0) this.report(this.passages);
  }
}
