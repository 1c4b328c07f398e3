// The .map files of the Moving AI path-finding benchmarks.
import { joinOpenSquares } from "../../model/blocks.js";
import { checkSize, type Layout, type Maze, SOLID, walledLayout } from "../../model/maze.js";
import { blockOpenings } from "../ends.js";
import {
  count,
  hasText,
  isFence,
  type Line,
  type ParseOptions,
  placeIn,
  type TextReading,
  textError,
} from "../source.js";
import { blockRow, toBlocks } from "./blocks/write.js";

/** Whether a line can open a map. */
export const isMapHeader = ({ text }: Line): boolean => /^\s*(type\s+octile|(height|width)\s+\d+)\s*$/i.test(text);

function layOutTerrain(terrain: readonly string[], floor: string): Layout {
  const layout = walledLayout(terrain.length, terrain[0].length);
  terrain.forEach((symbols, row) => {
    for (let column = 0; column < layout.columns; column++)
      if (!floor.includes(symbols[column])) layout.cells[row * layout.columns + column] = SOLID;
  });
  joinOpenSquares(layout);
  return layout;
}

export function readMap(source: readonly Line[], { start, finishes = [] }: ParseOptions): TextReading {
  const lines = source.filter((line) => hasText(line) && !isFence(line));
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
        `${JSON.stringify(line.text[stranger])} is not a square. Use . G or S for floor, W for water, and @ O or T for a wall.`,
      );
    }
  });
  const terrain = body.map(({ text }) => text.trim().toUpperCase());
  const layout = layOutTerrain(terrain, ".GS");
  // Water can be crossed, but not entered from land. So it is a wall, unless an end lies in it.
  if ([start, ...finishes].some((end) => end && terrain[end.row]?.[end.column] === "W")) {
    layOutTerrain(terrain, "W").cells.forEach((ways, index) => {
      if (ways !== SOLID) layout.cells[index] = ways;
    });
  }
  const rest = lines.slice(0, headerLength - 1).filter((line) => !isMapHeader(line));
  return { layout, finishes: [], openings: blockOpenings(layout), rest };
}

export function* writeMap(source: Maze, onNote?: (note: string) => void): Generator<string> {
  const maze = toBlocks(source, onNote);
  const [start, ...finishes] = [maze.start, ...maze.finishes].map(({ row, column }) => `${row},${column}`);
  onNote?.(`A Moving AI map marks no ends. This one's start is ${start} and its finish ${finishes.join(" or ")}.`);
  yield* ["type octile", `height ${maze.rows}`, `width ${maze.columns}`, "map"];
  for (let row = 0; row < maze.rows; row++) yield blockRow(maze, row, "@", ".").join("");
}
