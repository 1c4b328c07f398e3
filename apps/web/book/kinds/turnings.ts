/** A rectangle, turned or mirrored. Squares are numbered row by row. */
export interface Turning {
  readonly columns: number;
  /** Where each square goes. */
  readonly to: readonly number[];
  /** Which square comes to each place. */
  readonly from: readonly number[];
}

function turningsOf(rows: number, columns: number): Turning[] {
  return Array.from({ length: 8 }, (_, way) => {
    const [isUpturned, isMirrored, isTransposed] = [way & 1, way & 2, way & 4];
    const [to, from]: number[][] = [[], []];
    for (let square = 0; square < rows * columns; square++) {
      const [row, column] = [Math.floor(square / columns), square % columns];
      const [down, across] = [isUpturned ? rows - 1 - row : row, isMirrored ? columns - 1 - column : column];
      to[square] = isTransposed ? across * rows + down : down * columns + across;
      from[to[square]] = square;
    }
    return { columns: isTransposed ? rows : columns, to, from };
  });
}

/** The least of a rectangle's descriptions, over the eight ways to turn and mirror it. */
export const leastTurned = (rows: number, columns: number, describe: (turning: Turning) => string): string =>
  turningsOf(rows, columns).map(describe).sort()[0];
