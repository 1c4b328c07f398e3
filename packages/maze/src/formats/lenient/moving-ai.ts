// The .map files of the Moving AI path-finding benchmarks.
import { joinOpenSquares } from "../../model/blocks.js";
import { checkSize, type Maze, SOLID, walledLayout } from "../../model/maze.js";
import { blockOpenings } from "../ends.js";
import { count, hasText, type Line, placeIn, type Reading, textError } from "../source.js";
import { blockRow, toBlocks } from "./grid.js";

/** Whether a line can open a map. */
export const isMapHeader = ({ text }: Line): boolean => /^\s*(type\s+octile|(height|width)\s+\d+)\s*$/i.test(text);

export function readMap(source: readonly Line[]): Reading {
  const lines = source.filter(hasText);
  const headerLength = lines.findIndex(({ text }) => /^\s*map\s*$/i.test(text)) + 1;
  const [rows, columns] = ["height", "width"].map((name) => {
    const field = lines
      .slice(0, headerLength)
      .find(({ text }) => new RegExp(`^\\s*${name}\\s+\\d+\\s*$`, "i").test(text));
    if (!field) throw textError(lines[0], 0, 'a Moving AI map begins with the lines "height N", "width N" and "map".');
    return Number(field.text.replace(/\D/g, ""));
  });
  checkSize(rows, columns, placeIn(lines[0]));
  const body = lines.slice(headerLength);
  if (body.length !== rows) {
    throw textError(
      body[rows] ?? lines[lines.length - 1],
      0,
      `the map has ${count(body.length, "row")}, but its height is ${rows}.`,
    );
  }
  body.forEach((line, row) => {
    const { length } = line.text.trim();
    if (length !== columns)
      throw textError(
        line,
        Math.min(length, columns),
        `row ${row} has ${count(length, "square")}, but the width is ${columns}.`,
      );
    const stranger = line.text
      .trimStart()
      .padStart(line.text.length, ".")
      .trimEnd()
      .search(/[^.GS@OTW]/i);
    if (stranger >= 0) {
      throw textError(
        line,
        stranger,
        `${JSON.stringify(line.text[stranger])} is not a square. Use . G or S for floor, and @ O T or W for a wall.`,
      );
    }
  });
  const layout = walledLayout(rows, columns);
  body.forEach(({ text }, row) => {
    const symbols = text.trim().toUpperCase();
    for (let column = 0; column < columns; column++)
      if (!".GS".includes(symbols[column])) layout.squares[row * columns + column] = SOLID;
  });
  joinOpenSquares(layout);
  return { layout, finishes: [], openings: blockOpenings(layout) };
}

export function* writeMap(source: Maze, onNote?: (note: string) => void): Generator<string> {
  const maze = toBlocks(source, onNote);
  const [start, ...finishes] = [maze.start, ...maze.finishes].map(({ row, column }) => `${row},${column}`);
  onNote?.(`A Moving AI map marks no ends. This one's start is ${start} and its finish ${finishes.join(" or ")}.`);
  yield* ["type octile", `height ${maze.rows}`, `width ${maze.columns}`, "map"];
  for (let row = 0; row < maze.rows; row++) yield blockRow(maze, row, "@", ".").join("");
}
