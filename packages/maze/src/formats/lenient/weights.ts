// A grid of costs: a digit a square, or numbers parted by spaces, commas or semicolons.
import { joinOpenSquares } from "../../model/blocks.js";
import { SOLID, walledLayout } from "../../model/maze.js";
import { checkRouteSize, ROUTE_LIMITS, type Terrain } from "../../model/terrain.js";
import { chooseEnds } from "../ends.js";
import { count, isFence, type Line, type ParseOptions, splitLines, textError } from "../source.js";

const NUMBER = /^\+?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** Brackets and quotes are those of a program's arrays and a spreadsheet's fields. */
const FIELD = /[^\s,;"'[\]]+/g;
const EMPTY_FIELD = /(^|[,;])[ "']*[,;]|\t\t/;

const fieldsOf = ({ text }: Line): string[] => text.match(FIELD) ?? [];

/** A line that is mostly words. One that has a number, and as many fields as a row, is a row with a fault in it. */
function isTitle(line: Line, width: number, walls = ""): boolean {
  const fields = fieldsOf(line);
  if ([...fields.join("")].every((symbol) => walls.includes(symbol) || /\d/.test(symbol))) return false;
  const numbers = fields.filter((field) => NUMBER.test(field)).length;
  const hasWord = fields.some((field) => /^#?\p{L}{2}\D*$/u.test(field));
  return hasWord && (numbers === 0 || (2 * numbers <= fields.length && fields.length !== width));
}

function costOf(field: string, line: Line, offset: number, walls: string): number {
  const cost = field.length === 1 && walls.includes(field) ? 0 : NUMBER.test(field) ? Number(field) : Number.NaN;
  if (cost <= ROUTE_LIMITS.cost) return cost;
  const advice = `Use a number up to ${ROUTE_LIMITS.cost.toLocaleString("en")}, and 0 or # for a wall.`;
  throw textError(line, offset, `${JSON.stringify(field.slice(0, 20))} is not a cost. ${advice}`);
}

function readRow(line: Line, isParted: boolean, walls: string): number[] {
  const gap = line.text.replace(/^(\s*),(\s*\[)/, "$1 $2").search(EMPTY_FIELD);
  if (gap >= 0 && /[\d#]/.test(line.text.slice(gap)))
    throw textError(line, gap, "a cost is missing here. Give every square one, and 0 or # for a wall.");
  const comma = /[;\t]/.test(line.text) ? line.text.search(/\d,\d/) : -1;
  if (comma >= 0)
    throw textError(line, comma + 1, "this comma may be a decimal one. Write a cost such as 1.5 with a point.");
  const pieces = line.text.matchAll(isParted ? FIELD : /[^\s,;"'[\]]/gu);
  return Array.from(pieces, ({ 0: field, index }) => costOf(field, line, index, walls));
}

export function readWeights(text: string, options: ParseOptions): Terrain {
  const all = splitLines(text);
  const filled = all.filter((line) => /[^\s,;"'[\]]/.test(line.text) && !isFence(line));
  const width = fieldsOf(filled.at(-1) ?? all[0]).length;
  const lines = filled.slice(
    Math.max(
      0,
      filled.findIndex((line) => !isTitle(line, width, options.wall)),
    ),
  );
  if (lines.length === 0) throw textError(all[0], 0, "there are no costs here. Give a row of digits on each line.");
  if (lines[0] !== filled[0]) options.onNote?.(`Taking what stands above line ${lines[0].number} as a title.`);
  const isParted = fieldsOf(lines[0]).length > 1;
  const walls = `#${options.wall ?? ""}`;
  const columns = readRow(lines[0], isParted, walls).length;
  checkRouteSize(lines.length, columns);
  const layout = walledLayout(lines.length, columns);
  const costs = new Float64Array(layout.squares.length);
  lines.forEach((line, row) => {
    const found = readRow(line, isParted, walls);
    if (found.length !== columns)
      throw textError(line, 0, `row ${row} has ${count(found.length, "cost")}, but the first row has ${columns}.`);
    costs.set(found, row * columns);
  });
  if (isParted && columns > 3 && costs.subarray(0, columns).every((cost, column) => cost === costs[0] + column))
    options.onNote?.(`Taking line ${lines[0].number} as costs. If it numbers the columns, remove it.`);
  if (isParted && columns === 2 && costs[0] * costs[1] === costs.length - 2)
    options.onNote?.(`Taking line ${lines[0].number} as costs. If it gives the size, remove it.`);
  for (let index = 0; index < costs.length; index++) if (costs[index] === 0) layout.squares[index] = SOLID;
  joinOpenSquares(layout);
  return { maze: chooseEnds({ layout, finishes: [], openings: [] }, options), costs };
}
