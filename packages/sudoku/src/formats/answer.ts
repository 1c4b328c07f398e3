// Reads a filled grid. Unlike a puzzle it may hold clashes, and its size is known.
import type { Board } from "../model/board.js";
import { SudokuError } from "../model/error.js";
import { ClashError } from "./entry.js";
import { boardOfText } from "./reader.js";

const LONGEST_GRID = 100_000;
const MOST_LINES = 1000;
const SYMBOLS = ".123456789ABCDEFG";
/** What our own `solve` adds, and the rules after a grid on one line. */
const BESIDE = /^This is one of several solutions\.$|# one of several$|; *[a-z][a-z-]+\b.*$/gm;
const RULING = /^[-+=|: \u2500-\u257f]*$/gm;
const HEADING = /^[a-z ]{4,40}: *$/gim;
const BOLD = /(?<![^\s|])\*\*(\d\d?)\*\*(?![^\s|])/g;
const ROW_NUMBER = /^ *(\d+)[.)] +(?=\S)/gm;
const ROUNDED = /^\d[.,]\d+e\+\d+$/i;
const CELL = /[^\s|,;/"'[\](){}\u2500-\u257f]+/g;

function digitOf(cell: string): number {
  if (/^([_*?x-]|null|none)$/i.test(cell)) return 0;
  return /^\d\d?$/.test(cell) ? Number(cell) : cell.length === 1 ? SYMBOLS.indexOf(cell.toUpperCase()) : -1;
}

/** A frame with its rows numbered, as `solve` draws a puzzle with rules. Its other lines and marks are clues. */
function digitsInFrame(text: string, size: number): number[] | undefined {
  const rows = [...text.matchAll(/^ *(\d+) *[│┃|](.*)/gm)];
  const cells = rows.map(([, , row]) => row.match(/\d+|[A-G.]/g) ?? []);
  const isFrame =
    rows.length === size && rows.every(([, label], at) => Number(label) === at + 1 && cells[at].length === size);
  return isFrame ? cells.flat().map(digitOf) : undefined;
}

/** Takes off the numbers of a list of rows, and a full stop after a full grid. */
function withoutProse(text: string, size: number): string {
  const numbers = Array.from(text.matchAll(ROW_NUMBER), ([, number]) => Number(number));
  const isList = numbers.length === size && numbers.every((number, at) => number === at + 1);
  const rows = (isList ? text.replace(ROW_NUMBER, "") : text).replace(BOLD, "$1").replace(HEADING, "");
  return size <= 9 && rows.match(/\d/g)?.length === size * size ? rows.replace(/(?<=\d)\.$/, "") : rows;
}

/** The digits row by row, with 0 for an empty square, or a sentence that says why there are none. */
export function readDigits(text: string, { size, values: givens }: Board): readonly number[] | string {
  if (text.length > LONGEST_GRID) return "The answer is longer than 100,000 characters, which no grid is.";
  if (text.split("\n").length > MOST_LINES) return "The answer has more than 1,000 lines, which no grid has.";
  if (ROUNDED.test(text)) return "A spreadsheet has rounded the answer as a number. Format its column as text.";
  const framed = digitsInFrame(text, size);
  if (framed) return framed;
  const area = size * size;
  const words = withoutProse(text, size).replace(BESIDE, "").replace(RULING, "").match(CELL) ?? [];
  const all = (words.length === area || words.length === 2 * area ? words : [...words.join("")]).map(digitOf);
  // Programs often print the puzzle above its solution.
  const repeatsPuzzle = all.length === 2 * area && givens.every((given, square) => given === all[square]);
  const digits = repeatsPuzzle ? all.slice(area) : all;
  const isPlain = digits.every((digit) => digit >= 0);
  // A 16x16 may be written from 0 to F, which the reader of puzzles can tell.
  const mayBeHex = size === 16 && words.some((word) => word.includes("0"));
  if (isPlain && digits.length === area && !mayBeHex) return digits;
  try {
    const { values } = boardOfText(text);
    if (values.length === area) return values;
  } catch (error) {
    if (!(error instanceof SudokuError)) throw error;
    const isOneGrid = !isPlain || digits.length === area;
    if (isOneGrid && error instanceof ClashError && error.values.length === area) return error.values;
    if (!isPlain) return `The answer is not one grid: ${error.message}`;
  }
  if (!isPlain) return `The answer is not a ${size}x${size} grid.`;
  return digits.length === area ? digits : `The answer has ${digits.length} squares, and the puzzle has ${area}.`;
}
