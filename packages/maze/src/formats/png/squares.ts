import { joinOpenSquares } from "../../model/blocks.js";
import { carve, LEFT, SOLID, type Square, UP, walledLayout } from "../../model/maze.js";
import { blockOpenings, borderSides } from "../ends.js";
import type { Reading } from "../source.js";
import { type Bitmap, type Lattice, PIXEL } from "./lattice.js";

/** Reads a crisp picture whose squares are a whole number of pixels. */
export function readSquares({ width, height, pixels }: Bitmap, { wall, pitch }: Lattice): Reading {
  const layout = walledLayout((height - wall) / pitch, (width - wall) / pitch);
  const { rows, columns, cells } = layout;
  // A whole number is the middle of a square, and a half the wall beside it.
  const pixelOf = (place: number): number => Math.floor(place * pitch + (wall + pitch) / 2);
  const sample = (row: number, column: number): number => pixels[pixelOf(row) * width + pixelOf(column)];
  let start: Square | undefined;
  const finishes: Square[] = [];
  for (let row = 0, index = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, index++) {
      const pixel = sample(row, column);
      if (pixel & PIXEL.start) start ??= { row, column };
      if (pixel & PIXEL.finish) finishes.push({ row, column });
      if (pixel & PIXEL.wall) cells[index] = SOLID;
      else if (wall > 0) {
        if (row > 0 && cells[index - columns] !== SOLID && sample(row - 0.5, column) !== PIXEL.wall)
          carve(layout, index, UP);
        if (column > 0 && cells[index - 1] !== SOLID && sample(row, column - 0.5) !== PIXEL.wall)
          carve(layout, index, LEFT);
      }
    }
  }
  if (wall === 0) {
    joinOpenSquares(layout);
    return { layout, start, finishes, openings: blockOpenings(layout) };
  }
  const openings = borderSides(layout).flatMap(({ squares: side, out }) =>
    side.filter(({ row, column }) => sample(row + out.row / 2, column + out.column / 2) !== PIXEL.wall),
  );
  return { layout, start, finishes, openings };
}
