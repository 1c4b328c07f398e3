// A maze as an object: our own, a clone, or what JSON made of one.
import { checkChoice, nameValue } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../model/error.js";
import type { AnyMaze, GridMaze } from "../model/grid-maze.js";
import { GRID_NAMES, gridOf } from "../model/grids/index.js";
import { checkEnds, checkSize, describe, type Layout, type Maze, OUTSIDE, SOLID, squareAt } from "../model/maze.js";
import { checkCells, checkWalls } from "../model/soundness.js";
import { hasText, type Line, textError } from "./source.js";
import { refuseUnknownFields } from "./variants.js";

/** A maze that went through JSON, which turns its bytes into an object with numbered keys. */
export interface MazeJson extends Omit<Maze, "squares"> {
  readonly squares: { readonly [index: number]: number };
}

type LayoutJson = Pick<MazeJson, keyof Layout>;

/** A maze on any grid that went through JSON. */
export interface GridMazeJson extends Omit<GridMaze, "cells"> {
  readonly cells: MazeJson["squares"];
}

function numbersOf<Numbers extends Uint8Array | Uint16Array>(
  { rows, columns }: Pick<Layout, "rows" | "columns">,
  given: MazeJson["squares"],
  Kind: new (length: number) => Numbers,
  most: number,
): Numbers {
  const length = rows * columns;
  if (given[length - 1] === undefined || given[length] !== undefined)
    throw new MazeError("bad-square", `the maze is damaged: it does not hold ${rows} by ${columns} squares.`);
  if (given instanceof Kind) return given;
  const numbers = new Kind(length);
  for (let index = 0; index < length; index++) {
    const value = given[index];
    if (!Number.isInteger(value) || value < 0 || value > most) {
      const square = describe(squareAt({ columns }, index));
      throw new MazeError("bad-square", `the maze is damaged: ${square} holds ${nameValue(value)}.`);
    }
    numbers[index] = value;
  }
  return numbers;
}

export function readLayout(data: LayoutJson): Layout {
  const { rows, columns } = data;
  refuseUnknownFields(data, ["squares"], data.squares instanceof Uint8Array);
  checkSize(rows, columns);
  const layout = { rows, columns, squares: numbersOf(data, data.squares, Uint8Array, SOLID) };
  checkWalls(layout);
  return layout;
}

/** A sound maze comes back as the same object. */
export function readData(data: MazeJson): Maze {
  const { squares } = readLayout(data);
  return checkEnds(squares === data.squares ? (data as Maze) : { ...data, squares });
}

export function isGridData(data: unknown): data is GridMazeJson {
  const { squares, cells } = (data ?? {}) as Partial<MazeJson & GridMazeJson>;
  return !squares && Boolean(cells);
}

/** As {@link readData}, on any grid. */
export function readGridData(data: GridMazeJson): GridMaze {
  const { rows, columns } = data;
  checkChoice("the grid", data.grid, GRID_NAMES, MazeError);
  refuseUnknownFields(data, ["grid", "cells"], data.cells instanceof Uint16Array);
  checkSize(rows, columns);
  const needed = gridOf(data).columns;
  if (columns !== needed)
    throw new MazeError("bad-square", `the maze is damaged: ${rows} rings need ${needed} columns, not ${columns}.`);
  const cells = numbersOf(data, data.cells, Uint16Array, OUTSIDE);
  const { grid, start, finishes } = data;
  const isWhole = cells === data.cells && !("squares" in data);
  const maze = isWhole ? (data as GridMaze) : { grid, rows, columns, cells, start, finishes };
  checkCells(maze);
  return checkEnds(maze);
}

export const isJson = (lines: readonly Line[]): boolean =>
  /^\s*\{\s*("|$)/.test(lines.find(hasText)?.text ?? "") && lines.some(({ text }) => /"\s*:/.test(text));

export function readJson(lines: readonly Line[]): AnyMaze {
  let data: MazeJson & GridMazeJson;
  try {
    data = JSON.parse(lines.map(({ text }) => text).join("\n"));
  } catch (error) {
    throw textError(lines[0], 0, `this JSON is damaged: ${(error as Error).message}`);
  }
  if (data.squares) {
    const { rows, columns, squares, start, finishes } = readData(data);
    return { rows, columns, squares, start, finishes };
  }
  if ("passages" in data)
    throw textError(lines[0], 0, "this is a graph, which is written for other programs. Give the maze's own text.");
  if (!isGridData(data))
    throw textError(lines[0], 0, 'this JSON is not a maze, which has "rows", "columns" and "squares".');
  const { grid, rows, columns, cells, start, finishes } = readGridData(data);
  return { grid, rows, columns, cells, start, finishes };
}
