// Solvers follow open ways without looking, so walls from outside this package are checked first, and only once.
import { MazeError } from "./error.js";
import type { GridLayout } from "./grid-maze.js";
import { firstSide, type Grid, NOWHERE, sideTo } from "./grids/grid.js";
import { gridOf } from "./grids/index.js";
import { isBridgeOver, TUNNEL } from "./grids/weave.js";
import { DOWN, describe, type Layout, LEFT, OUTSIDE, RIGHT, SOLID, squareAt, UP, waysIn } from "./maze.js";

/** The grid and width on which some walls are known to be sound. */
const soundShapes = new WeakMap<Uint8Array | Uint16Array, number | string>();

const shapeOf = (layout: Layout | GridLayout): number | string =>
  "squares" in layout ? layout.columns : `${layout.grid} ${layout.columns}`;

const misfit = (layout: Layout | GridLayout, index: number): string =>
  `the walls of ${describe(squareAt(layout, index))} do not fit those around it`;

const damage = (fault: string): MazeError => new MazeError("bad-square", `the maze is damaged: ${fault}.`);

/** Spares a layout that this package made the check. */
export function vouchFor<Sound extends Layout | GridLayout>(layout: Sound): Sound {
  soundShapes.set(waysIn(layout), shapeOf(layout));
  return layout;
}

/** Refuses unknown bits, and ways that lead outside, into a solid square, or only one way. */
export function checkWalls(layout: Layout): void {
  const { rows, columns, squares } = layout;
  if (soundShapes.get(squares) === shapeOf(layout)) return;
  for (let row = 0, index = 0; row < rows; row++) {
    let before = 0;
    for (let column = 0; column < columns; column++, index++) {
      const ways = squares[index];
      const above = row > 0 ? squares[index - columns] : 0;
      const oneWay = ((ways ^ (above >> 1)) & UP) | ((ways ^ (before << 1)) & LEFT);
      const outside = ways & ((row === rows - 1 ? DOWN : 0) | (column === columns - 1 ? RIGHT : 0));
      if (ways > SOLID || oneWay | outside) throw damage(misfit(layout, index));
      before = ways;
    }
  }
  vouchFor(layout);
}

/** What is wrong with the tunnel through a side of a cell; nothing if it is sound, or no tunnel. */
export function tunnelFault(layout: GridLayout, grid: Grid, cell: number, side: number): string | undefined {
  if (layout.grid !== "weave" || side < TUNNEL) return undefined;
  const bridge = grid.neighbour(cell, side - TUNNEL);
  if (isBridgeOver(side, layout.cells[bridge])) return undefined;
  const [from, under] = [cell, bridge].map((index) => describe(squareAt(layout, index)));
  return `the tunnel from ${from} goes under ${under}, which is not a straight corridor across it`;
}

/** As {@link checkWalls}, on any grid. It also refuses a tunnel with no bridge. */
export function checkCells(layout: GridLayout): void {
  const { columns, cells } = layout;
  if (soundShapes.get(cells) === shapeOf(layout)) return;
  const grid = gridOf(layout);
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === OUTSIDE) continue;
    if (cells[cell] >> grid.sides || cell % columns >= grid.lengthOf(Math.floor(cell / columns)))
      throw damage(misfit(layout, cell));
    for (let ways = cells[cell]; ways !== 0; ways &= ways - 1) {
      const other = grid.neighbour(cell, firstSide(ways));
      if (other === NOWHERE || !(cells[other] & (1 << sideTo(grid, other, cell)))) throw damage(misfit(layout, cell));
      const fault = tunnelFault(layout, grid, cell, firstSide(ways));
      if (fault) throw damage(fault);
    }
  }
  vouchFor(layout);
}
