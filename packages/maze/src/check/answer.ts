// Tells which kind of answer a text is, and follows it: a list of squares, directions or a drawing.
import { type DirectionOptions, type DirectionRun, readDirections } from "@puzzlestack/stack/puzzle";
import { gridKindOf } from "../model/grids/index.js";
import { isSame, type Maze, type Square } from "../model/maze.js";
import { walkDrawing } from "./drawing.js";
import type { Walk, Walker } from "./walk.js";

/** A walk as it is written, and as it would be after each common slip, by words that follow "It would be right". */
export interface Reading {
  readonly walk: Walk;
  readonly slips?: readonly (readonly [slip: string, walk: () => Walk])[];
}

const OWN_SUMMARY = /^Solved the \S+ maze in .*\n?/m;
const NAMED = /\b(row|r|y|column|col|c|x)["']? ?[:=]? ?(-?\d+)[\s,"']*(row|r|y|column|col|c|x)["']? ?[:=]? ?(-?\d+)/g;
const BETWEEN = /(?<![-=])[-=]+>|(?<=[\d)\]] ?)-(?= ?[([])|\b(?:to|then)\b|\.$|[\s,;"'()[\]{}<>→]/g;
const SWAPPED = "with row and column swapped";
const ACROSS: Readonly<Record<string, string>> = { up: "left", left: "up", down: "right", right: "down" };

const ROUND_WORDS = Object.fromEntries(
  Object.entries({
    inwards: "i in inward inwards",
    outwards: "o out outward outwards",
    clockwise: "cw clockwise",
    anticlockwise: "acw ccw anticlockwise counterclockwise",
    "outwards and clockwise": "outclockwise",
    "outwards and anticlockwise": "outanticlockwise",
  }).flatMap(([way, words]) => words.split(" ").map((word) => [word, way])),
);

function readSquares(given: string, { start }: Maze): Square[] | undefined {
  const text = given.toLowerCase().replace(/^ *(?:(?:step|move) \d+[.):]|\d+[.):] |[-*] )/gm, "");
  const named = [...text.matchAll(NAMED)];
  if (named.length > 0) {
    const isRow = (name: string): boolean => /^[ry]/.test(name);
    if (
      text.replace(NAMED, "").replace(BETWEEN, "").replaceAll("-", "") ||
      named.some((each) => isRow(each[1]) === isRow(each[3]))
    )
      return undefined;
    const squares = named.map(([, name, first, , second]) =>
      isRow(name) ? { row: Number(first), column: Number(second) } : { row: Number(second), column: Number(first) },
    );
    // r1c1 is the top left, unless the first square shows that these count from 0.
    const isFromOne =
      /^r\d+c\d+$/.test(named[0][0]) && !isSame(squares[0], start) && squares.every(({ row, column }) => row && column);
    return isFromOne ? squares.map(fromOne) : squares;
  }
  const words = text.replace(BETWEEN, " ").match(/\S+/g) ?? [];
  if (words.length === 0 || words.length % 2 > 0 || !words.every((word) => /^-?\d+$/.test(word))) return undefined;
  // A bracket that holds only numbers holds one pair, unless it is the whole list.
  const brackets = text.match(/[([{][-\d\s,]*[)\]}]/g) ?? [];
  if (brackets.length > 1 && brackets.length !== words.length / 2) return undefined;
  return Array.from({ length: words.length / 2 }, (_, at) => ({
    row: Number(words[2 * at]),
    column: Number(words[2 * at + 1]),
  }));
}

const fromOne = ({ row, column }: Square): Square => ({ row: row - 1, column: column - 1 });
const swap = ({ row, column }: Square): Square => ({ row: column, column: row });

function readRuns({ maze, hasDiagonals }: Walker, given: string): DirectionRun[] | string {
  const { isRound } = gridKindOf(maze);
  // Alone, "UR" is as short as two moves can be written.
  const isSlanted = hasDiagonals && !/^[udlr]{2}$/i.test(given);
  const options: DirectionOptions = {
    slants: maze.grid === "hex" || isRound ? "always" : isSlanted ? "apart" : undefined,
    words: isRound ? ROUND_WORDS : undefined,
  };
  const text = given
    .replace(/,? under the bridge/gi, "")
    .replace(/\b(?:anti|counter)-clockwise/gi, "anticlockwise")
    .replace(/\bout(?:wards?)?(?: and |-)(?=(?:anti)?clockwise)/gi, "out")
    .replace(/\boutwards, (?=up|down|left|right)/gi, "");
  return readDirections(text, options);
}

export function readAnswer(walker: Walker, given: string): Reading {
  const text = given.replace(OWN_SUMMARY, "");
  const squares = readSquares(text, walker.maze);
  if (squares)
    return {
      walk: walker.bySquares(squares),
      slips: [
        [SWAPPED, () => walker.bySquares(squares.map(swap))],
        [
          "if rows and columns were counted from 1, but they count from 0",
          () => walker.bySquares(squares.map(fromOne)),
        ],
        [`${SWAPPED}, and counted from 1`, () => walker.bySquares(squares.map(swap).map(fromOne))],
        ["backwards: it runs from the finish to the start", () => walker.bySquares(squares.toReversed())],
      ],
    };
  const drawn = walkDrawing(walker, text);
  if (drawn) return { walk: drawn };
  const runs = readRuns(walker, text);
  if (typeof runs === "string") {
    const reason = `${runs} Give directions such as U, D, L and R, a list of squares, or the drawing with the way marked *.`;
    return { walk: { cells: [walker.start], fault: { verdict: "unreadable", reason } } };
  }
  const swapped = (): Walk => walker.byDirections(runs.map(({ way, count }) => ({ way: ACROSS[way] ?? way, count })));
  return { walk: walker.byDirections(runs), slips: [[SWAPPED, swapped]] };
}
