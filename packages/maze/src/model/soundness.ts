// Solvers follow open ways without looking, so walls from outside this package are checked first, and only once.
import { MazeError } from "./error.js";
import { firstSide, type Grid, NOWHERE, sideTo } from "./grids/grid.js";
import { gridKindOf, gridOf } from "./grids/index.js";
import { isBridgeOver, TUNNEL } from "./grids/weave.js";
import { type Cells, DOWN, describe, isPlain, type Layout, LEFT, OUTSIDE, RIGHT, SOLID, squareAt, UP } from "./maze.js";

/** The grid and width on which some walls are known to be sound. */
const soundShapes = new WeakMap<Cells, number | string>();

const shapeOf = ({ grid, columns }: Layout): number | string => (grid ? `${grid} ${columns}` : columns);

const misfit = (layout: Layout, index: number): string =>
  `the walls of ${describe(squareAt(layout, index))} do not fit those around it`;

const damage = (fault: string): MazeError => new MazeError("bad-square", `the maze is damaged: ${fault}.`);

/** Spares a layout that this package made the check. */
export function markSound<Sound extends Layout>(layout: Sound): Sound {
  soundShapes.set(layout.cells, shapeOf(layout));
  return layout;
}

/** As {@link checkCells}, with no call for each passage. */
function checkPlainCells(layout: Layout): void {
  const { rows, columns, cells } = layout;
  for (let row = 0, index = 0; row < rows; row++) {
    let before = 0;
    for (let column = 0; column < columns; column++, index++) {
      const ways = cells[index];
      const above = row > 0 ? cells[index - columns] : 0;
      const oneWay = ((ways ^ (above >> 1)) & UP) | ((ways ^ (before << 1)) & LEFT);
      const outside = ways & ((row === rows - 1 ? DOWN : 0) | (column === columns - 1 ? RIGHT : 0));
      if (ways > SOLID || oneWay | outside) throw damage(misfit(layout, index));
      before = ways;
    }
  }
}

/** What is wrong with the tunnel through a side of a cell; nothing if it is sound, or no tunnel. */
export function tunnelFault(layout: Layout, grid: Grid, cell: number, side: number): string | undefined {
  if (side < TUNNEL || !gridKindOf(layout).isWoven) return undefined;
  const bridge = grid.neighbour(cell, side - TUNNEL);
  if (isBridgeOver(side, layout.cells[bridge])) return undefined;
  const [from, under] = [cell, bridge].map((index) => describe(squareAt(layout, index)));
  return `the tunnel from ${from} goes under ${under}, which is not a straight corridor across it`;
}

function checkCells(layout: Layout): void {
  const { columns, cells } = layout;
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
}

/** Refuses unknown bits, a tunnel with no bridge, and ways that lead off the floor or only one way. */
export function checkWalls(layout: Layout): void {
  if (soundShapes.get(layout.cells) === shapeOf(layout)) return;
  (isPlain(layout) ? checkPlainCells : checkCells)(layout);
  markSound(layout);
}
