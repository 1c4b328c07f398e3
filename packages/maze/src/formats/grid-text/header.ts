// The "name: value" lines above the rows of a maze on any grid.
import { isPlainSetting } from "@puzzlestack/stack/puzzle";
import { GRIDS } from "../../model/grids/index.js";
import { checkSize, type Square } from "../../model/maze.js";
import { GRID_NAMES, type GridName } from "../../model/names.js";
import { type Line, placeIn, textError } from "../source.js";
import { REMARKS } from "../variants.js";

/** A start or a finish, and the line that gives it. */
export interface End {
  readonly square: Square;
  readonly line: Line;
}

export interface Header {
  readonly grid: GridName;
  readonly rows: number;
  /** 1 for a circle, whose rings decide. */
  readonly columns: number;
  readonly sizeLine: Line;
  readonly start: End;
  readonly finishes: readonly End[];
}

const FIELD = /^[\s",;]*([a-z][\w-]*)[\s"]*[:=](.*)$/i;
const NAMES = ["grid", "size", "start", "finish"];

/** "grid: square" may stand above any maze of squares, so it cannot open this format. */
export const headerNameOf = (grid: GridName): string => (GRIDS[grid].isSquare ? "shaped square" : grid);

const nameIn = ({ text }: Line): string | undefined => FIELD.exec(text)?.[1].toLowerCase();
const valueIn = ({ text }: Line): string =>
  (FIELD.exec(text)?.[2] ?? "")
    .split(/#|\/\//)[0]
    .replace(/[\s,;"]+/g, " ")
    .trim();

export const isField = (line: Line): boolean => nameIn(line) !== undefined;
export const isOwnField = (line: Line): boolean => NAMES.includes(nameIn(line) ?? "");
export const isGridHeader = (line: Line): boolean =>
  nameIn(line) === "grid" && /^\w/.test(valueIn(line)) && !isPlainSetting(valueIn(line));

function gridIn(line: Line): GridName {
  const value = valueIn(line);
  const grid = GRID_NAMES.find((name) => headerNameOf(name) === value.toLowerCase());
  if (grid) return grid;
  const known = GRID_NAMES.map(headerNameOf).join(", ");
  throw textError(line, 0, `the grid ${JSON.stringify(value.slice(0, 40))} is unknown. The grids are ${known}.`);
}

function numbersIn(line: Line, meaning: string, example: string): number[] {
  const words = valueIn(line)
    .replace(/^\( ?| ?\)$/g, "")
    .split(/ ?[x×] ?| /i);
  if (words.length === example.split(" ").length && words.every((word) => /^-?\d+$/.test(word)))
    return words.map(Number);
  throw textError(line, 0, `this line should give ${meaning}, such as "${nameIn(line)}: ${example}".`);
}

function endIn(line: Line): End {
  const [row, column] = numbersIn(line, `the ${nameIn(line)}'s row and column`, "0 2");
  return { square: { row, column }, line };
}

/** The fields may come in any order. */
export function readHeader(gridLine: Line, fields: readonly Line[]): Header {
  const grid = gridIn(gridLine);
  const unknown = fields.find((line) => !isOwnField(line) && !REMARKS.includes(nameIn(line) ?? ""));
  if (unknown) {
    const fault = `the header has the unknown field "${nameIn(unknown)?.slice(0, 40)}", which could change the answer`;
    throw textError(unknown, 0, `${fault}. If it is a remark, put # before it.`);
  }
  const [, [sizeLine], [start], finishes] = NAMES.map((name) => {
    const lines = fields.filter((line) => nameIn(line) === name);
    const needs = `"grid: ${headerNameOf(grid)}" opens a format that needs a "${name}:" line above its rows of letters.`;
    if (lines.length === 0) throw textError(gridLine, 0, needs);
    if (lines.length > 1 && name !== "finish") throw textError(lines[1], 0, `this is a second "${name}:" line.`);
    return lines;
  });
  const [rows, columns = 1] = GRIDS[grid].isRound
    ? numbersIn(sizeLine, "the number of rings", "8")
    : numbersIn(sizeLine, "the rows and columns", "8 12");
  checkSize(rows, columns, placeIn(sizeLine));
  return { grid, rows, columns, sizeLine, start: endIn(start), finishes: finishes.map(endIn) };
}
