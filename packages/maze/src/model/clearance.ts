/** What a step along a row or column adds to a clearance, and a step across a corner. */
export const STRAIGHT = 5;
export const SLANT = 7;

/** How far each square of a grid is from the nearest that `isWall`, to within a few per cent, in two sweeps. */
export function clearances(rows: number, columns: number, isWall: (index: number) => boolean): Uint16Array {
  const far = new Uint16Array(rows * columns);
  for (let index = 0; index < far.length; index++) far[index] = isWall(index) ? 0 : 0xffff;
  for (const step of [1, -1]) {
    for (let row = 0, at = step > 0 ? 0 : far.length - 1; row < rows; row++) {
      for (let column = 0; column < columns; column++, at += step) {
        const behind = at - step * columns;
        let least = far[at];
        if (column > 0) least = Math.min(least, far[at - step] + STRAIGHT);
        if (row > 0) least = Math.min(least, far[behind] + STRAIGHT);
        if (row > 0 && column > 0) least = Math.min(least, far[behind - step] + SLANT);
        if (row > 0 && column < columns - 1) least = Math.min(least, far[behind + step] + SLANT);
        far[at] = least;
      }
    }
  }
  return far;
}
