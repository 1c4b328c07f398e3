import { joinOpenSquares } from "../model/blocks.js";
import { MazeError } from "../model/error.js";
import { createFlood } from "../model/flood.js";
import { type Layout, SOLID, squareAt, walledLayout } from "../model/maze.js";
import { hasText, splitLines, textError } from "./source.js";

/** Reads a shape: a dot is a square of the maze, and X, # or a space is left out. Every way within it is open. */
export function readMask(text: string): Layout {
  const all = splitLines(text).filter(hasText);
  const lines = all.slice(
    Math.max(
      0,
      all.findIndex((line) => !/[a-wyz]{2}/i.test(line.text)),
    ),
  );
  const rows = lines.map((line) => line.text.trimEnd());
  const legend = "In a mask, a dot is a square of the maze, and X, # or a space is left out.";
  rows.forEach((row, at) => {
    const stranger = row.search(/[^.xX# ]/);
    if (stranger >= 0)
      throw textError(lines[at], stranger, `${JSON.stringify(row[stranger])} has no meaning here. ${legend}`);
  });
  if (!rows.some((row) => row.includes(".")))
    throw new MazeError("bad-text", `the mask has no squares. ${legend}`, { line: 1, column: 1 });

  const shape = walledLayout(
    rows.length,
    rows.reduce((most, { length }) => Math.max(most, length), 0),
  );
  rows.forEach((row, at) => {
    for (let column = 0; column < shape.columns; column++)
      if (row[column] !== ".") shape.cells[at * shape.columns + column] = SOLID;
  });
  joinOpenSquares(shape);
  const seen = new Uint8Array(shape.cells).map((ways) => ways & SOLID);
  createFlood(shape)(seen.indexOf(0), seen, () => {});
  if (seen.includes(0)) {
    const { row, column } = squareAt(shape, seen.indexOf(0));
    throw textError(
      lines[row],
      column,
      "this square is cut off from the rest of the mask. Join the pieces side to side, or leave it out.",
    );
  }
  return shape;
}
