// A tile map, as Tiled exports one: a whole number a square, where the caller names those that are walls.
import { joinOpenSquares } from "../../model/blocks.js";
import { checkSize, SOLID, walledLayout } from "../../model/maze.js";
import { blockOpenings } from "../ends.js";
import type { Line, ParseOptions, TextReading } from "../source.js";
import { unflipped } from "./arrays.js";
import { FINISHES, STARTS } from "./blocks/legend.js";
import { Marks } from "./marks.js";
import { cellError, readTable, wallNames } from "./table.js";

const isTile = (text: string): boolean => /^-?\d/.test(text) && Number.isInteger(Number(text));
const tileOf = (text: string): number => unflipped(Number(text));

/** Whether a line has three or more parted numbers, of which one is longer than a digit. */
const hasLongTile = ({ text }: Line): boolean =>
  !/\p{L}{2}/u.test(text) && /(?<![\d.])(\d\d|-\d)/.test(text) && /\d[\s,;"|]+-?\d+(\.0*)?[\s,;"|]+-?\d/.test(text);

/** Nothing if every square is one digit, which the reader of blocks takes. */
export function readTiles(lines: readonly Line[], options: ParseOptions): TextReading | undefined {
  const walls = wallNames(options.wall ?? "");
  if (!walls.every(isTile)) return undefined;
  const isLongList = walls.some(({ length }) => length > 1) && (walls.length > 1 || walls[0].startsWith("-"));
  const long = lines.filter(hasLongTile);
  const table = isLongList || long.length > 0 ? readTable(lines, "", options) : undefined;
  if (
    !table?.isParted ||
    (!isLongList && long.every(({ number }) => table.rest.some((line) => line.number === number && hasLongTile(line))))
  )
    return undefined;
  checkSize(table.rows, table.columns);
  const layout = walledLayout(table.rows, table.columns);
  const marks = new Marks();
  const wallTiles = new Set(walls.map(tileOf));
  for (let row = 0; row < table.rows; row++) {
    for (const [column, cell] of table.cellsOf(row).entries()) {
      const letter = cell.text.length === 1 ? cell.text.toUpperCase() : "?";
      if (STARTS.includes(letter)) marks.addStart({ row, column }, cell.line, cell.offset);
      else if (FINISHES.includes(letter)) marks.finishes.push({ row, column });
      else if (!isTile(cell.text))
        throw cellError(cell, `${JSON.stringify(cell.text.slice(0, 20))} is not a tile's number.`);
      else if (wallTiles.has(tileOf(cell.text))) layout.cells[row * table.columns + column] = SOLID;
    }
  }
  if (!layout.cells.includes(SOLID)) {
    const advice = "Name whole numbers, with commas between them, as in --wall 54,55.";
    throw cellError(table.cellsOf(0)[0], `no tile has the number ${walls.join(" or ")}. ${advice}`);
  }
  joinOpenSquares(layout);
  return {
    layout,
    start: marks.start,
    finishes: marks.finishes,
    openings: blockOpenings(layout),
    rest: table.rest,
    isTable: true,
    walls,
  };
}
