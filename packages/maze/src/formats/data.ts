// A maze as an object: our own, a clone, or what JSON made of one.
import { checkChoice, nameValue } from "@puzzlestack/stack/puzzle";
import { checkCosts, withCosts } from "../model/costs.js";
import { MazeError } from "../model/error.js";
import { gridOf } from "../model/grids/index.js";
import {
  type Cells,
  checkEnds,
  checkSize,
  describe,
  isPlain,
  type Layout,
  type Maze,
  noFloorIn,
  squareAt,
} from "../model/maze.js";
import { GRID_NAMES } from "../model/names.js";
import { checkWalls } from "../model/soundness.js";
import { hasText, type Line, textError } from "./source.js";
import { refuseUnknownFields } from "./variants.js";

/** JSON turns a typed array into an object with numbered keys. */
type Numbers = { readonly [index: number]: number };

/** A maze that went through JSON. A plain one may call its cells `squares`. */
export type MazeJson = Omit<Maze, "cells" | "costs"> & { readonly costs?: Numbers } & (
    | { readonly cells: Numbers }
    | { readonly squares: Numbers }
  );

type LayoutJson = Omit<Layout, "cells"> & { readonly cells?: Numbers; readonly squares?: Numbers };

export const isData = (data: unknown): data is MazeJson =>
  Boolean((data as LayoutJson)?.squares ?? (data as LayoutJson)?.cells);

function cellsOf(shape: Omit<Layout, "cells">, given: Numbers): Cells {
  const [{ rows, columns }, most] = [shape, noFloorIn(shape)];
  const length = rows * columns;
  if (given[length - 1] === undefined || given[length] !== undefined)
    throw new MazeError("bad-square", `the maze is damaged: it does not hold ${rows} by ${columns} squares.`);
  const Kind = isPlain(shape) ? Uint8Array : Uint16Array;
  if (given instanceof Kind) return given;
  const cells = new Kind(length);
  for (let index = 0; index < length; index++) {
    const value = given[index];
    if (!Number.isInteger(value) || value < 0 || value > most) {
      const square = describe(squareAt(shape, index));
      throw new MazeError("bad-square", `the maze is damaged: ${square} holds ${nameValue(value)}.`);
    }
    cells[index] = value;
  }
  return cells;
}

export function readLayout(data: LayoutJson): Layout {
  const { rows, columns, squares } = data;
  // Squares are plain, whether or not they are said to be on the square grid.
  const grid = squares ? undefined : data.grid;
  const given = squares ?? data.cells ?? [];
  if (grid !== undefined) checkChoice("the grid", grid, GRID_NAMES, MazeError);
  refuseUnknownFields(data, squares ? ["squares", "costs"] : ["grid", "cells", "costs"], ArrayBuffer.isView(given));
  checkSize(rows, columns);
  const shape = grid ? { grid, rows, columns } : { rows, columns };
  const needed = grid ? gridOf(shape).columns : columns;
  if (columns !== needed)
    throw new MazeError("bad-square", `the maze is damaged: ${rows} rings need ${needed} columns, not ${columns}.`);
  const cells = cellsOf(shape, given);
  const layout = grid ? { grid, rows, columns, cells } : { rows, columns, cells };
  checkWalls(layout);
  return layout;
}

/** A sound maze comes back as the same object. */
export function readData(data: MazeJson): Maze {
  const layout = readLayout(data);
  const costs = data.costs === undefined ? undefined : checkCosts(layout, data.costs);
  const isWhole = "cells" in data && layout.cells === data.cells;
  if (isWhole && !costs) return checkEnds(data as Maze);
  const maze = checkEnds({ ...layout, start: data.start, finishes: data.finishes });
  if (!costs) return maze;
  const costed = withCosts(maze, costs);
  return isWhole && costed.costs === data.costs ? (data as Maze) : costed;
}

export const isJson = (lines: readonly Line[]): boolean =>
  /^\s*\{\s*("|$)/.test(lines.find(hasText)?.text ?? "") && lines.some(({ text }) => /"\s*:/.test(text));

export function readJson(lines: readonly Line[]): Maze {
  let data: object;
  try {
    data = JSON.parse(lines.map(({ text }) => text).join("\n"));
  } catch (error) {
    throw textError(lines[0], 0, `this JSON is damaged: ${(error as Error).message}`);
  }
  if ("passages" in data)
    throw textError(lines[0], 0, "this is a graph, which is written for other programs. Give the maze's own text.");
  if (!isData(data)) throw textError(lines[0], 0, 'this JSON is not a maze, which has "rows", "columns" and "cells".');
  return readData(data);
}
