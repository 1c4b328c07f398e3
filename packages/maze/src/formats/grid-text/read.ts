import type { MazeError } from "../../model/error.js";
import { type Grid, NOWHERE } from "../../model/grids/grid.js";
import { gridKindOf, gridOf } from "../../model/grids/index.js";
import {
  checkEnd,
  checkEnds,
  checkSize,
  describe,
  type Layout,
  type Maze,
  OUTSIDE,
  type Square,
  squareAt,
} from "../../model/maze.js";
import { link, walledGrid } from "../../model/passages.js";
import { tunnelFault } from "../../model/soundness.js";
import { checkTitle } from "../beside.js";
import { count, type Line, type ParseOptions, placeIn, textError } from "../source.js";
import { GRID_WORDS, refuseRules } from "../variants.js";
import { type End, type Header, isField, isGridHeader, isOwnField, readHeader } from "./header.js";
import { FIRST_LETTER, NO_CELL } from "./write.js";

const PADDING = /[\s,;"]/g;
const IS_PASSED_OVER = /^[\s,;"]*(#|\/\/|```|$)/;
/** Setting this bit makes a capital letter small. */
const SMALL = 32;

/** Reads the native format of any grid. What stands above its header is a title. */
export function readGridText(source: readonly Line[], options: ParseOptions): Maze {
  const lines = source.filter(({ text }) => !IS_PASSED_OVER.test(text));
  const gridAt = lines.findIndex(isGridHeader);
  const first = lines.findLastIndex((line, at) => at < gridAt && !isOwnField(line)) + 1;
  const firstRow = lines.findIndex((line, at) => at > gridAt && !isField(line));
  const body = firstRow < 0 ? [] : lines.slice(firstRow);
  const header = readHeader(lines[gridAt], lines.slice(first, lines.length - body.length));
  const titles = source.filter((line) => line.number < lines[first].number || IS_PASSED_OVER.test(line.text));
  refuseRules(titles, GRID_WORDS);
  for (const title of titles) checkTitle(title, true);

  const grid = gridOf(header);
  checkSize(grid.rows, grid.columns, placeIn(header.sizeLine));
  const rows = body.map(({ text }) => text.replace(PADDING, ""));
  checkShape(header, grid, body, rows);
  const layout = walledGrid(header.grid, grid.rows, grid.columns);
  fill(layout, grid, body, rows);
  const squareOf = (name: string, { square, line }: End): Square => {
    checkEnd(layout, name, square, placeIn(line));
    return square;
  };
  const start = options.start ?? squareOf("start", header.start);
  const finishes = options.finishes ?? header.finishes.map((finish) => squareOf("finish", finish));
  return checkEnds({ ...layout, start, finishes });
}

/** Runs before anything is allocated, since a header may lie. */
function checkShape({ sizeLine }: Header, grid: Grid, body: readonly Line[], rows: readonly string[]): void {
  const cure = `or correct line ${sizeLine.number}`;
  rows.forEach(({ length }, row) => {
    const line = body[row];
    if (isGridHeader(line)) throw textError(line, 0, "this begins a second maze. Give one maze at a time.");
    if (row === grid.rows)
      throw textError(line, 0, `the header gives ${count(row, "row")}, but more follow. Remove them ${cure}.`);
    const needed = grid.lengthOf(row);
    if (length === needed) return;
    const fault = `row ${row} has ${count(length, "cell")}, but needs ${needed}`;
    throw textError(line, offsetOf(line, Math.min(length, needed)), `${fault}. Mend it ${cure}.`);
  });
  if (rows.length === grid.rows) return;
  const fault = `the file ends after ${count(rows.length, "row")}, but the header gives ${grid.rows}`;
  throw textError(body.at(-1) ?? sizeLine, 0, `${fault}. Add the rest ${cure}.`);
}

/** Where a row's cell stands in its line. */
const offsetOf = ({ text }: Line, column: number): number =>
  [...text.replace(PADDING, " ").matchAll(/\S/g)].at(column)?.index ?? text.length;

function fill(layout: Layout, grid: Grid, body: readonly Line[], rows: readonly string[]): void {
  const { columns, cells } = layout;
  const givenSides = gridKindOf(layout).letterSides;
  const faultAt = (cell: number, fault: string): MazeError => {
    const { row, column } = squareAt(layout, cell);
    return textError(body[row], offsetOf(body[row], column), `${fault}.`);
  };
  const eachPassage = (onPassage: (cell: number, side: number) => void): void =>
    rows.forEach((text, row) => {
      for (let column = 0, cell = row * columns; column < text.length; column++, cell++) {
        if (cells[cell] === OUTSIDE) continue;
        const [bits, sides] = [(text.charCodeAt(column) | SMALL) - FIRST_LETTER, givenSides(row, column)];
        if (bits >> sides.length) {
          const letters = sides.length ? `a to ${String.fromCharCode(FIRST_LETTER + (1 << sides.length) - 1)}` : "a";
          throw faultAt(
            cell,
            `${JSON.stringify(text[column])} is not a cell here. Use ${letters}, or ${NO_CELL} for none`,
          );
        }
        for (let bit = 0; bit < sides.length; bit++) if (bits & (1 << bit)) onPassage(cell, sides[bit]);
      }
    });

  rows.forEach((text, row) => {
    for (let at = text.indexOf(NO_CELL); at >= 0; at = text.indexOf(NO_CELL, at + 1))
      cells[row * columns + at] = OUTSIDE;
  });
  eachPassage((cell, side) => {
    const other = grid.neighbour(cell, side);
    if (other === NOWHERE || cells[other] === OUTSIDE) {
      const passage = `the passage from ${describe(squareAt(layout, cell))} that goes ${grid.nameOf(cell, side)}`;
      throw faultAt(cell, `${passage} leads out of the maze`);
    }
    link(grid, cells, cell, side);
  });
  if (!gridKindOf(layout).isWoven) return;
  eachPassage((cell, side) => {
    const fault = tunnelFault(layout, grid, cell, side);
    if (fault) throw faultAt(cell, fault);
  });
}
