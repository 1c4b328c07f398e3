// A grid of costs: a digit a square, or parted numbers.
import { joinOpenSquares } from "../../model/blocks.js";
import { checkRouteSize, ROUTE_LIMITS, type Terrain } from "../../model/costs.js";
import { SOLID, walledLayout } from "../../model/maze.js";
import { readBeside } from "../beside.js";
import { chooseEnds } from "../ends.js";
import { type ParseOptions, splitLines, textError, withoutRemarks } from "../source.js";
import { refuseRules } from "../variants.js";
import { type Cell, cellError, readTable, type Table, wallNames } from "./table.js";

/** The letter after it is a program's, as in 1.5f. */
const NUMBER = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?[fdlu]?$/i;
const INFINITY = /^(\w+\.)?inf(inity)?$|^∞$/i;
const THOUSANDS = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
/** Spreadsheets that part cells with semicolons write thousands so. */
const POINT_THOUSANDS = /^[1-9]\d{0,2}\.\d{3}$/;
const DECIMAL_COMMA = /^\d+,\d+$/;

function findCell(table: Table, fits: (text: string) => boolean): Cell | undefined {
  for (let row = 0; row < table.rows; row++) {
    const cell = table.cellsOf(row).find(({ text }) => fits(text));
    if (cell) return cell;
  }
  return undefined;
}

/** "1,000" is a thousand or it is one, so the table's other numbers must show which. */
function commaMeans(table: Table, cell: Cell): "" | "." {
  const decimal = findCell(table, (text) => DECIMAL_COMMA.test(text) && !THOUSANDS.test(text));
  const thousands = findCell(
    table,
    (text) => /\d\.\d/.test(text) || (THOUSANDS.test(text) && !DECIMAL_COMMA.test(text)),
  );
  if (!decimal !== !thousands) return decimal ? "." : "";
  const advice = "Write costs with no commas, and decimals with a point.";
  throw cellError(cell, `the comma in ${JSON.stringify(cell.text)} may part thousands or decimals. ${advice}`);
}

/** `--wall 89` names the cost 89 if the table has it, and 8 and 9 if every cost is one digit. */
function wallsOf(table: Table, wall = ""): string[] {
  const names = wallNames(wall);
  const isWhole = names.length > 1 || wall.length < 2 || /^-\d/.test(wall) || findCell(table, (text) => text === wall);
  const long = !isWhole && /^\d+$/.test(wall) && findCell(table, (text) => /^\d\d/.test(text));
  if (long) throw cellError(long, `no cost is ${wall}. To name its digits as walls, write --wall ${[...wall].join()}.`);
  return ["#", "0", ...(isWhole ? names : wall)].filter((name) => name !== "");
}

function readCosts(table: Table, walls: readonly string[]): Float64Array {
  const costs = new Float64Array(table.rows * table.columns);
  let comma: string | undefined;
  const costOf = (cell: Cell, row: readonly Cell[]): number => {
    let { text } = cell;
    // Most cells are small numbers, which need none of the checks below.
    if (text.length < 3 && walls.length === 2 && Number(text) >= 1) return Number(text);
    if (walls.includes(text) || INFINITY.test(text)) return 0;

    if (/^0\d\d$/.test(text) && row.some((other) => other.text.length < 3))
      throw cellError(cell, `"${text}" may be the end of a number with thousands. Write costs with no commas in them.`);
    if (POINT_THOUSANDS.test(text) && /;./.test(cell.line.text) && row.some((other) => /^\d+$/.test(other.text)))
      throw cellError(
        cell,
        `the point in "${text}" may part thousands. Write it with no point, or with a fourth decimal.`,
      );
    if (text.includes(",") && (THOUSANDS.test(text) || DECIMAL_COMMA.test(text))) {
      comma ??= commaMeans(table, cell);
      text = text.replaceAll(",", comma);
    }
    const cost = NUMBER.test(text) ? Number.parseFloat(text) : Number.NaN;
    if (cost <= ROUTE_LIMITS.cost) return walls.length > 2 && walls.includes(String(cost)) ? 0 : cost;
    const advice = `Use a number up to ${ROUTE_LIMITS.cost.toLocaleString("en")}, and 0 or # for a wall, or name it with --wall.`;
    throw cellError(cell, `${JSON.stringify(cell.text.slice(0, 20))} is not a cost. ${advice}`);
  };
  for (let row = 0; row < table.rows; row++) {
    const cells = table.cellsOf(row);
    for (let column = 0; column < cells.length; column++)
      costs[row * table.columns + column] = costOf(cells[column], cells);
  }
  return costs;
}

export function readWeights(text: string, options: ParseOptions): Terrain {
  const lines = withoutRemarks(splitLines(text), options);
  refuseRules(lines, /weight\w*|costs?/gi);
  const table = readTable(lines, `#${options.wall ?? ""}`, options);
  if (!table) throw textError(lines[0], 0, "there are no costs here. Give a row of digits on each line.");
  checkRouteSize(table.rows, table.columns);
  const layout = walledLayout(table.rows, table.columns);
  const walls = wallsOf(table, options.wall);
  const costs = readCosts(table, walls);
  for (let index = 0; index < costs.length; index++) if (costs[index] === 0) layout.cells[index] = SOLID;
  joinOpenSquares(layout);
  const reading = readBeside({ layout, finishes: [], openings: [], rest: table.rest, walls, isTable: true }, options);
  return { maze: chooseEnds(reading, options), costs };
}
