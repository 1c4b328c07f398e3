// What each kind of section takes: the options of its puzzle's `generate`, and those for reading one's own.
import * as maze from "@puzzlestack/maze";
import * as sudoku from "@puzzlestack/sudoku";
import * as v from "valibot";
import { LIMITS } from "./limits.js";
import { choice, fileName, flag, several, whole, words, written } from "./values.js";

const NUMBER = /(\d+(?:\.\d+)?)/.source;
const RANGE = new RegExp(`^${NUMBER}(?: *(?:-|\\.\\.) *${NUMBER})?$`);

/** Rows by columns, or one number for both. */
export function sidesOf(text: string): { rows: number; columns: number } | undefined {
  const [, rows, columns = rows] = /^(\d+)(?: *[x×] *(\d+))?$/i.exec(text) ?? [];
  return rows ? { rows: Number(rows), columns: Number(columns) } : undefined;
}

const rating = v.pipe(
  v.custom<string | number | readonly number[]>(() => true),
  v.transform((value) => (v.is(v.array(v.number()), value) ? value.join("-") : (value as string | number))),
  written('a rating or a range, such as 4.2 or "3.0-4.5"', (text): [number, number] | undefined => {
    const [, lowest, highest = lowest] = RANGE.exec(text) ?? [];
    return lowest ? [Number(lowest), Number(highest)] : undefined;
  }),
);

const rules = v.pipe(
  v.custom<string | readonly string[]>(() => true),
  v.transform((value): (string | number)[] =>
    typeof value === "string" ? (value.match(/[^\s,]+/g) ?? []) : [value].flat(),
  ),
  v.array(choice(sudoku.VARIANTS)),
  v.transform((names) => [...new Set(names)].sort()),
);

const SUDOKU = {
  size: written("a side from 4 to 16, such as 9", (text) => {
    const sides = sidesOf(text);
    return sides && sides.rows === sides.columns ? sides.rows : undefined;
  }),
  rules,
  symmetry: choice(sudoku.SYMMETRIES),
  level: choice(sudoku.LEVELS),
  rating,
  technique: words,
  minimal: flag,
  clues: whole(0, 256),
  pattern: v.custom<string>(
    (value) => typeof value === "string" && !/^.*\.(txt|csv)$/i.test(value),
    "the pattern itself, with an x for each given and a dot for each blank",
  ),
};

const MAZE = {
  grid: choice(maze.GRID_NAMES),
  weave: flag,
  rows: whole(1, LIMITS.mazeSide),
  columns: whole(1, LIMITS.mazeSide),
  algorithm: choice(maze.GENERATORS),
  braid: written('a share from 0 to 1, such as 0.5 or "50%"', (text) => {
    const share = text.endsWith("%") ? Number(text.slice(0, -1)) / 100 : Number(text);
    return /\d/.test(text) && share >= 0 && share <= 1 ? share : undefined;
  }),
  shape: choice(maze.SHAPES),
  text: words,
  mask: fileName,
  ends: choice(["corners", "longest"]),
  finishAt: v.pipe(
    choice(["centre", "center", "across"]),
    v.transform((place): "centre" | "across" => (place === "center" ? "centre" : place)),
  ),
  level: choice(maze.LEVELS),
};

const FIFTEEN = {
  size: written(`rows x columns, each from 2 to ${LIMITS.fifteenSide}, such as "4x4"`, (text) => {
    const { rows = 0, columns = 0 } = sidesOf(text) ?? {};
    return [rows, columns].every((side) => side >= 2 && side <= LIMITS.fifteenSide) ? `${rows}x${columns}` : undefined;
  }),
  moves: whole(1, 1000),
};

/** These make puzzles, so a section of one's own has no use for them. */
export const MAKING = { sudoku: SUDOKU, maze: MAZE, fifteen: FIFTEEN };

const READING = { columnsFirst: flag };

export const OPTIONS = {
  sudoku: SUDOKU,
  maze: { ...MAZE, ...READING, wall: v.string("the characters that are walls"), gaps: flag },
  fifteen: {
    ...FIFTEEN,
    ...READING,
    goal: v.string('either, blank-first, blank-last, spiral or a board, such as "1 2/3 0"'),
  },
};

/** The user's own puzzles. */
export const OWN = {
  file: several(fileName),
  puzzles: several(v.union([v.string(), v.array(v.unknown())], "a puzzle's text, or a list of puzzles")),
};
