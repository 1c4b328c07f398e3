// A maze as an object: our own, a clone, or what JSON made of one.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../model/error.js";
import { checkEnds, checkSize, describe, type Layout, type Maze, SOLID, squareAt } from "../model/maze.js";
import { checkWalls } from "../model/soundness.js";
import { hasText, type Line, type Reading, textError } from "./source.js";
import { refuseUnknownFields } from "./variants.js";

/** A maze that went through JSON, which turns its bytes into an object with numbered keys. */
export interface MazeJson extends Omit<Maze, "squares"> {
  readonly squares: { readonly [index: number]: number };
}

type LayoutJson = Pick<MazeJson, keyof Layout>;

function bytesOf({ rows, columns, squares }: LayoutJson): Uint8Array {
  const length = rows * columns;
  if (squares[length - 1] === undefined || squares[length] !== undefined)
    throw new MazeError("bad-square", `the maze is damaged: it does not hold ${rows} by ${columns} squares.`);
  if (squares instanceof Uint8Array) return squares;
  const bytes = new Uint8Array(length);
  for (let index = 0; index < length; index++) {
    const value = squares[index];
    if (!Number.isInteger(value) || value < 0 || value > SOLID) {
      const square = describe(squareAt({ columns }, index));
      throw new MazeError("bad-square", `the maze is damaged: ${square} holds ${nameValue(value)}.`);
    }
    bytes[index] = value;
  }
  return bytes;
}

export function readLayout(data: LayoutJson): Layout {
  const { rows, columns } = data;
  refuseUnknownFields(data, data.squares instanceof Uint8Array);
  checkSize(rows, columns);
  const layout = { rows, columns, squares: bytesOf(data) };
  checkWalls(layout);
  return layout;
}

/** A sound maze comes back as the same object. */
export function readData(data: MazeJson): Maze {
  const { squares } = readLayout(data);
  return checkEnds(squares === data.squares ? (data as Maze) : { ...data, squares });
}

export const isJson = (lines: readonly Line[]): boolean =>
  /^\s*\{\s*("|$)/.test(lines.find(hasText)?.text ?? "") && lines.some(({ text }) => /"\s*:/.test(text));

export function readJson(lines: readonly Line[]): Reading {
  let data: MazeJson;
  try {
    data = JSON.parse(lines.map(({ text }) => text).join("\n"));
  } catch (error) {
    throw textError(lines[0], 0, `this JSON is damaged: ${(error as Error).message}`);
  }
  if (!data.squares)
    throw textError(lines[0], 0, 'this JSON is not a maze, which has "rows", "columns" and "squares".');
  const { rows, columns, squares, start, finishes } = readData(data);
  return { layout: { rows, columns, squares }, start, finishes, openings: [] };
}
