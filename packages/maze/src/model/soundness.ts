// Solvers follow open ways without looking, so walls from outside this package are checked first, and only once.
import { MazeError } from "./error.js";
import { DOWN, describe, type Layout, LEFT, RIGHT, SOLID, squareAt, UP } from "./maze.js";

/** The width at which some squares are known to be sound. */
const soundWidths = new WeakMap<Uint8Array, number>();

/** Spares a layout that this package made the check. */
export function vouchFor<Sound extends Layout>(layout: Sound): Sound {
  soundWidths.set(layout.squares, layout.columns);
  return layout;
}

/** Refuses unknown bits, and ways that lead outside, into a solid square, or only one way. */
export function checkWalls(layout: Layout): void {
  const { rows, columns, squares } = layout;
  if (soundWidths.get(squares) === columns) return;
  for (let row = 0, index = 0; row < rows; row++) {
    let before = 0;
    for (let column = 0; column < columns; column++, index++) {
      const ways = squares[index];
      const above = row > 0 ? squares[index - columns] : 0;
      const oneWay = ((ways ^ (above >> 1)) & UP) | ((ways ^ (before << 1)) & LEFT);
      const outside = ways & ((row === rows - 1 ? DOWN : 0) | (column === columns - 1 ? RIGHT : 0));
      if (ways > SOLID || oneWay | outside) {
        const fault = `the walls of ${describe(squareAt(layout, index))} do not fit those around it`;
        throw new MazeError("bad-square", `the maze is damaged: ${fault}.`);
      }
      before = ways;
    }
  }
  vouchFor(layout);
}
