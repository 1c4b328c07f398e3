// Follows an answer through a maze, up to its first fault.
import type { DirectionRun } from "@puzzlestack/stack/puzzle";
import { type Grid, NOWHERE, sidesOf, sideTo } from "../model/grids/grid.js";
import { gridKindOf, gridOf } from "../model/grids/index.js";
import { describe, indexOf, isFloor, isSame, type Maze, type Square, squareAt } from "../model/maze.js";
import { passagesFrom } from "../model/passages.js";

/** The cells walked, the start first, and what ended the walk early. */
export interface Walk {
  readonly cells: readonly number[];
  readonly fault?: {
    readonly verdict: "wrong" | "unreadable";
    readonly reason: string;
    /** Whether it is a fault of the next move. */
    readonly isMove?: boolean;
    readonly square?: Square;
  };
}

const WALLS: Readonly<Record<string, string>> = { up: "above", down: "below", left: "left of", right: "right of" };
const SLANT = /^(up|down) and (left|right)$/;

/** A maze with the moves that it allows. */
export class Walker {
  readonly grid: Grid;
  readonly start: number;

  constructor(
    readonly maze: Maze,
    readonly hasDiagonals: boolean,
  ) {
    this.grid = gridOf(maze);
    this.start = indexOf(maze, maze.start);
  }

  /** The cells that are one move away. A diagonal needs both ways round its corner to be open. */
  movesFrom(cell: number): number[] {
    const from = (each: number): number[] => passagesFrom(this.grid, this.maze.cells, each);
    const straight = from(cell);
    if (!this.hasDiagonals) return straight;
    const beyond = straight.flatMap(from);
    return [...straight, ...beyond.filter((other, at) => other !== cell && beyond.indexOf(other) < at)];
  }

  /** Why no move leads from a cell to a square, in words that follow "Move 7". `side` is the one tried, if known. */
  sayBarred(cell: number, to: Square | undefined, side?: number): string {
    const { maze, grid } = this;
    const from = squareAt(maze, cell);
    const isInside = to && to.row >= 0 && to.row < maze.rows && to.column >= 0 && to.column < maze.columns;
    const tried = side ?? (isInside ? sideTo(grid, cell, indexOf(maze, to)) : NOWHERE);
    if (tried !== NOWHERE && grid.edgeOf(cell, tried)) {
      const name = grid.nameOf(cell, tried);
      return `goes through the wall ${WALLS[name] ?? `that lies ${name} from`} ${describe(from)}`;
    }
    if (!to || !isInside) return `leaves the maze from ${describe(from)}`;
    if (isSame(from, to)) return `stays at ${describe(from)}`;
    const isDiagonal = Math.abs(to.row - from.row) === 1 && Math.abs(to.column - from.column) === 1;
    const verb =
      !isDiagonal || !gridKindOf(maze).isSquare
        ? "jumps"
        : this.hasDiagonals
          ? "cuts a wall's corner"
          : "goes diagonally";
    return `${verb} from ${describe(from)} to ${describe(to)}`;
  }

  /** A walk whose next move is barred. */
  stop(cells: readonly number[], to: Square | undefined, side?: number): Walk {
    const reason = `Move ${cells.length} ${this.sayBarred(cells[cells.length - 1], to, side)}.`;
    return { cells, fault: { verdict: "wrong", reason, isMove: true, square: to } };
  }

  #leadsTo(cell: number, square: Square | undefined): boolean {
    return (
      square !== undefined && isFloor(this.maze, square) && this.movesFrom(cell).includes(indexOf(this.maze, square))
    );
  }

  /** The start may head the list, or be left out. So may the bridge that a tunnel goes under. */
  bySquares(squares: readonly Square[]): Walk {
    const { maze } = this;
    const cells = [this.start];
    for (const [at, square] of squares.entries()) {
      const cell = cells[cells.length - 1];
      if (at === 0 && isSame(square, maze.start)) continue;
      if (this.#leadsTo(cell, square)) {
        cells.push(indexOf(maze, square));
        continue;
      }
      const from = squareAt(maze, cell);
      const beyond = { row: 2 * square.row - from.row, column: 2 * square.column - from.column };
      if (gridKindOf(maze).isWoven && squares[at + 1] && isSame(squares[at + 1], beyond) && this.#leadsTo(cell, beyond))
        continue;
      const isBeside = isFloor(maze, square) && sideTo(this.grid, cell, indexOf(maze, square)) !== NOWHERE;
      if (at > 0 || isBeside) return this.stop(cells, square);
      const reason = `The way begins at ${describe(square)}, but the start is at ${describe(maze.start)}.`;
      return { cells, fault: { verdict: "wrong", reason, isMove: true, square } };
    }
    return { cells };
  }

  byDirections(runs: readonly DirectionRun[]): Walk {
    const { maze, grid } = this;
    const kind = gridKindOf(maze);
    const cells = [this.start];
    for (const { way, count } of runs)
      for (let made = 0; made < count; made++) {
        const cell = cells[cells.length - 1];
        const from = squareAt(maze, cell);
        const [, down, across] = (kind.isSquare && SLANT.exec(way)) || [];
        if (down) {
          const to = { row: from.row + (down === "up" ? -1 : 1), column: from.column + (across === "left" ? -1 : 1) };
          if (!this.#leadsTo(cell, to)) return this.stop(cells, to);
          cells.push(indexOf(maze, to));
          continue;
        }
        const sides = sidesOf(grid).filter((side) => isNamed(grid, cell, side, way));
        const open = sides.filter((side) => maze.cells[cell] & (1 << side));
        if (open.length === 1) {
          cells.push(grid.neighbour(cell, open[0]));
          continue;
        }
        if (sides.length > 0 && open.length === 0) {
          const beyond = grid.neighbour(cell, sides[0]);
          return this.stop(cells, beyond === NOWHERE ? undefined : squareAt(maze, beyond), sides[0]);
        }
        const move = `Move ${cells.length} goes ${way} from ${describe(from)}`;
        // A triangle's missing side is a fault of the way. Any other name is one that this grid does not use.
        if (open.length === 0 && maze.grid === "triangle" && way in WALLS)
          return { cells, fault: { verdict: "wrong", reason: `${move}, which has no side there.`, isMove: true } };
        const names = sidesOf(grid, open.length > 0 ? maze.cells[cell] : -1)
          .filter((side) => grid.edgeOf(cell, side))
          .map((side) => `"${grid.nameOf(cell, side)}"`);
        const reason = `${move}, which names no one side. Give one of ${names.join(", ")}, or list the squares.`;
        return { cells, fault: { verdict: "unreadable", reason } };
      }
    return { cells };
  }
}

/** "up" also names "up, under the bridge", and "outwards" names each side that leads outwards. */
function isNamed(grid: Grid, cell: number, side: number, way: string): boolean {
  const name: string | undefined = grid.nameOf(cell, side);
  if (name === undefined) return false;
  if (name.startsWith("outwards") && !grid.edgeOf(cell, side)) return false;
  return name === way || name.split(", ").includes(way) || (way === "outwards" && name.startsWith(way));
}
