// Evens out the light and the grain of a photograph.

/** A byte a pixel, row by row. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly values: Uint8Array;
}

const TILES = 24;
/** Light fades by no more than this from one tile to the next. What darkens faster is a large block of wall. */
const FADING = 0.85;

/** The grey of the paper at each corner of a lattice of tiles. */
function paperOf({ width, height, values }: Plane, tile: number): Float32Array[] {
  const [rows, columns] = [Math.ceil(height / tile), Math.ceil(width / tile)];
  const lightest = Array.from({ length: rows }, () => new Uint8Array(columns));
  for (let y = 0; y < height; y++) {
    const row = lightest[Math.floor(y / tile)];
    for (let x = 0; x < width; x++) {
      const column = Math.floor(x / tile);
      if (values[y * width + x] > row[column]) row[column] = values[y * width + x];
    }
  }
  const fading = Array.from({ length: TILES + 2 }, (_, tiles) => FADING ** tiles);
  const paperAt = (y: number, x: number): number => {
    let paper = 1;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const tiles = Math.max(row - y, y - 1 - row, column - x, x - 1 - column);
        paper = Math.max(paper, lightest[row][column] * fading[tiles]);
      }
    }
    return paper;
  };
  return Array.from({ length: rows + 1 }, (_, y) => new Float32Array(columns + 1).map((_, x) => paperAt(y, x)));
}

/** Replaces each grey by how much darker it is than the paper round it, from 0 to 255. */
export function takeAwayPaper(plane: Plane): void {
  const { width, height, values } = plane;
  const tile = Math.max(16, Math.ceil(Math.max(width, height) / TILES));
  const paper = paperOf(plane, tile);
  for (let y = 0, at = 0; y < height; y++) {
    const [above, below] = paper.slice(Math.floor(y / tile));
    const row = above.map((grey, x) => grey + ((below[x] - grey) * (y % tile)) / tile);
    for (let x = 0; x < width; x++, at++) {
      const column = Math.floor(x / tile);
      const white = row[column] + (row[column + 1] - row[column]) * (x / tile - column);
      values[at] = Math.max(0, 255 - (255 * values[at]) / white);
    }
  }
}

/** Blends each pixel with its eight neighbours. */
export function soften({ width, values }: Plane): void {
  for (const step of [1, width]) {
    const before = values.slice();
    for (let at = step; at < values.length - step; at++)
      values[at] = (before[at - step] + 2 * before[at] + before[at + step] + 2) >> 2;
  }
}
